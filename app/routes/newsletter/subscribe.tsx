import type { MetaFunction } from "@remix-run/react";
import type { ReactNode } from "react";
import { keepingInput } from "~/components/form/client-action";
import { initialText, TextField } from "~/components/form/fields";
import { ServerForm, SubmitButton, useServerForm } from "~/components/form/form";
import type { PageHandle } from "~/components/page-kind";
import { FormPage } from "~/components/public/form-page";
import { SUBSCRIBE_FAILED } from "~/components/public/newsletter-form";
import { useSite } from "~/components/site";
import { useWords, wordsIn } from "~/components/words";
import { subscribe } from "~/features/newsletter/consent.server";
import { type Subscription, subscription } from "~/features/newsletter/schema";
import { publicMeta } from "~/features/seo/meta";
import { seeOther } from "~/http/flash.server";
import { publicAction } from "~/http/route.server";
import { msg } from "~/platform/language/phrase";

export const handle: PageHandle = { hydrates: true };

export const meta: MetaFunction = ({ matches }) =>
  publicMeta(matches, { title: wordsIn(matches)(msg("Newsletter")), path: "/newsletter", hidden: true });

export const action = publicAction(subscription, ({ app, input, visitor }) => {
  const mail = subscribe(app, visitor, input);
  return seeOther(`/newsletter/subscribed${mail === "going" ? "" : `?mail=${mail}`}`);
});

export const clientAction = keepingInput(SUBSCRIBE_FAILED);

export default function Subscribe(): ReactNode {
  const t = useWords();
  // Every sign-up form on the site is answered here. They send no id, so a reply to any of them is this one's.
  const [form, fields] = useServerForm<Subscription>({ id: "subscribe" });
  return (
    <FormPage
      eyebrow={t("Newsletter")}
      title={t("Subscribe")}
      text={t("News and ideas from {firm}, by email. You can unsubscribe at any time.", {
        firm: useSite().name,
      })}
    >
      <ServerForm form={form}>
        <input name="website" hidden autoComplete="off" />
        <input type="hidden" name="tag" value={initialText(fields.tag)} />
        <TextField field={fields.email} label={t("Your email")} type="email" autoComplete="email" required />
        <div className="flex flex-wrap items-center justify-between gap-4">
          <SubmitButton busyLabel={t("Subscribing...")} className="button button-primary button-large">
            {t("Subscribe")}
          </SubmitButton>
          <a href="/newsletter/unsubscribe" className="link">
            {t("Unsubscribe instead")}
          </a>
        </div>
      </ServerForm>
    </FormPage>
  );
}
