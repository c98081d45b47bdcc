import { eq } from "drizzle-orm";
import type { App } from "~/platform/app.server";
import { drawOnReserve } from "~/platform/data-folder/reserve.server";
import type { Account, Identity, Role } from "~/platform/identity";
import { msg } from "~/platform/language/phrase";
import { Refusal } from "~/platform/refusal";
import { enforceRate, refundRate, resetRate } from "~/platform/security/rate-limit.server";
import { hashToken } from "~/platform/security/tokens.server";
import { links } from "~db/schema";
import { findAccount } from "./accounts.server";
import { countAttempt, forgetUnstoredAttempts } from "./attempts.server";
import { dropLinks, linkHolder } from "./links.server";
import { SIGN_IN_EXPIRED, WRONG_CODE } from "./messages";
import { passwordMatches } from "./passwords.server";
import type { Credentials } from "./schema";
import { hasSecondFactor, spendCode } from "./second-factor.server";

type Claim = { role: Role; email: string; passwordHash?: string | null };

/**
 * Failures count for the account and IP address together, so a stranger cannot lock the owner out,
 * and against one password, so someone who gave up and reset theirs need not wait.
 */
function attemptOf({ role, email, passwordHash }: Claim, ip: string): string {
  return `${role} ${email} ${ip} ${passwordHash}`;
}

/** A check counts as a failure until it has passed, so a burst of right passwords has to take turns. */
async function inTurn<Result>(
  { lastInLine }: App,
  line: string,
  check: () => Promise<Result>,
): Promise<Result> {
  const turn = (lastInLine.get(line) ?? Promise.resolve()).then(check, check);
  lastInLine.set(line, turn);
  try {
    return await turn;
  } finally {
    if (lastInLine.get(line) === turn) lastInLine.delete(line);
  }
}

function accountWithPassword(
  app: App,
  { role, email }: Claim,
  password: string,
  ip: string,
): Promise<Account | undefined> {
  return inTurn(app, attemptOf({ role, email }, ip), async () => {
    const passwordHash = findAccount(app, role, { email })?.passwordHash;
    const attempt = attemptOf({ role, email, passwordHash }, ip);
    countAttempt(app, attempt);
    const matches = await passwordMatches(passwordHash, password);
    // Read again: the password may have been reset, or the account closed, while the hash was checked.
    const account = findAccount(app, role, { email });
    if (!matches || account?.access !== "active" || account.passwordHash !== passwordHash) return undefined;

    forgetUnstoredAttempts(app, attempt);
    if (role === "admin") drawOnReserve(app.files);
    // The password alone must not wipe the count of wrong codes.
    (hasSecondFactor(app, account) ? refundRate : resetRate)(app, "signIn", attempt);
    return { role, id: account.id };
  });
}

/** The first step of signing in, and the only one for an account without a second factor. */
export async function verifyCredentials(
  app: App,
  role: Role,
  { email, password }: Credentials,
  ip: string,
): Promise<Account> {
  const account = await accountWithPassword(app, { role, email }, password, ip);
  if (!account) throw new Refusal("unauthorized", msg("Login failed. Please check your credentials."));
  return account;
}

/** The second step. Never call it inside a transaction, whose rollback would uncount a wrong code. */
export function verifyCode(app: App, { role, id }: Account, code: string | undefined, ip: string): void {
  const account = findAccount(app, role, { id });
  if (!account || !code) {
    throw new Refusal("unauthorized", "This account also needs a code from its authenticator app.", {
      field: "code",
    });
  }
  const attempt = attemptOf(account, ip);
  drawOnReserve(app.files);
  enforceRate(app, "signIn", attempt);
  enforceRate(app, "secondFactor", String(id));
  if (!spendCode(app, account, code)) throw new Refusal("unauthorized", WRONG_CODE, { field: "code" });
  resetRate(app, "signIn", attempt);
  resetRate(app, "secondFactor", String(id));
}

/** The second step for a browser, which holds `token` from the first. */
export function finishSignIn(app: App, token: string, code: string, ip: string): Account {
  const account = linkHolder(app, "admin", "second-factor", token);
  if (!account) throw new Refusal("unauthorized", SIGN_IN_EXPIRED);
  verifyCode(app, account, code, ip);
  dropLinks(app, eq(links.tokenHash, hashToken(token)));
  return { role: account.role, id: account.id };
}

/**
 * Asks someone who is signed in to prove it again, before a step that a borrowed session must not take.
 * A wrong password counts as a failed sign-in, and is refused at the `currentPassword` field.
 */
export async function requirePassword(
  app: App,
  identity: Identity,
  password: string,
  ip: string,
): Promise<void> {
  if (await accountWithPassword(app, identity, password, ip)) return;
  throw new Refusal("invalid", msg("That is not your current password"), { field: "currentPassword" });
}
