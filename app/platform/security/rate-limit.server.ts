import { and, count as countOf, desc, eq, gt, lte, min, or } from "drizzle-orm";
import { rateEvents } from "~db/schema";
import { type App, transaction } from "../app.server";
import { msg, phrase } from "../language/phrase";
import { Refusal } from "../refusal";
import { fromNow, HOUR, MINUTE, SECOND } from "../time/clock";
import { sign } from "./tokens.server";

const RULES = {
  signIn: { most: 10, window: 15 * MINUTE, what: msg("failed sign-ins") },
  /** For one account from all addresses. Only someone who has its password can use this up. */
  secondFactor: { most: 20, window: HOUR, what: "wrong codes" },
  contact: { most: 30, window: 10 * MINUTE, what: msg("messages") },
  subscribe: { most: 30, window: 10 * MINUTE, what: msg("sign-ups") },
  unsubscribe: { most: 30, window: 10 * MINUTE, what: msg("requests to unsubscribe") },
  forgotPassword: { most: 30, window: 10 * MINUTE, what: msg("reset requests") },
  /** Mail that a stranger can cause to one recipient. */
  strangerMail: { most: 3, window: HOUR, what: "emails" },
  /** The same, to all recipients together. It is counted as the mail goes, so the rest waits. */
  allStrangerMail: { most: 200, window: HOUR, what: "emails" },
  inquiryNotices: { most: 10, window: 10 * MINUTE, what: "notices" },
};

export type RateRule = keyof typeof RULES;

// Signed, so that the table holds no address of any kind.
const keyOf = (app: App, rule: RateRule, subject: string): string => sign(app, rule, subject);

/** The milliseconds until there is room for another use. Counts nothing. `unstored` uses are added to the stored ones. */
export function waitForRate(app: App, rule: RateRule, subject: string, unstored = 0): number {
  const { most, window } = RULES[rule];
  const { key, expiresAt } = rateEvents;
  const now = app.clock.now();
  const uses = app.db
    .select({ total: countOf(), firstEnd: min(expiresAt) })
    .from(rateEvents)
    // A use that ends later than a new one would was counted by a clock that ran ahead.
    .where(
      and(eq(key, keyOf(app, rule, subject)), gt(expiresAt, now), lte(expiresAt, fromNow(app.clock, window))),
    )
    .get();
  return uses?.firstEnd && uses.total + unstored >= most ? uses.firstEnd.getTime() - now.getTime() : 0;
}

/** Counts one use and returns 0, or counts nothing and returns the milliseconds until there is room. */
function spend(app: App, rule: RateRule, subject: string): number {
  return transaction(app, () => {
    const wait = waitForRate(app, rule, subject);
    const use = { key: keyOf(app, rule, subject), expiresAt: fromNow(app.clock, RULES[rule].window) };
    if (wait === 0) app.db.insert(rateEvents).values(use).run();
    return wait;
  });
}

/** Counts one use, or refuses. */
export function enforceRate(app: App, rule: RateRule, subject: string): void {
  const wait = spend(app, rule, subject);
  if (wait === 0) return;
  const { most, window, what } = RULES[rule];
  throw new Refusal(
    "rate-limited",
    phrase(
      "Too many {what}: the limit is {most} in {minutes} minutes. Please try again in {wait, plural, one {# minute} other {# minutes}}.",
      { what: { id: what }, most, minutes: window / MINUTE, wait: Math.ceil(wait / MINUTE) },
    ),
    { retryAfterSeconds: Math.ceil(wait / SECOND) },
  );
}

/** Counts one use if there is room, for limits whose refusal would give something away. */
export function withinRate(app: App, rule: RateRule, subject: string): boolean {
  return spend(app, rule, subject) === 0;
}

/** Takes back the latest use, and leaves the earlier ones counted. */
export function refundRate(app: App, rule: RateRule, subject: string): void {
  app.db
    .delete(rateEvents)
    .where(eq(rateEvents.key, keyOf(app, rule, subject)))
    .orderBy(desc(rateEvents.expiresAt))
    .limit(1)
    .run();
}

export function resetRate(app: App, rule: RateRule, subject: string): void {
  app.db
    .delete(rateEvents)
    .where(eq(rateEvents.key, keyOf(app, rule, subject)))
    .run();
}

export function forgetOldRates(app: App): void {
  const { expiresAt } = rateEvents;
  const longest = Math.max(...Object.values(RULES).map(({ window }) => window));
  app.db
    .delete(rateEvents)
    .where(or(lte(expiresAt, app.clock.now()), gt(expiresAt, fromNow(app.clock, longest))))
    .run();
}
