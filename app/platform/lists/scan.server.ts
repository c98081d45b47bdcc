import { type AnyColumn, type SQL, sql } from "drizzle-orm";
import type { App } from "../app.server";
import type { Table } from "../database/events.server";
import type { Admin } from "../identity";
import { inTurns, type Steps } from "../time/turns.server";
import { narrows, type WithSelection } from "./filters.server";
import { type Paged, type PageRequest, paginate } from "./paging";

// No index finds any part of any word, so a search has to read its table. SQLite cannot pause in a
// query, so the table is read a stretch of ids at a time.

const STRETCH = 500;

function* scan(app: App, table: Table, where: SQL | undefined, order?: AnyColumn): Steps<number[]> {
  const { id } = table;
  const [from, to] = [sql.placeholder("from"), sql.placeholder("to")];
  // One JSON text is read much sooner than a row for each id. IS TRUE keeps SQLite off the filter's indexes.
  const stretch = app.db
    .select({
      ids: sql<string>`json_group_array(${id})`,
      ranks: sql<string>`${order ? sql`json_group_array(${order})` : "[]"}`,
    })
    .from(table)
    .where(sql`${id} BETWEEN ${from} AND ${to} AND (${where ?? sql`1`}) IS TRUE`)
    .prepare();
  const nextId = app.db
    .select({ id: sql<number | null>`min(${id})` })
    .from(table)
    .where(sql`${id} >= ${from}`)
    .prepare();

  const [ids, ranks]: [number[], number[]] = [[], []];
  for (let first = nextId.get({ from: 0 })?.id; first; first = nextId.get({ from: first + STRETCH })?.id) {
    const found = stretch.get({ from: first, to: first + STRETCH - 1 });
    ids.push(...JSON.parse(found?.ids ?? "[]"));
    ranks.push(...JSON.parse(found?.ranks ?? "[]"));
    yield;
  }
  if (!order) return ids;
  const places = ids.map((_id, place) => place).sort((one, other) => (ranks[one] ?? 0) - (ranks[other] ?? 0));
  return places.map((place) => ids[place] ?? 0);
}

/**
 * The ids of the rows that `where` lets through, rising by `order`. It is asked anew for each stretch,
 * so a subquery in it should start from the row.
 */
export function scanIds(
  app: App,
  table: Table,
  where: SQL | undefined,
  order?: AnyColumn,
): Promise<number[]> {
  return inTurns(scan(app, table, where, order));
}

type List<Filter, Result> = (app: App, admin: Admin, filter: Filter, page: PageRequest) => Result;

type Scanned<Filter> = { table: Table; where: (app: App, filter: Filter) => SQL | undefined };

/** `list`, for a table that may be very long: what a filter lets through is found by a scan. Newest first, by `order` or else by id. */
export function scanning<Filter extends object, Row>(
  { table, where }: Scanned<Filter>,
  list: List<WithSelection<Filter>, Paged<Row>>,
  order?: AnyColumn,
): List<Filter, Promise<Paged<Row>>> {
  return async (app, admin, filter, page) => {
    if (!narrows(filter)) return list(app, admin, filter, page);
    const newest = (await scanIds(app, table, where(app, filter), order)).reverse();
    return paginate(page, newest.length, (limit, offset) => {
      const ids = newest.slice(offset, offset + limit);
      return list(app, admin, { ...filter, ids }, { page: 1, limit, pastEnd: "empty" }).rows;
    });
  };
}
