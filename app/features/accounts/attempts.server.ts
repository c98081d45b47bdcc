import type { App } from "~/platform/app.server";
import { isDiskFull } from "~/platform/data-folder/reserve.server";
import { phrase } from "~/platform/language/phrase";
import { isStorageFault, Refusal } from "~/platform/refusal";
import { enforceRate, waitForRate } from "~/platform/security/rate-limit.server";
import { hashToken } from "~/platform/security/tokens.server";
import { MINUTE, SECOND } from "~/platform/time/clock";

const UNSTORED = { most: 10, window: 15 * MINUTE };

/**
 * Counts an attempt at a password, or refuses it. On a full disk the count is kept in memory, so that
 * the owner gets in, while a stranger can neither guess freely nor use up the reserve.
 */
export function countAttempt(app: App, attempt: string): void {
  const key = hashToken(attempt);
  const unstored = app.unstoredAttempts.get(key) ?? 0;
  // A disk that is nearly full stores some attempts and not others.
  if (unstored >= UNSTORED.most || (unstored > 0 && waitForRate(app, "signIn", attempt, unstored) > 0)) {
    throw new Refusal(
      "rate-limited",
      phrase("Too many failed sign-ins: the limit is {most} in {minutes} minutes. Please try again later.", {
        most: UNSTORED.most,
        minutes: UNSTORED.window / MINUTE,
      }),
      { retryAfterSeconds: Math.ceil(app.unstoredAttempts.getRemainingTTL(key) / SECOND) },
    );
  }
  try {
    enforceRate(app, "signIn", attempt);
  } catch (error) {
    if (!isStorageFault(error) || !isDiskFull(app.files)) throw error;
    app.unstoredAttempts.set(key, unstored + 1, { ttl: UNSTORED.window });
  }
}

export function forgetUnstoredAttempts(app: App, attempt: string): void {
  app.unstoredAttempts.delete(hashToken(attempt));
}
