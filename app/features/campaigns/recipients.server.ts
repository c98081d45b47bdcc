import { and, eq, gt, gte, isNull, lte, or, type SQL, sql } from "drizzle-orm";
import { inAudience } from "~/features/newsletter/queries.server";
import type { App } from "~/platform/app.server";
import { LONGEST_RETRY_DELAY } from "~/platform/mail/outbox.server";
import { fromNow } from "~/platform/time/clock";
import { campaignRecipients, campaigns, subscribers } from "~db/schema";
import type { IdRange } from "~db/schema/newsletter";
import type { RecipientStatus } from "~db/schema/statuses";
import { audienceOf, type CampaignRow, type Recipient } from "./queries.server";

/** `subscriberId` is null for someone who has left the audience since sending started. */
export type DueRecipient = Pick<Recipient, "id" | "email" | "attempts" | "refusalCode" | "openRefusal"> & {
  subscriberId: number | null;
  firstName: string | null;
  lastName: string | null;
};

const { id, campaignId, email, status, attempts, nextAttemptAt, refusalCode, openRefusal } =
  campaignRecipients;

const waitingFor = (campaign: number) => and(eq(campaignId, campaign), eq(status, "waiting"));

function exists(app: App, where: SQL | undefined): boolean {
  return app.db.select({ id }).from(campaignRecipients).where(where).limit(1).get() !== undefined;
}

const ENTERED_AT_ONCE = 2000;

/** Enters the campaign's readers among the first of these subscribers, and returns those that are left. */
export function enterRecipients(app: App, campaign: CampaignRow, [first, last]: IdRange): IdRange | null {
  const next = app.db
    .select({ id: subscribers.id })
    .from(subscribers)
    .where(gte(subscribers.id, first))
    .orderBy(subscribers.id)
    .limit(1)
    .offset(ENTERED_AT_ONCE)
    .get();
  const end = next ? Math.min(next.id - 1, last) : last;
  app.db.run(sql`
    INSERT INTO ${campaignRecipients} (campaign_id, email, next_attempt_at)
    SELECT ${campaign.id}, ${subscribers.email}, ${app.clock.now().getTime()}
    FROM ${subscribers} WHERE ${audienceOf(campaign, [first, end])}`);
  return end < last ? [end + 1, last] : null;
}

export function hasRecipients(app: App, campaign: number, inStatus: RecipientStatus): boolean {
  return exists(app, and(eq(campaignId, campaign), eq(status, inStatus)));
}

/** Whether there is anyone left to try the server on, besides those whom it has refused. */
export function hasUntriedRecipients(app: App, campaign: number): boolean {
  return exists(app, and(waitingFor(campaign), isNull(refusalCode)));
}

export function changeRecipient(
  app: App,
  recipient: Pick<Recipient, "id">,
  values: Partial<Recipient>,
): void {
  app.db.update(campaignRecipients).set(values).where(eq(id, recipient.id)).run();
}

/** Brings forward those who wait for later than any retry would, as a clock that ran ahead leaves them. */
export function forgetFutureAttempts(app: App, campaign: number): void {
  const tooFarAhead = and(waitingFor(campaign), gt(nextAttemptAt, fromNow(app.clock, LONGEST_RETRY_DELAY)));
  if (exists(app, tooFarAhead))
    app.db.update(campaignRecipients).set({ nextAttemptAt: app.clock.now() }).where(tooFarAhead).run();
}

/** Returns a reader of the next few who are due. It looks afresh each time, so a pause or an opt-out counts at once. */
export function dueRecipients(app: App, campaign: number, limit: number): () => DueRecipient[] {
  const worthTrying = or(isNull(openRefusal), eq(openRefusal, "temporary"));
  const { id: subscriberId, firstName, lastName } = subscribers;
  const query = app.db
    .select({ id, email, attempts, refusalCode, openRefusal, subscriberId, firstName, lastName })
    .from(campaignRecipients)
    .innerJoin(campaigns, and(eq(campaigns.id, campaignId), eq(campaigns.status, "sending")))
    .leftJoin(subscribers, and(eq(subscribers.email, email), inAudience))
    .where(and(waitingFor(campaign), lte(nextAttemptAt, sql.placeholder("now")), worthTrying))
    .orderBy(nextAttemptAt, id)
    .limit(limit)
    .prepare();
  return () => query.all({ now: app.clock.now().getTime() });
}
