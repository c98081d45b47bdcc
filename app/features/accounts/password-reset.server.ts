import { setTimeout as sleep } from "node:timers/promises";
import { companyName } from "~/features/company/texts.server";
import { mailDelay } from "~/features/mail/notices.server";
import type { MailProspect } from "~/features/mail/prospects";
import { type App, transaction } from "~/platform/app.server";
import type { Role } from "~/platform/identity";
import { COMMAND_LINE } from "~/platform/identity";
import { english } from "~/platform/language/compile.server";
import { wordsOf } from "~/platform/language/words.server";
import { paragraphs, queueMail } from "~/platform/mail/outbox.server";
import { Refusal } from "~/platform/refusal";
import { enforceRate, withinRate } from "~/platform/security/rate-limit.server";
import {
  asAddressee,
  findAccount,
  recordAccountEvent,
  type StoredAccount,
  storePassword,
} from "./accounts.server";
import { issueLink, type LinkPurpose, linkHolder } from "./links.server";
import { LINK_USED } from "./messages";
import { hashPassword } from "./passwords.server";
import type { PasswordReset } from "./schema";
import { dropSecondFactor } from "./second-factor.server";
import { revokeAccess } from "./sessions.server";

/** Far longer than queuing a mail takes, so that known and unknown addresses are answered at the same pace. */
const ANSWER_AFTER_MS = 200;

export async function requestPasswordReset(
  app: App,
  role: Role,
  email: string,
  ip: string,
): Promise<MailProspect> {
  const steadyPace = sleep(ANSWER_AFTER_MS);
  const withinLimit = transaction(app, () => {
    enforceRate(app, "forgotPassword", ip);
    // Counted for an unknown address too, so that being told of the limit gives no account away.
    if (!withinRate(app, "strangerMail", email)) return false;
    const account = findAccount(app, role, { email });
    if (!account || account.access === "barred") return true;

    const link = issueLink(app, "reset", account);
    const t = role === "admin" ? english : wordsOf(app);
    queueMail(app, {
      urgency: "urgent",
      to: email,
      addressee: asAddressee(account),
      subject: t("Reset your password for {firm}", { firm: companyName(app) }),
      text: paragraphs(
        t("Open this link to choose a new password. It works once and expires in 15 minutes."),
        link.url,
        t("If you did not ask for it, ignore this email and your password stays as it is."),
      ),
      link,
    });
    return true;
  });
  // Read before the mail can be tried, for the same reason.
  const prospect = mailDelay(app) ? "delayed" : "going";
  await steadyPace;
  return withinLimit ? prospect : "over-limit";
}

/** Uses up a reset or invitation link, and ends every session and other link of its account. */
export async function setPasswordByLink(
  app: App,
  role: Role,
  purpose: LinkPurpose,
  { token, password }: PasswordReset,
): Promise<StoredAccount> {
  const holder = (): StoredAccount => {
    const account = linkHolder(app, role, purpose, token);
    if (!account) throw new Refusal("invalid", LINK_USED);
    return account;
  };
  // Once before hashing, so that a made-up token costs nothing, and again after, so that only one use wins.
  holder();
  const passwordHash = await hashPassword(password);
  return transaction(app, () => {
    const account = holder();
    storePassword(app, account, passwordHash);
    revokeAccess(app, account);
    recordAccountEvent(app, account, "set the password of", account);
    return account;
  });
}

/** The way back in for someone with a shell on the server. Returns a reset link. */
export function recoverAdmin(app: App, email: string): string {
  return transaction(app, () => {
    const admin = findAccount(app, "admin", { email });
    if (!admin) throw new Refusal("not-found", `No admin has the address ${email}.`);
    dropSecondFactor(app, admin);
    recordAccountEvent(app, COMMAND_LINE, "issued a reset link for", admin);
    return issueLink(app, "reset", admin).url;
  });
}
