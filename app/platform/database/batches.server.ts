import { setImmediate as letOthersRun } from "node:timers/promises";
import { and, type SQL, sql } from "drizzle-orm";
import { declarationOf } from "~db/tables";
import type { App } from "../app.server";
import { LIMITS } from "../limits";
import { among } from "../lists/filters.server";
import { asRefusal, Refusal } from "../refusal";
import { count } from "../text/words";
import type { Table } from "./events.server";
import { requireRows } from "./rows.server";

/** About as long as drawing a few pages takes. */
const BATCH = 200;

/**
 * Works through records a batch at a time, so that visitors are served in between, and adds up what `work` returns.
 * Check beforehand whatever could refuse. Should a later batch fail all the same, the refusal says how far it got.
 */
export async function inBatches(
  table: Table,
  ids: number[],
  work: (batch: number[]) => number,
): Promise<number> {
  const { one, many, trash: { batch: size = BATCH } = {} } = declarationOf(table);
  let done = 0;
  for (let start = 0; start < ids.length; start += size) {
    if (start > 0) await letOthersRun();
    try {
      done += work(ids.slice(start, start + size));
    } catch (error) {
      const refusal = asRefusal(error);
      if (!refusal || done === 0) throw error;
      throw new Refusal(
        refusal.kind,
        `It stopped after ${count(done, one, many)}. For the rest: ${refusal.message}`,
      );
    }
  }
  return done;
}

/** `where` is the filter that all that match were chosen by. */
export type Chosen = { ids: number[]; where?: SQL };

/** Changes none if one is missing at the start. One that someone else deletes or takes out of the filter meanwhile is passed over. */
export function changeInBatches(
  app: App,
  table: Table,
  { ids, where }: Chosen,
  change: (batch: number[]) => number,
): Promise<number> {
  // More than can be ticked are all that match, which have just been looked up.
  if (ids.length <= LIMITS.bulkIds) requireRows(app, table, ids);
  // IS TRUE keeps SQLite off the filter's indexes.
  const stillMatches = where && sql`(${where}) IS TRUE`;
  return inBatches(table, ids, (batch) => {
    const left = app.db
      .select({ id: table.id })
      .from(table)
      .where(and(among(table.id, batch), stillMatches))
      .all();
    return change(left.map(({ id }) => Number(id)));
  });
}
