import { msg } from "~/platform/language/phrase";
import type { Translator } from "~/platform/language/translator";

/** What became of a mail that a visitor asked for: it goes now, it has to wait, or its address has had its three this hour. */
export const MAIL_PROSPECTS = ["going", "delayed", "over-limit"] as const;
export type MailProspect = (typeof MAIL_PROSPECTS)[number];

const MAIL_DELAYED = msg("Our email is not going out at the moment, so it may take a long while to arrive.");

/** The message for what became of a mail, and the reason if it has to wait. */
export function withMailDelay(
  t: Translator,
  messages: Record<MailProspect, string>,
  prospect: MailProspect,
): string {
  return prospect === "delayed" ? `${t(messages.delayed)} ${t(MAIL_DELAYED)}` : t(messages[prospect]);
}

/** Reads it back from the address of the page that a form ends on. */
export function prospectIn(query: Record<string, string>): MailProspect {
  return MAIL_PROSPECTS.find((prospect) => prospect === query.mail) ?? "going";
}
