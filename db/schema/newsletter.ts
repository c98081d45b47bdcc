import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { column } from "./columns";
import { CAMPAIGN_STATUSES, RECIPIENT_STATUSES, REFUSAL_CAUSES } from "./statuses";

export const subscribers = sqliteTable(
  "subscribers",
  {
    id: column.id(),
    email: text().notNull().unique(),
    firstName: column.optionalText(),
    lastName: column.optionalText(),
    active: column.flag(true),
    subscribedAt: column.moment().notNull(),
    /** When the reader agreed. Campaigns go only to those both active and confirmed. */
    confirmedAt: column.moment(),
    /** How they agreed, in words: the link in their mail, or the file that they were imported from. */
    consent: column.optionalText(),
    bouncedAt: column.moment(),
    /** The mail server's answer. Null for a bounce that was imported. */
    bounceReason: text(),
    sample: column.flag(),
  },
  (table) => [
    index("subscribers_newest").on(table.subscribedAt),
    index("subscribers_active").on(table.active, table.subscribedAt),
    index("subscribers_sample").on(table.sample),
  ],
);

export const subscriberTags = sqliteTable(
  "subscriber_tags",
  {
    id: column.id(),
    subscriberId: integer()
      .notNull()
      .references(() => subscribers.id, { onDelete: "cascade" }),
    tag: text().notNull(),
    /** The tag in lower case, by which it is compared. SQLite's NOCASE knows only ASCII. */
    key: text().notNull(),
  },
  (table) => [
    uniqueIndex("subscriber_tags_key").on(table.key, table.subscriberId),
    index("subscriber_tags_subscriber").on(table.subscriberId),
  ],
);

/** Outlives the subscriber's row, so that only the address's owner can undo an opt-out. */
export const optOuts = sqliteTable("opt_outs", {
  emailHash: text().primaryKey(),
  createdAt: column.moment().notNull(),
});

export type IdRange = [first: number, last: number];

export const campaigns = sqliteTable("campaigns", {
  id: column.id(),
  subject: text().notNull(),
  status: text({ enum: CAMPAIGN_STATUSES }).notNull().default("draft"),
  scheduledAt: column.moment(),
  startedAt: column.moment(),
  finishedAt: column.moment(),
  /** Null when an admin paused it. */
  pauseReason: text(),
  /** How many times running the mail server has failed, and when to try it again. */
  serverFailures: integer().notNull().default(0),
  retryAt: column.moment(),
  /** Why a campaign that is being sent waits for the mail server. */
  holdReason: text(),
  /** Codes of the refusals that were put down to the server, until it accepts a message again. */
  doubtedCodes: column.textList(),
  /** Codes of refusals that the owner has said are about the readers, however many come in a row. */
  believedCodes: column.textList(),
  revision: column.revision(),
  createdAt: column.moment().notNull(),
  content: text().notNull(),
  /** It goes to subscribers with one of these or, if there are none, to all. */
  tags: column.textList(),
  /** The `utm_campaign` of its links, fixed when sending starts. */
  linkTag: text(),
  /** In the first moments of a long campaign: the subscribers that are still to be entered as its recipients. */
  pendingReaders: text({ mode: "json" }).$type<IdRange>(),
});

export const campaignRecipients = sqliteTable(
  "campaign_recipients",
  {
    id: column.id(),
    /** No foreign key, so that these can stay while their campaign is in the trash. */
    campaignId: integer().notNull(),
    email: text().notNull(),
    status: text({ enum: RECIPIENT_STATUSES }).notNull().default("waiting"),
    attempts: integer().notNull().default(0),
    nextAttemptAt: column.moment().notNull(),
    reason: text(),
    /** The numbers in the server's last refusal, such as "550 5.1.1". */
    refusalCode: text(),
    /** Set while it is not known whether that refusal was about this reader or about the server. */
    openRefusal: text({ enum: REFUSAL_CAUSES }),
  },
  (table) => [
    index("campaign_recipients_due").on(table.campaignId, table.status, table.nextAttemptAt),
    index("campaign_recipients_email").on(table.email),
    index("campaign_recipients_open").on(table.campaignId).where(sql`open_refusal IS NOT NULL`),
  ],
);
