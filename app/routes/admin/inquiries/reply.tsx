import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { CheckboxField, TextAreaField } from "~/components/form/fields";
import { useServerForm } from "~/components/form/form";
import { FormDialog } from "~/components/form/form-dialog";
import { getInquiry } from "~/features/inquiries/queries.server";
import { type ReplyInput, replyInput } from "~/features/inquiries/schema";
import { bookingUrlOf, listReplies, replyText, sendReply } from "~/features/inquiries/timeline.server";
import { idParam } from "~/http/context.server";
import { seeOther } from "~/http/flash.server";
import { adminAction, adminLoader } from "~/http/route.server";
import { saveForm } from "~/platform/database/form-saves.server";
import { INBOX } from "../paths";
import { mailOutcome } from "./mail-outcome.server";

export { clientAction } from "~/components/form/client-action";

export const loader = adminLoader(({ app, admin, params }) => {
  const { email, message } = getInquiry(app, admin, idParam(params));
  return { email, message, ownEmail: admin.email, bookingUrl: bookingUrlOf(app, admin) };
});

export const action = adminAction(replyInput, ({ app, admin, params, input, form }) => {
  const inquiry = getInquiry(app, admin, idParam(params));
  const send = () => sendReply(app, admin, inquiry.id, input);
  saveForm(app, form, "inquiryReplies", {
    create: send,
    // Mail cannot be edited, so a form that comes again is sent again only if it differs.
    update: (earlier) =>
      listReplies(app, admin, inquiry.id).find(
        ({ id, body }) => id === earlier && body === replyText(app, admin, input),
      ) ?? send(),
  });
  return seeOther(`${INBOX}/${inquiry.id}`, mailOutcome(app, inquiry, "The reply"));
});

export default function Reply(): ReactNode {
  const { email, message, ownEmail, bookingUrl } = useLoaderData<typeof loader>();
  const [form, fields] = useServerForm<ReplyInput>({ id: "reply" });
  return (
    <FormDialog title="Reply" submit="Send Reply" busyLabel="Sending..." form={form} wide>
      {message && (
        <blockquote
          dir="auto"
          className="line-clamp-6 border-l-2 border-edge pl-3 text-sm whitespace-pre-wrap text-muted"
        >
          {message}
        </blockquote>
      )}
      <TextAreaField
        field={fields.body}
        label="Your reply"
        hint={`It goes to ${email} as you write it. Their answer comes to ${ownEmail}.`}
        rows={8}
        required
      />
      {bookingUrl && (
        <CheckboxField field={fields.offerBooking} label="Add the booking link" hint={bookingUrl} />
      )}
    </FormDialog>
  );
}
