import { randomUUID } from "node:crypto";
import { and, eq, getTableName, ne } from "drizzle-orm";
import { outbox } from "~db/schema";
import type { MailUrgency } from "~db/schema/statuses";
import { TABLES, type TablesWith } from "~db/tables";
import type { App } from "../app.server";
import { among } from "../lists/filters.server";
import { oneLine } from "../text/words";
import { MINUTE, SECOND } from "../time/clock";

type MailedTable = TablesWith<{ mailed: true }>;

export type MailedRecord = { table: MailedTable; id: number };

const storedName = (table: MailedTable): string => getTableName(TABLES[table].table);

export type Mail = {
  urgency: MailUrgency;
  to: string;
  /** Whose address `to` is. Until the mail is sent, it follows a change of that address and goes with the record. */
  addressee?: MailedRecord;
  /** Until the mail is sent, it goes with this record too. */
  about?: MailedRecord;
  /** Whose personal data it is, if not its recipient's. */
  person?: string;
  subject: string;
  text: string;
  html?: string;
  replyTo?: string;
  headers?: Record<string, string>;
  /** A token that the body holds. It is wiped from the stored mail once that is sent or the token expires. */
  link?: { token: string; expiresAt: Date };
  /** For a summary: how many notices it stands for. */
  summarizes?: number;
  /** At most `LONGEST_RETRY_DELAY` ahead: any later time is taken for the work of a wrong clock. */
  nextAttemptAt?: Date;
};

export function messageId(app: App, unique: string = randomUUID()): string {
  return `<${unique}@${new URL(app.config.publicUrl).hostname}>`;
}

/** Call this inside the transaction that causes the mail. The delivery job sends it. */
export function queueMail(
  app: App,
  { to, addressee, about, person = to, subject, link, ...body }: Mail,
): void {
  const now = app.clock.now();
  app.db
    .insert(outbox)
    .values({
      nextAttemptAt: now,
      ...body,
      recipient: to,
      toTable: addressee && storedName(addressee.table),
      toId: addressee?.id,
      aboutTable: about && storedName(about.table),
      aboutId: about?.id,
      personEmail: person,
      subject: oneLine(subject),
      token: link?.token,
      expiresAt: link?.expiresAt,
      messageId: messageId(app),
      createdAt: now,
    })
    .run();
}

export function dropUnsentMail(app: App, about: MailedTable, ids: number[]): number {
  const { aboutTable, aboutId, status } = outbox;
  return app.db
    .delete(outbox)
    .where(and(eq(aboutTable, storedName(about)), among(aboutId, ids), ne(status, "sent")))
    .run().changes;
}

/** The addresses that have mail about a record, sent or waiting. */
export function mailedAbout(app: App, about: MailedTable, id: number): string[] {
  const where = and(eq(outbox.aboutTable, storedName(about)), eq(outbox.aboutId, id));
  return app.db
    .selectDistinct({ to: outbox.recipient })
    .from(outbox)
    .where(where)
    .all()
    .map(({ to }) => to);
}

/** Mail about an admin is their digest, which names many people. None is kept past the next, or past an erasure. */
export function dropDigests(app: App): void {
  app.db
    .delete(outbox)
    .where(eq(outbox.aboutTable, storedName("admins")))
    .run();
}

export const LONGEST_RETRY_DELAY = 15 * MINUTE;

/** 2 seconds after the first failure, doubling up to a quarter of an hour. */
export function retryDelay(attempts: number): number {
  return Math.min(2 ** attempts * SECOND, LONGEST_RETRY_DELAY);
}

export function paragraphs(...parts: string[]): string {
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}
