import { and, eq, lt, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import { events } from "~db/schema";
import { declarationOf, parentOf } from "~db/tables";
import type { App } from "../app.server";
import type { Actor, Admin } from "../identity";
import { isStorageFault } from "../refusal";
import { DAY, fromNow } from "../time/clock";
import { deleteExpired } from "./expiry.server";

// An event reads "actor action subject". Record it in the transaction that makes the change.

export type Table = SQLiteTable & { id: SQLiteColumn };

const KEEP_FOR = 365 * DAY;

type ActorColumns = Pick<typeof events.$inferSelect, "actorRole" | "actorId" | "actorName" | "actorEmail">;

function columnsOf(actor: Actor): ActorColumns {
  return {
    actorRole: actor.role,
    actorId: "id" in actor ? actor.id : null,
    actorName: "name" in actor ? actor.name : "",
    actorEmail: "email" in actor ? actor.email : null,
  };
}

export function actorName({ actorRole, actorName, actorEmail }: ActorColumns): string {
  if (actorRole === "visitor") return "A visitor";
  return actorName || actorEmail || `An erased ${actorRole}`;
}

/** For what is done to the site as a whole, such as "changed the settings". */
export function recordEvent(app: App, actor: Actor, action: string): void {
  app.db
    .insert(events)
    .values({ ...columnsOf(actor), action, createdAt: app.clock.now() })
    .run();
}

/** For a download. Unlike a change it goes ahead without its event, since a full disk is when data has to get out. */
export function recordDownload(app: App, actor: Actor, action: string): void {
  try {
    recordEvent(app, actor, action);
  } catch (error) {
    if (!isStorageFault(error)) throw error;
    app.log.warn({ action }, "could not record a download");
  }
}

/** What is done to a part, such as a project's file, goes into the history of the whole. */
function subjectOf(
  table: Table,
  action: string,
): { name: string; id: SQLiteColumn; title: SQL; action: string } {
  const declared = declarationOf(table);
  const { sqlName, one, personal, title } = declared;
  const parent = parentOf(declared);
  if (!parent)
    return { name: sqlName, id: table.id, title: title && !personal ? sql`${title}` : sql`''`, action };
  const part = `${/^[aeiou]/.test(one) ? "an" : "a"} ${one}`;
  return {
    name: parent.declared.sqlName,
    id: parent.idColumn,
    title: sql`''`,
    action: `${action} ${part} in`,
  };
}

/** One event for each row that `where` picks. Before a deletion, call it first. */
export function recordEvents(
  app: App,
  actor: Actor,
  action: string,
  table: Table,
  where: SQL | undefined,
): void {
  const { actorRole, actorId, actorName, actorEmail } = columnsOf(actor);
  const subject = subjectOf(table, action);
  app.db.run(sql`
    INSERT INTO ${events}
      (created_at, actor_role, actor_id, actor_name, actor_email, action, subject_table, subject_id, subject_title)
    SELECT ${app.clock.now().getTime()}, ${actorRole}, ${actorId}, ${actorName}, ${actorEmail},
      ${subject.action}, ${subject.name}, ${subject.id}, ${subject.title}
    FROM ${table} WHERE ${where ?? sql`TRUE`}`);
}

export function forgetOldEvents(app: App): Promise<void> {
  return deleteExpired(app, events, lt(events.createdAt, fromNow(app.clock, -KEEP_FOR)));
}

/** Whether this admin has deleted the row or, with none named, any row of the table. */
export function hasDeleted(app: App, admin: Admin, table: Table, id?: number): boolean {
  const deletion = and(
    eq(events.subjectTable, declarationOf(table).sqlName),
    id === undefined ? undefined : eq(events.subjectId, id),
    eq(events.action, "deleted"),
    eq(events.actorEmail, admin.email),
  );
  return app.db.select({ id: events.id }).from(events).where(deletion).limit(1).get() !== undefined;
}
