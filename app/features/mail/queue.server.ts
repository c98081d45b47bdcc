import { and, eq, gt, inArray, lt, lte, type SQL, sql } from "drizzle-orm";
import { type App, transaction } from "~/platform/app.server";
import { deleteExpired } from "~/platform/database/expiry.server";
import { moment, prepared } from "~/platform/database/prepared.server";
import { LONGEST_RETRY_DELAY } from "~/platform/mail/outbox.server";
import { waitForRate } from "~/platform/security/rate-limit.server";
import { DAY, fromNow } from "~/platform/time/clock";
import { outbox } from "~db/schema";
import { MAIL_URGENCIES, type MailUrgency } from "~db/schema/statuses";
import { endOutage, outageHoldsMailUpTo } from "./outage.server";
import type { StoredMail } from "./stored-mail.server";

const KEEP_FOR = 90 * DAY;

const { id, status, urgency, attempts, nextAttemptAt, createdAt } = outbox;

// Naming every urgency lets SQLite reach the times through the index.
const isWaiting = and(eq(status, "waiting"), inArray(urgency, MAIL_URGENCIES));

/** Urgent mail is rare and soon expires, so it keeps its own times. */
const HELD_BY_OUTAGE: MailUrgency[] = ["notice", "stranger"];

export function isStrangerMailCapped(app: App): boolean {
  return waitForRate(app, "allStrangerMail", "") > 0;
}

const isDue = and(
  eq(status, "waiting"),
  eq(urgency, sql.placeholder("urgency")),
  lte(nextAttemptAt, moment(nextAttemptAt, "now")),
);

// New mail gets one try even in an outage: the server may be back.
const isNotHeld = and(gt(nextAttemptAt, moment(nextAttemptAt, "heldUpTo")), eq(attempts, 0));

const firstOf = (where: SQL | undefined) =>
  prepared((db) => db.select().from(outbox).where(where).orderBy(nextAttemptAt, id).limit(1));

const firstDue = firstOf(isDue);
const firstNotHeld = firstOf(and(isDue, isNotHeld));

/** One step down the index for each urgency, so it costs the same however much is waiting. */
export function nextDue(app: App, urgencies: readonly MailUrgency[]): StoredMail | undefined {
  const heldUpTo = outageHoldsMailUpTo(app);
  for (const one of urgencies) {
    const first = heldUpTo && HELD_BY_OUTAGE.includes(one) ? firstNotHeld : firstDue;
    const mail = first(app).get({ urgency: one, now: app.clock.now(), heldUpTo });
    if (mail && !(one === "stranger" && isStrangerMailCapped(app))) return mail;
  }
  return undefined;
}

const waitsBeyond = and(isWaiting, gt(nextAttemptAt, moment(nextAttemptAt, "latest")));
const anyBeyond = prepared((db) => db.select({ id }).from(outbox).where(waitsBeyond).limit(1));

/** Brings forward the mail that waits for later than any retry would, as a clock that ran ahead leaves it. */
export function forgetFutureAttempts(app: App): void {
  const latest = fromNow(app.clock, LONGEST_RETRY_DELAY);
  // Looks first, so that an idle site takes no write lock.
  if (anyBeyond(app).get({ latest }))
    app.db.update(outbox).set({ nextAttemptAt: app.clock.now() }).where(waitsBeyond).run({ latest });
}

/** Ends every backoff, for when the mail server may have changed. */
export function retryWaitingMailNow(app: App): void {
  const now = app.clock.now();
  transaction(app, () => {
    endOutage(app);
    app.db
      .update(outbox)
      .set({ nextAttemptAt: now })
      .where(and(isWaiting, gt(nextAttemptAt, now)))
      .run();
  });
}

export function forgetOldMail(app: App): Promise<void> {
  const isOld = lt(createdAt, fromNow(app.clock, -KEEP_FOR));
  return deleteExpired(app, outbox, and(inArray(status, ["sent", "failed"]), isOld));
}
