import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { column } from "./columns";

// A deleted record leaves its table, so no query has to remember to leave it out. See db/trash.ts.

/** One entry for each deleted record. */
export const trash = sqliteTable(
  "trash",
  {
    id: column.id(),
    tableName: text().notNull(),
    rowId: integer().notNull(),
    title: text().notNull(),
    deletedAt: column.moment().notNull(),
    /** Says who deleted it, so that erasing them from the log erases them here. */
    eventId: integer().notNull(),
  },
  (table) => [
    uniqueIndex("trash_record").on(table.tableName, table.rowId),
    index("trash_kind").on(table.tableName),
    index("trash_deleted").on(table.deletedAt),
  ],
);

/** An entry's record and its parts. Rows whose entry has gone wait to be swept, a few at a time. */
export const trashRows = sqliteTable(
  "trash_rows",
  {
    id: column.id(),
    entryId: integer().notNull(),
    tableName: text().notNull(),
    rowId: integer().notNull(),
    /** A JSON object with the row's columns, by their names in the database. */
    data: text().notNull(),
  },
  (table) => [
    index("trash_rows_entry").on(table.entryId, table.tableName),
    index("trash_rows_email").on(table.tableName, sql`data ->> 'email'`),
    uniqueIndex("trash_rows_record").on(table.tableName, table.rowId),
  ],
);

/** References that are null while either of their ends is in the trash, such as a project's to its client. */
export const trashLinks = sqliteTable(
  "trash_links",
  {
    tableName: text().notNull(),
    columnName: text().notNull(),
    rowId: integer().notNull(),
    targetId: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.tableName, table.columnName, table.rowId] }),
    index("trash_links_target").on(table.tableName, table.columnName, table.targetId),
  ],
);
