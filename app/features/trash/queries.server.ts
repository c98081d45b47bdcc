import { and, desc, eq, type SQL } from "drizzle-orm";
import type { App } from "~/platform/app.server";
import { countRows, readTally } from "~/platform/database/rows.server";
import { readEntries, type TrashEntry } from "~/platform/database/trash.server";
import type { Admin } from "~/platform/identity";
import {
  among,
  matchesWords,
  narrows,
  selected,
  type WithSelection,
  withinDays,
} from "~/platform/lists/filters.server";
import { type Paged, type PageRequest, paginate } from "~/platform/lists/paging";
import { scanning } from "~/platform/lists/scan.server";
import type { Matchable } from "~/platform/lists/selection.server";
import { Refusal } from "~/platform/refusal";
import { titleCase } from "~/platform/text/words";
import { trash } from "~db/schema";
import { declarationNamed } from "~db/tables";
import { TRASHABLE } from "~db/trash";
import { type TrashFilter, trashFilter } from "./schema";

export type TrashItem = TrashEntry & { kind: string };

const tablesOf = (kind?: string): string[] =>
  TRASHABLE.filter(({ one }) => !kind || one === kind).map(({ sqlName }) => sqlName);

function whereTrashed(app: App, filter: WithSelection<TrashFilter>): SQL | undefined {
  return and(
    filter.kind ? eq(trash.tableName, tablesOf(filter.kind)[0] ?? "") : undefined,
    matchesWords(filter.search, [trash.title]),
    withinDays(app, trash.deletedAt, filter),
    selected(trash.id, filter),
  );
}

export const matchingTrash: Matchable<TrashFilter> = {
  table: trash,
  filter: trashFilter,
  where: whereTrashed,
};

/** Refuses if one has been restored or deleted for good. Newest first. */
function getTrashItems(app: App, ids: number[]): TrashItem[] {
  const entries = readEntries(app, among(trash.id, ids));
  if (entries.length < ids.length) throw noLongerInTrash(ids);
  return entries
    .map((entry) => ({ ...entry, kind: declarationNamed(entry.tableName).one }))
    .sort((one, other) => other.id - one.id);
}

export function noLongerInTrash(ids: number[]): Refusal {
  const which = ids.length === 1 ? "That" : "Some of that";
  return new Refusal(
    "not-found",
    `${which} is no longer in the trash, so nothing was changed. It has been restored or deleted for good.`,
  );
}

export function listTrash(app: App, _admin: Admin, filter: TrashFilter, page: PageRequest): Paged<TrashItem> {
  const where = whereTrashed(app, filter);
  const { kind, ...rest } = filter;
  const total = narrows(rest) ? countRows(app, trash, where) : readTally(app, "trash")(...tablesOf(kind));
  return paginate(page, total, (limit, offset) => {
    const rows = app.db
      .select({ id: trash.id })
      .from(trash)
      .where(where)
      .orderBy(desc(trash.id))
      .limit(limit)
      .offset(offset)
      .all();
    return getTrashItems(
      app,
      rows.map(({ id }) => id),
    );
  });
}

export const scanTrash = scanning(matchingTrash, listTrash);

export function nameTrashItems(app: App, _admin: Admin, ids: number[]): string[] {
  return getTrashItems(app, ids).map(({ kind, title }) => `${titleCase(kind)}: ${title}`);
}

export function countTrash(app: App, _admin: Admin): { total: number; kinds: string[] } {
  const tally = readTally(app, "trash");
  return {
    total: tally(...tablesOf()),
    kinds: TRASHABLE.filter(({ sqlName }) => tally(sqlName) > 0).map(({ one }) => one),
  };
}
