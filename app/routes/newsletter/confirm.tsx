import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { ActionButton, ActionError } from "~/components/form/action-button";
import type { PageHandle } from "~/components/page-kind";
import { FormPage } from "~/components/public/form-page";
import { privateMeta, useSite } from "~/components/site";
import { useWords } from "~/components/words";
import { confirmSubscription, subscriberToConfirm } from "~/features/newsletter/consent.server";
import { seeOther } from "~/http/flash.server";
import { publicAction, publicLoader } from "~/http/route.server";
import { nothing } from "~/platform/input/fields";
import { msg } from "~/platform/language/phrase";
import { readLink } from "./link.server";

export { clientAction } from "~/components/form/client-action";
export { unlistedHeaders as headers } from "../site/answers.server";

export const handle: PageHandle = { hydrates: true };

export const meta = privateMeta(msg("Confirm your subscription"));

// Mail scanners open every link, so opening this one only asks.
export const loader = publicLoader(({ app, query }) =>
  readLink(app, () => subscriberToConfirm(app, query.token ?? "").email),
);

export const action = publicAction(nothing, ({ app, visitor, query }) => {
  confirmSubscription(app, visitor, query.token ?? "");
  return seeOther("/newsletter/confirmed");
});

export default function Confirm(): ReactNode {
  const t = useWords();
  const { email, problem } = useLoaderData<typeof loader>();
  const { name } = useSite();
  if (problem) {
    return (
      <FormPage eyebrow={t("Newsletter")} title={t("This link does not work")} text={problem}>
        <a href="/newsletter" className="button button-primary button-large">
          {t("Sign Up Again")}
        </a>
      </FormPage>
    );
  }
  return (
    <FormPage
      eyebrow={t("Newsletter")}
      title={t("Confirm your subscription")}
      text={t("Should we send the {firm} newsletter to {email}?", { firm: name, email })}
    >
      <ActionError />
      <ActionButton className="button button-primary button-large">{t("Confirm Subscription")}</ActionButton>
    </FormPage>
  );
}
