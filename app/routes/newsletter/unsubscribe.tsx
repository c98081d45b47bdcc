import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { ActionButton, ActionError } from "~/components/form/action-button";
import { TextField } from "~/components/form/fields";
import { ServerForm, SubmitButton, useServerForm } from "~/components/form/form";
import type { PageHandle } from "~/components/page-kind";
import { FormPage } from "~/components/public/form-page";
import { privateMeta, useSite } from "~/components/site";
import { useWords } from "~/components/words";
import { unsubscribeByAddress, unsubscribeByLink } from "~/features/newsletter/consent.server";
import { addressToUnsubscribe } from "~/features/newsletter/links.server";
import { type Unsubscription, unsubscribeForm } from "~/features/newsletter/schema";
import { seeOther } from "~/http/flash.server";
import { publicAction, publicLoader } from "~/http/route.server";
import { msg } from "~/platform/language/phrase";
import { readLink } from "./link.server";

export { clientAction } from "~/components/form/client-action";
export { unlistedHeaders as headers } from "../site/answers.server";

export const handle: PageHandle = { hydrates: true };

export const meta = privateMeta(msg("Unsubscribe"));

// Mail scanners open every link, so opening this one only asks.
export const loader = publicLoader(({ app, query: { token } }) =>
  token ? readLink(app, () => addressToUnsubscribe(app, token)) : null,
);

export const action = publicAction(unsubscribeForm, ({ app, query, input, visitor }) => {
  if (input.intent === "link") {
    unsubscribeByLink(app, visitor, query.token ?? "");
    return seeOther("/newsletter/unsubscribed");
  }
  unsubscribeByAddress(app, visitor, input);
  return seeOther("/newsletter/request-received");
});

function ByAddress(): ReactNode {
  const t = useWords();
  const [form, fields] = useServerForm<Unsubscription>({ id: "unsubscribe" });
  return (
    <ServerForm form={form}>
      <TextField field={fields.email} label={t("Your email")} type="email" autoComplete="email" required />
      <SubmitButton
        busyLabel={t("Unsubscribing...")}
        className="button button-primary button-large justify-self-start"
      >
        {t("Unsubscribe")}
      </SubmitButton>
    </ServerForm>
  );
}

export default function Unsubscribe(): ReactNode {
  const t = useWords();
  const link = useLoaderData<typeof loader>();
  const firm = useSite().name;
  if (link?.email) {
    return (
      <FormPage
        eyebrow={t("Newsletter")}
        title={t("Unsubscribe")}
        text={t("Should we stop sending the {firm} newsletter to {email}?", { firm, email: link.email })}
      >
        <ActionError />
        <ActionButton values={{ intent: "link" }} className="button button-primary button-large">
          {t("Unsubscribe")}
        </ActionButton>
      </FormPage>
    );
  }
  const prompt = t("Enter your address to stop getting the {firm} newsletter.", { firm });
  return (
    <FormPage
      eyebrow={t("Newsletter")}
      title={link ? t("This link does not work") : t("Unsubscribe")}
      text={link ? `${link.problem} ${prompt}` : prompt}
    >
      <ByAddress />
    </FormPage>
  );
}
