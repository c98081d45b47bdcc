import type { MailProspect } from "~/features/mail/prospects";
import { msg } from "~/platform/language/phrase";

export const REQUEST_INTRO = msg("We will email you a link. This does not sign you up for anything.");

export const LINK_ENDED = msg("That link does not work, or no longer does. You can ask for a new one here.");

export const REQUEST_FAILED = msg("Failed to send your request. Please try again.");

export const REQUEST_MESSAGES: Record<MailProspect, string> = {
  going: msg("Thank you. The link to the file is on its way to your email address."),
  delayed: msg("Thank you. We will email you the link to the file."),
  "over-limit": msg("We have sent this address as many emails as we may in an hour. Please ask again later."),
};
