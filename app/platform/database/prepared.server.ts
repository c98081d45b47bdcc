import { type Param, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { Database } from "~db/connect";
import type { App } from "../app.server";

/**
 * Builds and compiles a query once for each database. Doing that costs more than running a small one,
 * so it is worth it for those behind every public page, and those that jobs repeat each second.
 */
export function prepared<Statement>(
  query: (db: Database) => { prepare(): Statement },
): (app: App) => Statement {
  const statements = new WeakMap<Database, Statement>();
  return ({ db }) => {
    const statement = statements.get(db) ?? query(db).prepare();
    statements.set(db, statement);
    return statement;
  };
}

/** `inArray` for a prepared query, whose text cannot vary. The placeholder takes the list as JSON. */
export function inList(column: SQLiteColumn, placeholder: string): SQL {
  return sql`${column} IN (SELECT value FROM json_each(${sql.placeholder(placeholder)}))`;
}

/** A placeholder that takes a `Date`, to be compared with `column`. */
export function moment(column: SQLiteColumn, placeholder: string): Param {
  return sql.param(sql.placeholder(placeholder), column);
}
