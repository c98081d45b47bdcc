import { useActionData } from "@remix-run/react";
import type { ReactNode } from "react";
import { useSubmitting } from "~/components/form/action-button";
import { keepingInput } from "~/components/form/client-action";
import { TextField } from "~/components/form/fields";
import type { FormReply } from "~/components/form/reply";
import { ServerForm, SubmitButton } from "~/components/form/server-form";
import { fieldsOf } from "~/components/form/use-public-form";
import { SiteLink } from "~/components/public/site-link";
import { privateMeta, useSite } from "~/components/site";
import { subscribe } from "~/features/newsletter/consent.server";
import { subscriptionForm } from "~/features/newsletter/schema";
import { seeOther } from "~/http/flash.server";
import { publicAction } from "~/http/route.server";
import { NewsletterPage } from "./page";

export const meta = privateMeta("Newsletter");

const DONE: FormReply = { result: { status: "success" } };

export const action = publicAction(subscriptionForm, async ({ app, input, address }) => {
  subscribe(app, input, address);
  return input.inPlace ? DONE : seeOther("/newsletter/subscribed");
});

export const clientAction = keepingInput("Failed to subscribe. Please try again.");

export default function Subscribe(): ReactNode {
  // Without scripts every sign-up form on the site is answered here, so a reply to any of them is this one's.
  const reply = useActionData<FormReply>();
  const meta = { id: "subscribe" };
  const fields = fieldsOf({ ...meta, blank: { email: "" } }, reply);
  return (
    <NewsletterPage
      title="Subscribe"
      text={`News and ideas from ${useSite().name}, by email. You can unsubscribe at any time.`}
    >
      <ServerForm form={{ meta, reply, busy: useSubmitting() }}>
        <input name="website" hidden autoComplete="off" />
        <TextField field={fields.email} label="Your email" type="email" autoComplete="email" required />
        <div className="flex flex-wrap items-center justify-between gap-4">
          <SubmitButton busyLabel="Subscribing..." className="button button-primary button-large">
            Subscribe
          </SubmitButton>
          <SiteLink to="/newsletter/unsubscribe" className="link">
            Unsubscribe instead
          </SiteLink>
        </div>
      </ServerForm>
    </NewsletterPage>
  );
}
