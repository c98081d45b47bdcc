import { companyName } from "~/features/company/texts.server";
import type { App } from "~/platform/app.server";
import { wordsOf } from "~/platform/language/words.server";
import { paragraphs, queueMail } from "~/platform/mail/outbox.server";
import type { MailUrgency } from "~db/schema/statuses";
import { CONFIRMATION_DAYS, confirmationLink } from "./links.server";

type Reader = { id: number; email: string };

// A stranger can cause these, so they hold nothing that a stranger typed, not even a name.

export function queueConfirmation(app: App, { id, email }: Reader, urgency: MailUrgency = "stranger"): void {
  const [t, facts] = [wordsOf(app), { firm: companyName(app), days: CONFIRMATION_DAYS }];
  const link = confirmationLink(app, email);
  queueMail(app, {
    urgency,
    to: email,
    addressee: { table: "subscribers", id },
    subject: t("Confirm your subscription to the {firm} newsletter", facts),
    text: paragraphs(
      t(
        "This address was signed up for the {firm} newsletter. To start receiving it, confirm within {days} days:",
        facts,
      ),
      link.url,
      t("If you did not ask for this, do nothing. The newsletter goes only to people who confirm."),
    ),
    link,
  });
}

export function queueUnsubscribeNotice(app: App, { id, email }: Reader): void {
  const [t, facts] = [wordsOf(app), { firm: companyName(app), days: CONFIRMATION_DAYS }];
  const link = confirmationLink(app, email);
  queueMail(app, {
    urgency: "stranger",
    to: email,
    addressee: { table: "subscribers", id },
    subject: t("You have been unsubscribed from the {firm} newsletter", facts),
    text: paragraphs(
      t(
        "We were asked to unsubscribe this address, and it will not get the {firm} newsletter any more.",
        facts,
      ),
      t("If that was not you, or was a mistake, undo it within {days} days:", facts),
      link.url,
    ),
    link,
  });
}
