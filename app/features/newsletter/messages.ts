import type { MailProspect } from "~/features/mail/prospects";
import { msg } from "~/platform/language/phrase";

export const SUBSCRIBED = msg("Successfully subscribed! Check your email for confirmation.");
export const ALREADY_SUBSCRIBED = msg("This email is already subscribed to our newsletter.");
export const UNSUBSCRIBED_IF_KNOWN = msg("If that address was on our list, it has been unsubscribed.");

export const SIGN_UP_MESSAGES: Record<MailProspect, string> = {
  going: SUBSCRIBED,
  delayed: SUBSCRIBED,
  "over-limit": msg(
    "You are signed up, but still have to confirm. We have sent this address as many emails as we may in an hour, so please use a confirmation link from those, or sign up again later.",
  ),
};

/** Follows `ALREADY_SUBSCRIBED` for a reader who has not confirmed. */
export const STILL_TO_CONFIRM: Record<MailProspect, string> = {
  going: msg("You still have to confirm it: we have sent the link again."),
  delayed: msg(
    "You still have to confirm it, by the link that we will send. Our email is not going out at the moment, so it may take a long while to arrive.",
  ),
  "over-limit": msg(
    "You still have to confirm it. We have sent this address as many emails as we may in an hour, so please use a confirmation link from those, or sign up again later.",
  ),
};
