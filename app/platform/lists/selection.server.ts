import { deflateRawSync, inflateRawSync } from "node:zlib";
import { desc, type SQL } from "drizzle-orm";
import * as z from "zod";
import type { App } from "../app.server";
import type { Chosen } from "../database/batches.server";
import type { Table } from "../database/events.server";
import { ids } from "../input/fields";
import { parseInput, Refusal } from "../refusal";
import { parseLeniently, type WithSelection } from "./filters.server";
import { scanIds } from "./scan.server";

// "Select all that match" goes in two steps, and neither can take in more than the owner was shown.
// The list sends its count and the newest id as `matching`; ids only rise, so later arrivals are left out.
// The dialog sends the very ids that it counted, packed, as `matched`.

/** A list whose rows can be selected by its filters. */
export type Matchable<Filter> = {
  table: Table;
  filter: z.ZodType<Filter>;
  where: (app: App, filter: WithSelection<Filter>) => SQL | undefined;
};

const GARBLED = "The selection could not be read. Please select the rows again";

/** Room for millions of ids, and an end to what a few packed bytes can grow into. */
const MOST_UNPACKED_BYTES = 16_000_000;

/** The gaps between ids repeat, so 100,000 in a row take a few hundred bytes. */
export function packIds(rising: number[]): string {
  const gaps = rising.map((id, index) => id - (rising[index - 1] ?? 0));
  return deflateRawSync(gaps.join()).toString("base64url");
}

function unpackIds(packed: string): number[] | undefined {
  try {
    const gaps = inflateRawSync(Buffer.from(packed, "base64url"), { maxOutputLength: MOST_UNPACKED_BYTES });
    let id = 0;
    const unpacked = String(gaps)
      .split(",")
      .map((gap) => (id += Number(gap)));
    return unpacked.every(Number.isSafeInteger) ? unpacked : undefined;
  } catch {
    return undefined;
  }
}

const packedIds: z.ZodType<number[]> = z.string(GARBLED).transform((packed, context) => {
  const unpacked = unpackIds(packed);
  if (!unpacked) context.addIssue(GARBLED);
  return unpacked ?? z.NEVER;
});

/** What a row's button or a dialog sends. */
export const chosenRows = z
  .object({ ids: ids.optional(), matched: packedIds.optional() })
  .refine((chosen) => chosen.ids || chosen.matched, "Select at least one row");

const matching = z.string(GARBLED).regex(/^\d{1,15}-\d{1,15}$/, GARBLED);

/** Read it before the list's count, so that a row is never within reach without having been counted. */
export function newestId(app: App, { table }: { table: Table }): number {
  const newest = app.db.select({ id: table.id }).from(table).orderBy(desc(table.id)).limit(1).get();
  return Number(newest?.id ?? 0);
}

/** Ignoring a garbled entry, as a list does, would widen the selection. */
function strictFilter<Filter>(rows: Matchable<Filter>, query: Record<string, string>): Filter {
  return parseInput(rows.filter, query);
}

/** The ids for `?matching=`, unless its filter now lets more through than the list counted. */
async function countedIds<Filter>(
  app: App,
  rows: Matchable<Filter>,
  query: Record<string, string>,
): Promise<number[]> {
  const [counted = 0, upToId = 0] = parseInput(matching, query.matching).split("-").map(Number);
  const found = await scanIds(app, rows.table, rows.where(app, { ...strictFilter(rows, query), upToId }));
  if (found.length <= counted) return found;
  throw new Refusal(
    "conflict",
    "More rows match than the list showed. Please check it and select them again.",
  );
}

function atLeastOne(found: number[]): number[] {
  if (found.length === 0) throw new Refusal("not-found", "None of the selected rows matches any more.");
  return found;
}

/** The rows that `?matching=` stands for, oldest first. */
export async function matchingIds<Filter>(
  app: App,
  rows: Matchable<Filter>,
  query: Record<string, string>,
): Promise<number[]> {
  return atLeastOne(await countedIds(app, rows, query));
}

/** The rows to act on. Of a dialog's `matched`, those that have since left the filter or gone are spared. */
export async function chooseRows<Filter>(
  app: App,
  rows: Matchable<Filter>,
  query: Record<string, string>,
  { ids = [], matched }: z.output<typeof chosenRows>,
): Promise<Chosen> {
  if (!matched) return { ids };
  const counted = new Set(matched);
  const where = rows.where(app, { ...strictFilter(rows, query), ids: undefined });
  const found = await scanIds(app, rows.table, where);
  return { ids: atLeastOne(found.filter((id) => counted.has(id))), where };
}

/** What an export holds: all that was counted, the ticked rows, or whatever the filters let through. */
export async function exportFilter<Filter>(
  app: App,
  rows: Matchable<Filter>,
  query: Record<string, string>,
): Promise<WithSelection<Filter>> {
  if (query.matching) {
    const counted = await countedIds(app, rows, query);
    return { ...strictFilter(rows, query), upToId: counted.at(-1) ?? -1 };
  }
  // Unlike a filter, a garbled selection is refused: ignoring it would export every row.
  return { ...parseLeniently(rows.filter, query), ids: parseInput(ids.optional(), query.ids) };
}
