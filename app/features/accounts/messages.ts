import type { MailProspect } from "~/features/mail/prospects";
import { msg } from "~/platform/language/phrase";

export const RESET_REQUESTED: Record<MailProspect, string> = {
  going: msg(
    "If an account exists for that address, a reset link has been sent to it. The link expires in 15 minutes.",
  ),
  delayed: msg(
    "This site cannot send email at the moment. If an account exists for that address, a reset link will be sent as soon as it can, but the link expires in 15 minutes.",
  ),
  "over-limit": msg(
    "No new link was sent, because one address gets at most 3 emails an hour. If an account exists for it, use a link from the last 15 minutes, or try again later.",
  ),
};
export const RESET_DONE = msg("Password reset successful! Please login with your new password.");
export const LINK_USED = msg("This link has expired or has already been used. Please request a new one.");
export const PASSWORD_CHANGED = msg("Password changed. You are signed out everywhere else.");
export const SIGN_IN_EXPIRED = "That sign-in has expired. Please enter your password again.";
export const WRONG_CODE = "That code is wrong, has expired or has already been used";
