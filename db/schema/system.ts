import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { column } from "./columns";
import { MAIL_STATUSES, MAIL_URGENCIES } from "./statuses";

export const settings = sqliteTable("settings", {
  key: text().primaryKey(),
  value: text({ mode: "json" }),
});

/** Small facts that jobs keep between runs. Unlike a setting, no page shows one and no admin chooses it. */
export const siteState = sqliteTable("site_state", {
  key: text().primaryKey(),
  value: text({ mode: "json" }),
});

/** Standing problems that every admin page shows until their cause is gone. */
export const alerts = sqliteTable("alerts", {
  key: text().primaryKey(),
  message: text().notNull(),
  href: text(),
});

export const rateEvents = sqliteTable(
  "rate_events",
  { key: text().notNull(), expiresAt: column.moment().notNull() },
  (table) => [index("rate_events_key").on(table.key, table.expiresAt)],
);

/** Row counts that triggers keep, so that totals cost the same however long a list grows. */
export const tallies = sqliteTable(
  "tallies",
  { name: text().notNull(), bucket: text().notNull(), total: integer().notNull() },
  (table) => [primaryKey({ columns: [table.name, table.bucket] })],
);

/** One row, which triggers raise whenever anything that a public page shows is written. */
export const contentVersion = sqliteTable("content_version", {
  id: integer().primaryKey(),
  version: integer().notNull(),
});

export const outbox = sqliteTable(
  "outbox",
  {
    id: column.id(),
    status: text({ enum: MAIL_STATUSES }).notNull().default("waiting"),
    attempts: integer().notNull().default(0),
    nextAttemptAt: column.moment().notNull(),
    lastError: text(),
    createdAt: column.moment().notNull(),
    sentAt: column.moment(),
    messageId: text().notNull(),
    recipient: text().notNull(),
    replyTo: text(),
    subject: text().notNull(),
    /** A token in the body, wiped from it once the mail is sent or `expiresAt` passes. */
    token: text(),
    expiresAt: column.moment(),
    headers: text({ mode: "json" }).$type<Record<string, string>>(),
    text: text().notNull(),
    html: text(),
    urgency: text({ enum: MAIL_URGENCIES }).notNull().default("notice"),
    /** Set on a summary: how many notices it stands for. */
    summarizes: integer(),
    /** The record that it is about, and the one that it is addressed to. Triggers make it follow both. */
    aboutTable: text(),
    aboutId: integer(),
    toTable: text(),
    toId: integer(),
    /** The present address of the one person whose data it is: the recipient, or the sender of an inquiry. */
    personEmail: column.optionalText(),
  },
  (table) => [
    index("outbox_due").on(table.status, table.urgency, table.nextAttemptAt),
    index("outbox_stuck").on(table.status, table.urgency).where(sql`last_error IS NOT NULL`),
    index("outbox_about").on(table.aboutTable, table.aboutId),
    index("outbox_to").on(table.toTable, table.toId),
    index("outbox_person").on(table.personEmail),
    index("outbox_recipient").on(table.recipient),
    index("outbox_reply_to").on(table.replyTo),
    index("outbox_status").on(table.status),
    index("outbox_expiry").on(table.expiresAt),
  ],
);

/** The record that each form saved last: see platform/database/form-saves.server.ts. */
export const formSaves = sqliteTable(
  "form_saves",
  {
    formKey: text().notNull(),
    tableName: text().notNull(),
    rowId: integer().notNull(),
    revision: integer(),
    /** How many autosaves the form had sent by then. */
    sequence: integer().notNull(),
    savedAt: column.moment().notNull(),
  },
  (table) => [primaryKey({ columns: [table.formKey, table.tableName] })],
);
