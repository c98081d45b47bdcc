import { and, eq, getTableColumns, inArray, max, type SQL, sql } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import { events, trash, trashRows } from "~db/schema";
import { declarationOf } from "~db/tables";
import { dropLooseEnds, pack, unpack } from "~db/trash";
import type { App } from "../app.server";
import type { Actor } from "../identity";
import { among } from "../lists/filters.server";
import { actorName, recordEvents, type Table } from "./events.server";

// The steps that change the trash, each for use inside a transaction. features/trash has the rules.

export type TrashEntry = Omit<typeof trash.$inferSelect, "eventId"> & { deletedBy: string };

const { eventId: _, ...ENTRY } = getTableColumns(trash);

export function readEntries(app: App, where: SQL | undefined): TrashEntry[] {
  const rows = app.db
    .select({ entry: ENTRY, event: events })
    .from(trash)
    .leftJoin(events, eq(events.id, trash.eventId))
    .where(where)
    .all();
  return rows.map(({ entry, event }) => ({ ...entry, deletedBy: event ? actorName(event) : "Someone" }));
}

export function entriesOf(table: Table, ids: number[]): SQL | undefined {
  return and(eq(trash.tableName, declarationOf(table).sqlName), among(trash.rowId, ids));
}

/** In rising order. */
export function entryIdsOf(app: App, table: Table, ids: number[]): number[] {
  // One JSON text is read much sooner than a row for each id.
  const found = app.db
    .select({ ids: sql<string>`json_group_array(${trash.id})` })
    .from(trash)
    .where(entriesOf(table, ids))
    .get();
  return (JSON.parse(found?.ids ?? "[]") as number[]).sort((one, other) => one - other);
}

export function findInTrash(app: App, table: Table, id: number): TrashEntry | undefined {
  return readEntries(app, entriesOf(table, [id]))[0];
}

/** Call it right after the deletion's events have been recorded. */
export function moveToTrash(app: App, table: Table, ids: number[]): void {
  const { sqlName, title = "" } = declarationOf(table);
  const added = app.db.all<{ id: number }>(sql`
    INSERT INTO ${trash} (table_name, row_id, title, deleted_at, event_id)
    SELECT ${sqlName}, ${table.id}, ${title}, ${app.clock.now().getTime()}, (SELECT ${max(events.id)} FROM ${events})
    FROM ${table} WHERE ${among(table.id, ids)} RETURNING id`);
  pack(
    app.db.$client,
    sqlName,
    added.map(({ id }) => id),
  );
}

/** Puts these records of one table back as they are. Whatever they need must be there, and free. */
export function putBack(app: App, actor: Actor, table: Table, ids: number[]): void {
  const entries = app.db.delete(trash).where(entriesOf(table, ids)).returning({ id: trash.id }).all();
  unpack(
    app.db.$client,
    entries.map(({ id }) => id),
  );
  recordEvents(app, actor, "restored", table, among(table.id, ids));
}

/** A column of the rows in the trash, by its name in the schema or in the database. */
export function held<Value>(column: string): SQL<Value> {
  return sql`${trashRows.data} ->> ${toSnakeCase(column)}`;
}

/** Picks a table's rows in the trash: all, or those with these ids. */
export function heldRows(table: Table, ids?: number[]): SQL | undefined {
  return and(eq(trashRows.tableName, declarationOf(table).sqlName), ids && among(trashRows.rowId, ids));
}

/** Changes rows while they are in the trash. `values` has texts, numbers and nulls. */
export function changeHeld(app: App, which: SQL | undefined, values: Record<string, unknown>): void {
  const patch = Object.entries(values).map(([key, value]) => [toSnakeCase(key), value]);
  app.db
    .update(trashRows)
    .set({ data: sql`json_patch(${trashRows.data}, ${JSON.stringify(Object.fromEntries(patch))})` })
    .where(which)
    .run();
}

/** Makes entries, and those of their parts, go for good, and returns their ids. Their rows wait to be swept. */
export function dropEntries(app: App, where: SQL | undefined): number[] {
  const dropped = app.db.delete(trash).where(where).returning({ id: trash.id }).all();
  return [...dropped.map(({ id }) => id), ...dropLooseEnds(app.db.$client)];
}

/** Deletes the rows in the trash that `which` picks, with their parts, at once. Their files are the caller's. */
export function discardHeld(app: App, which: SQL | undefined): void {
  const record = sql`(${trashRows.tableName}, ${trashRows.rowId})`;
  const picked = app.db
    .select({ id: trash.id })
    .from(trashRows)
    .crossJoin(trash)
    .where(and(which, sql`${record} = (${trash.tableName}, ${trash.rowId})`));
  const entryIds = dropEntries(app, inArray(trash.id, picked));
  app.db.delete(trashRows).where(among(trashRows.entryId, entryIds)).run();
  app.db.delete(trashRows).where(which).run();
}
