import { companyName, readCompanyTexts } from "~/features/company/texts.server";
import type { App } from "~/platform/app.server";
import { wordsOf } from "~/platform/language/words.server";
import { paragraphs, queueMail } from "~/platform/mail/outbox.server";
import { withinRate } from "~/platform/security/rate-limit.server";
import { readSettings } from "~/platform/settings.server";
import { INQUIRY_RECEIVED } from "./messages";
import type { Inquiry } from "./queries.server";

export type Thanks = { text: string; bookingUrl: string };

/** What the sender of an inquiry is told, on the page and by mail. */
export function readThanks(app: App): Thanks {
  return {
    text: readSettings(app).thankYou || wordsOf(app)(INQUIRY_RECEIVED),
    bookingUrl: readCompanyTexts(app).booking_url,
  };
}

/** Anyone can cause this mail to any address, so it holds nothing that they typed, not even a name. */
export function queueAcknowledgement(app: App, { id, email }: Inquiry): void {
  if (!readSettings(app).acknowledgeInquiries || !withinRate(app, "strangerMail", email)) return;
  const [{ text, bookingUrl }, firm, t] = [readThanks(app), companyName(app), wordsOf(app)];
  queueMail(app, {
    urgency: "stranger",
    to: email,
    addressee: { table: "inquiries", id },
    replyTo: readCompanyTexts(app).contact_email || undefined,
    subject: t("{firm} has received your message", { firm }),
    headers: { "Auto-Submitted": "auto-replied" },
    text: paragraphs(
      text,
      bookingUrl && `${t("If you would like to talk, book a time:")}\n${bookingUrl}`,
      firm,
      t("If you did not write to us, do nothing. You have not been added to any mailing list."),
    ),
  });
}
