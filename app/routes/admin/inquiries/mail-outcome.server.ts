import type { Inquiry } from "~/features/inquiries/queries.server";
import { delayedMailNotice } from "~/features/mail/notices.server";
import type { App } from "~/platform/app.server";

/** What became of mail to a lead that has just been queued. `what` is such as "The reply". */
export function mailOutcome(app: App, { sample, email }: Inquiry, what: string): string {
  if (sample) return `${what} is saved, and not mailed: this is a sample inquiry.`;
  return delayedMailNotice(app, what, email) ?? `${what} is on its way to ${email}.`;
}
