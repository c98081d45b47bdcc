import { type AnyColumn, and, gte, inArray, lt, or, type SQL, sql } from "drizzle-orm";
import * as z from "zod";
import type { App } from "./app.server";
import { dayAfter, startOfDay } from "./days";
import { day, line } from "./fields";
import { readSettings } from "./settings.server";

/** What every admin list can be narrowed by. */
export const listFilter = z.object({
  search: line("Search").optional(),
  dateFrom: day("dateFrom").optional(),
  dateTo: day("dateTo").optional(),
});

/** A filter together with the rows ticked for an export. */
export type WithSelection<Filter> = Filter & { ids?: number[] };

/** Reads a page's query string, where a value that makes no sense is ignored rather than refused. */
export function parseLeniently<Schema extends z.ZodType>(
  schema: Schema,
  query: Record<string, string>,
): z.output<Schema> {
  const parsed = schema.safeParse(query);
  if (parsed.success) return parsed.data;
  const unusable = new Set(parsed.error.issues.map((issue) => issue.path[0]));
  return schema.parse(Object.fromEntries(Object.entries(query).filter(([name]) => !unusable.has(name))));
}

function contains(column: AnyColumn | SQL, word: string): SQL {
  // LIKE is quick but ignores case only in ASCII.
  return /^[ -~]*$/.test(word)
    ? sql`${column} LIKE ${`%${word.replace(/[\\%_]/g, "\\$&")}%`} ESCAPE '\\'`
    : sql`instr(unicode_lower(${column}), ${word.toLowerCase()}) > 0`;
}

/** Every word of `search` appears in one of the columns, in any letter case. */
export function matchesWords(search: string | undefined, columns: (AnyColumn | SQL)[]): SQL | undefined {
  const words = search?.split(/\s+/).filter(Boolean) ?? [];
  return and(...words.map((word) => or(...columns.map((column) => contains(column, word)))));
}

/** Whole days in the site's time zone, both ends included. */
export function withinDays(
  app: App,
  column: AnyColumn,
  { dateFrom, dateTo }: z.output<typeof listFilter>,
): SQL | undefined {
  if (!dateFrom && !dateTo) return undefined;
  const { timeZone } = readSettings(app);
  return and(
    dateFrom ? gte(column, startOfDay(dateFrom, timeZone)) : undefined,
    dateTo ? lt(column, dayAfter(dateTo, timeZone)) : undefined,
  );
}

export function among(column: AnyColumn, ids: number[] | undefined): SQL | undefined {
  return ids && inArray(column, ids);
}

/** Whether any of a filter's entries is in use. */
export function narrows(filter: object): boolean {
  return Object.values(filter).some((value) => value !== undefined && value !== "");
}
