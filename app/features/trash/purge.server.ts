import { rmSync } from "node:fs";
import { join } from "node:path";
import { setImmediate as letOthersRun } from "node:timers/promises";
import { and, eq, gte, isNotNull, lt, notInArray, type SQL, sql } from "drizzle-orm";
import { withCopies } from "~/features/media/image-url";
import { type App, transaction } from "~/platform/app.server";
import { drawOnReserve, isDiskFull } from "~/platform/data-folder/reserve.server";
import { recordEvent, type Table } from "~/platform/database/events.server";
import { countRows } from "~/platform/database/rows.server";
import { dropEntries, held, heldRows } from "~/platform/database/trash.server";
import { type Actor, type Admin, SHINGLE } from "~/platform/identity";
import type { Job } from "~/platform/job-loop.server";
import { LIMITS, MEGABYTE } from "~/platform/limits";
import { among } from "~/platform/lists/filters.server";
import { isStorageFault } from "~/platform/refusal";
import { count } from "~/platform/text/words";
import { DAY, fromNow, HOUR } from "~/platform/time/clock";
import { trash, trashRows } from "~db/schema";
import { TRASHABLE } from "~db/trash";
import { noLongerInTrash } from "./queries.server";

// An entry goes first, which takes next to no room. Its files and rows are swept afterwards, by a job if need be.

/** Repeats a step until it has nothing to do. On a full disk the steps are small, and reuse the journal's room. */
async function stepByStep(app: App, step: (most: { rows: number; bytes: number }) => boolean): Promise<void> {
  for (;;) {
    const full = isDiskFull(app.files);
    drawOnReserve(app.files);
    if (full) app.db.$client.pragma("wal_checkpoint(PASSIVE)");
    if (!step(full ? { rows: 10, bytes: 16 * 1024 } : { rows: 500, bytes: MEGABYTE })) return;
    await letOthersRun();
  }
}

const isLeftOver = (app: App): SQL =>
  notInArray(trashRows.entryId, app.db.select({ id: trash.id }).from(trash));

async function sweepFiles(app: App): Promise<void> {
  for (const { table, file } of TRASHABLE) {
    if (!file) continue;
    const names = app.db
      .select({ name: held<string>(file.name.name) })
      .from(trashRows)
      .where(and(heldRows(table as Table), isNotNull(held(file.name.name)), isLeftOver(app)))
      .all();
    for (const { name } of names) {
      // The same picture may have been uploaded again.
      if (countRows(app, table, eq(file.name, name)) > 0) continue;
      for (const one of withCopies(name)) rmSync(join(app.files[file.folder], one), { force: true });
      await letOthersRun();
    }
  }
}

type Held = Pick<typeof trashRows.$inferSelect, "tableName" | "rowId">;

/** Deletes some of the rows that stayed in their tables for these records, and says whether there were any. */
function deleteStaying(app: App, records: Held[], most: number): boolean {
  return TRASHABLE.some(({ sqlName, trash: { staying } = {} }) => {
    const ids = records.filter(({ tableName }) => tableName === sqlName).map(({ rowId }) => rowId);
    if (!staying || ids.length === 0) return false;
    return app.db.delete(staying.table).where(among(staying, ids)).limit(most).run().changes > 0;
  });
}

async function sweep(app: App): Promise<void> {
  await sweepFiles(app);
  let reached = 0;
  await stepByStep(app, (most) => {
    const rows = app.db
      .select({
        id: trashRows.id,
        entryId: trashRows.entryId,
        tableName: trashRows.tableName,
        rowId: trashRows.rowId,
        bytes: sql<number>`octet_length(${trashRows.data})`,
      })
      .from(trashRows)
      .where(and(gte(trashRows.entryId, reached), isLeftOver(app)))
      .orderBy(trashRows.entryId)
      .limit(most.rows)
      .all();
    let bytes = 0;
    const batch = rows.filter((row, index) => {
      bytes += row.bytes;
      return index === 0 || bytes <= most.bytes;
    });
    if (deleteStaying(app, batch, most.rows)) return true;
    reached = batch.at(-1)?.entryId ?? reached;
    if (batch.length > 0)
      app.db
        .delete(trashRows)
        .where(
          among(
            trashRows.id,
            batch.map(({ id }) => id),
          ),
        )
        .run();
    return batch.length > 0;
  });
}

async function purge(app: App, actor: Actor, entryIds: number[]): Promise<void> {
  let done = 0;
  await stepByStep(app, ({ rows }) => {
    if (done >= entryIds.length) return false;
    transaction(app, () => {
      if (done === 0)
        recordEvent(app, actor, `deleted ${count(entryIds.length, "item")} in the trash for good`);
      dropEntries(app, among(trash.id, entryIds.slice(done, done + rows)));
    });
    done += rows;
    return true;
  });
  await sweep(app).catch((error) => {
    if (!isStorageFault(error)) throw error;
    app.log.warn({ error }, "the trash will be swept once the data can be written");
  });
}

export async function deleteForGood(app: App, admin: Admin, entryIds: number[]): Promise<number> {
  if (countRows(app, trash, among(trash.id, entryIds)) < entryIds.length) throw noLongerInTrash(entryIds);
  await purge(app, admin, entryIds);
  return entryIds.length;
}

export async function purgeOldTrash(app: App): Promise<void> {
  const isOld = lt(trash.deletedAt, fromNow(app.clock, -LIMITS.trashDays * DAY));
  const old = app.db.select({ id: trash.id }).from(trash).where(isOld).all();
  // With nothing to do, a full disk's reserve must be left for the owner.
  if (old.length === 0 && countRows(app, trashRows, isLeftOver(app)) === 0) return;
  await purge(
    app,
    SHINGLE,
    old.map(({ id }) => id),
  );
}

export const TRASH_JOB: Job = { name: "trash", everyMs: HOUR, run: purgeOldTrash };
