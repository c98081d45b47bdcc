import { and, eq, gte, lte, type SQL, sql } from "drizzle-orm";
import type { App } from "~/platform/app.server";
import type { Admin } from "~/platform/identity";
import { type CsvFile, exportCsv } from "~/platform/lists/csv.server";
import { readSettings } from "~/platform/settings.server";
import { fromMinorUnits } from "~/platform/text/money";
import { leadTotals, visitTotals } from "~db/schema";
import type { SourceFilter } from "./schema";
import { storeVisits } from "./store.server";

export type Amount = { amount: number; currency: string };

/** `wonValue` is in the site's currency. What was won in any other stands apart, and is never added to it. */
export type Totals = {
  name: string;
  visits: number;
  leads: number;
  won: number;
  wonValue: number;
  otherCurrencies: Amount[];
};

type Counted = typeof visitTotals | typeof leadTotals;

function within(table: Counted, { by = "source", dateFrom, dateTo }: SourceFilter): SQL | undefined {
  return and(
    eq(table.dimension, by),
    dateFrom ? gte(table.day, dateFrom) : undefined,
    dateTo ? lte(table.day, dateTo) : undefined,
  );
}

export const noTotals = (name: string): Totals => ({
  name,
  visits: 0,
  leads: 0,
  won: 0,
  wonValue: 0,
  otherCurrencies: [],
});

/** Adds up visits and leads under the name that `nameOf` gives each of their rows. */
export function addUp(
  app: App,
  _admin: Admin,
  filter: SourceFilter,
  nameOf: (table: Counted) => SQL,
): Totals[] {
  storeVisits(app);
  const totals = new Map<string, Totals>();
  const entry = (name: string): Totals =>
    totals.get(name) ?? (totals.set(name, noTotals(name)).get(name) as Totals);

  const visited = app.db
    .select({ name: sql<string>`${nameOf(visitTotals)}`, visits: sql<number>`sum(${visitTotals.visits})` })
    .from(visitTotals)
    .where(within(visitTotals, filter))
    .groupBy(sql`1`);
  for (const { name, visits } of visited.all()) entry(name).visits = visits;

  const own = readSettings(app).currency;
  const received = app.db
    .select({
      name: sql<string>`${nameOf(leadTotals)}`,
      currency: leadTotals.currency,
      leads: sql<number>`sum(${leadTotals.leads})`,
      won: sql<number>`sum(${leadTotals.won})`,
      units: sql<number>`total(${leadTotals.wonValue})`,
    })
    .from(leadTotals)
    .where(within(leadTotals, filter))
    .groupBy(sql`1, 2`);
  for (const { name, currency, leads, won, units } of received.all()) {
    const [sums, amount] = [entry(name), fromMinorUnits(units, currency)];
    sums.leads += leads;
    sums.won += won;
    if (currency === own) sums.wonValue = amount;
    else if (currency) sums.otherCurrencies.push({ amount, currency });
  }
  return [...totals.values()];
}

/** The most rewarding first. Visits and leads without a campaign, or without a page, have a blank name. */
export function listSources(app: App, admin: Admin, filter: SourceFilter): Totals[] {
  return addUp(app, admin, filter, ({ name }) => sql`${name}`).sort(
    (one, other) =>
      other.wonValue - one.wonValue ||
      other.won - one.won ||
      other.leads - one.leads ||
      other.visits - one.visits,
  );
}

export function exportSources(app: App, admin: Admin, filter: SourceFilter): CsvFile {
  const { currency } = readSettings(app);
  const rows = listSources(app, admin, filter).flatMap((totals) => [
    { ...totals, currency },
    ...totals.otherCurrencies.map((other) => ({
      ...noTotals(totals.name),
      ...other,
      wonValue: other.amount,
    })),
  ]);
  return exportCsv<(typeof rows)[number]>(app, {
    name: "sources",
    columns: {
      [filter.by ?? "source"]: (row) => row.name,
      visits: (row) => row.visits,
      leads: (row) => row.leads,
      won: (row) => row.won,
      won_value: (row) => row.wonValue,
      currency: (row) => row.currency,
    },
    batches: [rows],
  });
}
