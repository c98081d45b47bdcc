import { type MetaFunction, useMatches, useSearchParams } from "@remix-run/react";
import type { ReactNode } from "react";
import type { PageHandle } from "~/components/page-kind";
import { FormPage } from "~/components/public/form-page";
import { privateMeta } from "~/components/site";
import { useWords } from "~/components/words";
import { prospectIn, withMailDelay } from "~/features/mail/prospects";
import { SIGN_UP_MESSAGES, UNSUBSCRIBED_IF_KNOWN } from "~/features/newsletter/messages";
import { msg } from "~/platform/language/phrase";

/** Where each form ends, by route id. */
const OUTCOMES = {
  "newsletter/subscribed": { title: msg("One more step"), text: SIGN_UP_MESSAGES },
  "newsletter/confirmed": {
    title: msg("Subscription confirmed"),
    text: msg("Thank you. You will get our next newsletter, and every issue has a link to unsubscribe."),
  },
  "newsletter/unsubscribed": {
    title: msg("You are unsubscribed"),
    text: msg("We will not send you the newsletter any more. You are welcome to sign up again at any time."),
  },
  "newsletter/request-received": { title: msg("Request received"), text: UNSUBSCRIBED_IF_KNOWN },
};

const outcomeOf = (matches: { id: string }[]) => OUTCOMES[matches.at(-1)?.id as keyof typeof OUTCOMES];

export const handle: PageHandle = { hydrates: true };

export const meta: MetaFunction = (args) => privateMeta(outcomeOf(args.matches).title)(args);

export default function Outcome(): ReactNode {
  const t = useWords();
  const { title, text } = outcomeOf(useMatches());
  const [query] = useSearchParams();
  const answer =
    typeof text === "string" ? t(text) : withMailDelay(t, text, prospectIn(Object.fromEntries(query)));
  return (
    <FormPage eyebrow={t("Newsletter")} title={t(title)} text={<span data-answer>{answer}</span>}>
      <a href="/" className="button button-large bg-transparent">
        {t("Go Home")}
      </a>
    </FormPage>
  );
}
