import { setImmediate as letOthersRun } from "node:timers/promises";
import type { SQL } from "drizzle-orm";
import type { SQLiteTable } from "drizzle-orm/sqlite-core";
import type { App } from "../app.server";

const AT_ONCE = 500;

/** For rows that have had their time. All that one import or bulk action wrote get there in the same hour. */
export async function deleteExpired(app: App, table: SQLiteTable, where: SQL | undefined): Promise<void> {
  while (app.db.delete(table).where(where).limit(AT_ONCE).run().changes === AT_ONCE) await letOthersRun();
}
