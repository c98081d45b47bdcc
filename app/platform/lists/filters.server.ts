import { type AnyColumn, and, gte, lt, lte, or, type SQL, sql } from "drizzle-orm";
import * as z from "zod";
import { searchSpelling } from "~db/search-spelling";
import type { App } from "../app.server";
import { day, line } from "../input/fields";
import { readSettings } from "../settings.server";
import { dayAfter, startOfDay } from "../time/days";

/** What every admin list can be narrowed by. */
export const listFilter = z.object({
  search: line("Search").optional(),
  dateFrom: day("dateFrom").optional(),
  dateTo: day("dateTo").optional(),
});

type Selection = { ids?: number[]; upToId?: number };

/** A filter together with the rows that were selected: by their ids, or as all up to one. */
export type WithSelection<Filter> = Filter & Selection;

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

/** Room for any one-line field. Respelling every message for every word would take too long. */
const LONGEST_RESPELLED_BYTES = 400;

const isAscii = (text: string): boolean => /^[ -~]*$/.test(text);

/** LIKE is quick but knows only ASCII. The slow ways are spared for texts that have other letters. */
function contains(column: AnyColumn | SQL, word: string): SQL | undefined {
  const plain = searchSpelling(word);
  const bytes = sql`octet_length(${column})`;
  const inLongText = isAscii(word) ? sql`0` : sql`instr(unicode_lower(${column}), ${word})`;
  return or(
    isAscii(plain) ? sql`${column} LIKE ${`%${plain.replace(/[\\%_]/g, "\\$&")}%`} ESCAPE '\\'` : undefined,
    sql`(${bytes} > length(${column}) AND
      iif(${bytes} <= ${LONGEST_RESPELLED_BYTES}, instr(search_spelling(${column}), ${plain}), ${inLongText}) > 0)`,
  );
}

/** As in "Müller, Jonas" or a pasted <jonas@example.com>. */
const withoutPunctuation = (word: string): string => word.replace(/^[<"]+|[,;>"]+$/g, "") || word;

/** Every word of `search` appears in one of the columns, in any letter case and, in a short text, whatever its accents. */
export function matchesWords(search: string | undefined, columns: (AnyColumn | SQL)[]): SQL | undefined {
  const words = [...new Set(search?.toLowerCase().split(/\s+/).map(withoutPunctuation))].filter(Boolean);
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

/** `inArray` for a list of any length: that binds a variable for each value, and SQLite allows 32,766. */
export function among(column: AnyColumn, values: number[] | string[]): SQL {
  return sql`${column} IN (SELECT value FROM json_each(${JSON.stringify(values)}))`;
}

export function selected(id: AnyColumn, { ids, upToId }: Selection): SQL | undefined {
  return and(ids && among(id, ids), upToId === undefined ? undefined : lte(id, upToId));
}

/** Whether any of a filter's entries is in use. */
export function narrows(filter: object): boolean {
  return Object.values(filter).some((value) => value !== undefined && value !== "");
}
