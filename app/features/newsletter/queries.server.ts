import { and, desc, eq, gte, inArray, isNotNull, isNull, lt, type SQL, sum } from "drizzle-orm";
import type { App } from "~/platform/app.server";
import { countRows, readTally, requireRows } from "~/platform/database/rows.server";
import type { Admin } from "~/platform/identity";
import { type CsvFile, exportCsv, inCsvBatches } from "~/platform/lists/csv.server";
import {
  matchesWords,
  narrows,
  selected,
  type WithSelection,
  withinDays,
} from "~/platform/lists/filters.server";
import { type Paged, type PageRequest, paginate } from "~/platform/lists/paging";
import { scanning } from "~/platform/lists/scan.server";
import type { Matchable } from "~/platform/lists/selection.server";
import { found } from "~/platform/refusal";
import { DAY, fromNow, HOUR } from "~/platform/time/clock";
import { subscribers, tallies } from "~db/schema";
import { optedOutAmong } from "./opt-outs.server";
import { type SubscriberFilter, subscriberFilter } from "./schema";
import { hasAnyTag, withTags } from "./tags.server";

export type Subscriber = typeof subscribers.$inferSelect;
export type TaggedSubscriber = Subscriber & { tags: string[] };
export type ListedSubscriber = TaggedSubscriber & { optedOut: boolean };

export type SubscriberCounts = {
  total: number;
  active: number;
  inactive: number;
  /** New in the last 30 days. */
  recent: number;
};

const isActive = eq(subscribers.active, true);

/** `standingOf`, for SQL. */
const STANDINGS = {
  confirmed: and(isActive, isNull(subscribers.bouncedAt), isNotNull(subscribers.confirmedAt)),
  unconfirmed: and(isActive, isNull(subscribers.bouncedAt), isNull(subscribers.confirmedAt)),
  bounced: and(isActive, isNotNull(subscribers.bouncedAt)),
};

/** Who a campaign goes to. */
export const inAudience = and(STANDINGS.confirmed, eq(subscribers.sample, false));

function whereSubscribers(app: App, filter: WithSelection<SubscriberFilter>): SQL | undefined {
  return and(
    filter.active === undefined ? undefined : eq(subscribers.active, filter.active),
    filter.standing && STANDINGS[filter.standing],
    hasAnyTag(filter.tag ? [filter.tag] : []),
    matchesWords(filter.search, [subscribers.email, subscribers.firstName, subscribers.lastName]),
    withinDays(app, subscribers.subscribedAt, filter),
    selected(subscribers.id, filter),
  );
}

export const matchingSubscribers: Matchable<SubscriberFilter> = {
  table: subscribers,
  filter: subscriberFilter,
  where: whereSubscribers,
};

/** Whole hours come from their tally, so only the rows of the first, broken hour are counted. */
function countSince(app: App, since: Date): number {
  const wholeHour = new Date(Math.ceil(since.getTime() / HOUR) * HOUR);
  const tallied = app.db
    .select({ total: sum(tallies.total).mapWith(Number) })
    .from(tallies)
    .where(
      and(eq(tallies.name, "subscribers_by_hour"), gte(tallies.bucket, wholeHour.toISOString().slice(0, 13))),
    )
    .get();
  const { subscribedAt } = subscribers;
  return (
    (tallied?.total ?? 0) +
    countRows(app, subscribers, and(gte(subscribedAt, since), lt(subscribedAt, wholeHour)))
  );
}

export function countSubscribers(app: App, _admin: Admin): SubscriberCounts {
  const tally = readTally(app, "subscribers");
  return {
    total: tally("active", "inactive"),
    active: tally("active"),
    inactive: tally("inactive"),
    recent: countSince(app, fromNow(app.clock, -30 * DAY)),
  };
}

function asListed(app: App, rows: Subscriber[]): ListedSubscriber[] {
  const optedOut = optedOutAmong(
    app,
    rows.map((row) => row.email),
  );
  return withTags(app, rows).map((row) => ({ ...row, optedOut: optedOut.has(row.email) }));
}

export function listSubscribers(
  app: App,
  _admin: Admin,
  filter: SubscriberFilter,
  page: PageRequest,
): Paged<ListedSubscriber> {
  const where = whereSubscribers(app, filter);
  const { active, ...rest } = filter;
  const buckets = active === undefined ? ["active", "inactive"] : [active ? "active" : "inactive"];
  const total = narrows(rest)
    ? countRows(app, subscribers, where)
    : readTally(app, "subscribers")(...buckets);
  return paginate(page, total, (limit, offset) =>
    asListed(
      app,
      app.db
        .select()
        .from(subscribers)
        .where(where)
        .orderBy(desc(subscribers.subscribedAt), desc(subscribers.id))
        .limit(limit)
        .offset(offset)
        .all(),
    ),
  );
}

export const scanSubscribers = scanning(matchingSubscribers, listSubscribers, subscribers.subscribedAt);

export function getSubscriber(app: App, _admin: Admin, id: number): TaggedSubscriber {
  const rows = app.db.select().from(subscribers).where(eq(subscribers.id, id)).all();
  return found(withTags(app, rows)[0], "subscriber");
}

export function nameSubscribers(app: App, _admin: Admin, ids: number[]): string[] {
  requireRows(app, subscribers, ids);
  const rows = app.db.select().from(subscribers).where(inArray(subscribers.id, ids)).all();
  return rows.map((subscriber) => subscriber.email);
}

/** Holds everything that decides who gets campaigns, so that importing it elsewhere mails nobody new. */
export function exportSubscribers(app: App, _admin: Admin, filter: WithSelection<SubscriberFilter>): CsvFile {
  const where = whereSubscribers(app, filter);
  return exportCsv<ListedSubscriber>(app, {
    name: filter.ids || filter.upToId ? "selected_subscribers" : "newsletter_subscribers",
    columns: {
      id: (row) => row.id,
      email: (row) => row.email,
      first_name: (row) => row.firstName,
      last_name: (row) => row.lastName,
      active: (row) => row.active,
      subscribed_at: (row) => row.subscribedAt,
      confirmed_at: (row) => row.confirmedAt,
      consent: (row) => row.consent,
      opted_out: (row) => row.optedOut,
      bounced_at: (row) => row.bouncedAt,
      bounce_reason: (row) => row.bounceReason,
      tags: (row) => row.tags.join(", "),
    },
    batches: inCsvBatches(app, subscribers, where, (batch) =>
      asListed(app, app.db.select().from(subscribers).where(batch).orderBy(desc(subscribers.id)).all()),
    ),
  });
}
