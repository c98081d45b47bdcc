import * as z from "zod";
import { choice, email, flag, id, line, requiredLine, secret } from "~/platform/input/fields";
import { LANGUAGES } from "~/platform/language/catalogues.server";
import { msg } from "~/platform/language/phrase";
import { isTimeZone } from "~/platform/time/days";

const FILL_IN = msg("Please fill in all fields");

export const newPassword = secret(msg("Password"), FILL_IN).min(
  8,
  msg("Password must be at least 8 characters long"),
);

const linkToken = requiredLine("Token", msg("Invalid reset token"));

/** A form in which a new password is typed twice adds this field, and checks it with `passwordsMatch`. */
const confirmPassword = secret(msg("Confirmation"), FILL_IN);

const passwordsMatch = z.refine<{ password?: string; confirmPassword?: string }>(
  (input) => input.password === input.confirmPassword,
  { path: ["confirmPassword"], error: msg("Passwords do not match") },
);

export const credentials = z.object({
  email: email(FILL_IN),
  password: secret(msg("Password"), FILL_IN),
  remember: flag("Remember me").optional(),
});
export type Credentials = z.output<typeof credentials>;

export const resetRequest = z.object({ email: email(msg("Please enter your email address")) });

export const passwordReset = z.object({ token: linkToken, password: newPassword });
export type PasswordReset = z.output<typeof passwordReset>;

export const timeZone = requiredLine("Time zone").refine(
  isTimeZone,
  "Time zone must be a name such as Europe/Paris",
);

export const language = choice("Language", LANGUAGES);

export const siteSetup = z.object({
  email: email(),
  password: newPassword,
  name: line("Name").optional(),
  company: line("Company name").optional(),
  language: language.optional(),
  timeZone: timeZone.optional(),
  keepSample: flag("Keep the sample").optional(),
});
export type SiteSetup = z.output<typeof siteSetup>;

export const passwordResetForm = passwordReset.extend({ confirmPassword }).check(passwordsMatch);
export const siteSetupForm = siteSetup.extend({ token: linkToken, confirmPassword }).check(passwordsMatch);

/** What `requirePassword` checks. */
export const reauthentication = z.object({
  currentPassword: secret(msg("Current password"), msg("Please enter your current password")),
});
export type Reauthentication = z.output<typeof reauthentication>;

export const passwordChange = reauthentication
  .extend({ password: newPassword, confirmPassword })
  .check(passwordsMatch);
export type PasswordChange = z.output<typeof passwordChange>;

export const adminInvitation = z.object({ email: email(), name: line("Name").optional() });
export type AdminInvitation = z.output<typeof adminInvitation>;

/** The password is needed only for a new address. */
const profileChange = adminInvitation.extend({
  currentPassword: reauthentication.shape.currentPassword.or(z.literal("")).optional(),
});
export type ProfileChange = z.output<typeof profileChange>;

/** From an authenticator app, or a recovery code. */
const oneTimeCode = requiredLine("Code", "Please enter the code");

export const codeEntry = z.object({ code: oneTimeCode });
export type CodeEntry = z.output<typeof codeEntry>;

const secondFactorProof = reauthentication.extend(codeEntry.shape);
export type SecondFactorProof = z.output<typeof secondFactorProof>;

/** The account page's forms. */
export const accountCommand = z.discriminatedUnion("intent", [
  profileChange.extend({ intent: z.literal("profile") }),
  passwordChange.extend({ intent: z.literal("password") }),
  z.object({ intent: z.literal("morning-mail"), on: flag("Morning mail") }),
  z.object({ intent: z.literal("end-session"), id: id("Session") }),
  z.object({ intent: z.literal(["end-other-sessions", "begin-second-factor"]) }),
]);

export const secondFactorCommand = z.discriminatedUnion("intent", [
  secondFactorProof.extend({ intent: z.literal("turn-on") }),
  reauthentication.extend({ intent: z.literal(["turn-off", "renew-codes"]) }),
]);

export const oneAdmin = z.object({ id: id("Admin") });
