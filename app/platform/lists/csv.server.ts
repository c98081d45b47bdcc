import { setImmediate as letOthersRun } from "node:timers/promises";
import { stringify } from "csv-stringify/sync";
import type { SQL } from "drizzle-orm";
import type { App } from "../app.server";
import type { Table } from "../database/events.server";
import { readSettings } from "../settings.server";
import { dayOf } from "../time/days";
import { among } from "./filters.server";
import { scanIds } from "./scan.server";

type Cell = string | number | boolean | Date | null;

export type CsvFile = { filename: string; chunks: AsyncIterable<string> };

type Export<Row> = {
  /** The file's name up to the date. */
  name: string;
  columns: Record<string, (row: Row) => Cell>;
  batches: Iterable<Row[]> | AsyncIterable<Row[]>;
};

const BATCH_ROWS = 250;
const BYTE_ORDER_MARK = "\uFEFF";

// Apostrophes that are already there count too; otherwise restoring could not tell whose they were.
const FORMULA = /^'*(?:\s*[=+\-@＝＋－＠]|[\t\r\n])/;

/** Keeps a spreadsheet from running the text as a formula. */
function protectCell(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

export function restoreCell(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}

function toCsv(records: Cell[][]): string {
  return stringify(records, {
    record_delimiter: "windows",
    // A spreadsheet may split on a semicolon or tab, and would then find a formula in mid-cell.
    quoted_match: /[\n\r;\t]/,
    cast: { string: protectCell, boolean: String, date: (moment) => moment.toISOString() },
  });
}

/** The rows that `where` lets through, newest first. `read` gets a condition for one batch, and returns it by falling id. */
export async function* inCsvBatches<Row>(
  app: App,
  table: Table,
  where: SQL | undefined,
  read: (batch: SQL) => Row[],
): AsyncGenerator<Row[]> {
  const ids = await scanIds(app, table, where);
  while (ids.length > 0) yield read(among(table.id, ids.splice(-BATCH_ROWS)));
}

export function exportCsv<Row>(app: App, { name, columns, batches }: Export<Row>): CsvFile {
  async function* chunks(): AsyncGenerator<string> {
    yield BYTE_ORDER_MARK + toCsv([Object.keys(columns)]);
    const readers = Object.values(columns);
    for await (const rows of batches) {
      if (rows.length > 0) yield toCsv(rows.map((row) => readers.map((read) => read(row))));
      await letOthersRun();
    }
  }
  return { filename: `${name}_${dayOf(app.clock.now(), readSettings(app).timeZone)}.csv`, chunks: chunks() };
}
