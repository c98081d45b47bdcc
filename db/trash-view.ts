import type Sqlite from "better-sqlite3";
import { columnsOf, type Reference, referencesIn } from "./layout";
import { linksOf, TRASHABLE } from "./trash";

function withTrashedRows(sqlite: Sqlite.Database, table: string, links: Reference[]): string {
  const columns = columnsOf(sqlite, table);
  const linkOf = (column: string): Reference | undefined => links.find((one) => one.column === column);

  /** Most rows have no link in the trash, and are kept apart so that their indexes serve. */
  function selects(from: string, id: string, read: (column: string) => string): string[] {
    const stored = (column: string): string => (column === "id" ? id : read(column));
    function mended(column: string): string {
      const link = linkOf(column);
      if (!link) return stored(column);
      return `coalesce(${read(column)}, (SELECT target_id FROM trash_links WHERE ${linksOf(link)} AND row_id = ${id}))`;
    }
    const linked = `(SELECT row_id FROM trash_links WHERE table_name = '${table}')`;
    return [
      `SELECT ${columns.map((column) => `${stored(column)} AS "${column}"`).join()} ${from} ${id} NOT IN ${linked}`,
      `SELECT ${columns.map(mended).join()} ${from} ${id} IN ${linked}`,
    ];
  }
  return [
    ...selects(`FROM main."${table}" AS live WHERE`, "live.id", (column) => `live."${column}"`),
    // A row's own links are cut before it is packed.
    ...selects(`FROM trash_rows AS held WHERE table_name = '${table}' AND`, "held.row_id", (column) =>
      linkOf(column) ? "NULL" : `data ->> '${column}'`,
    ),
  ].join(" UNION ALL ");
}

/**
 * Runs queries as if nothing had been put in the trash: a temporary view hides each table by its name.
 * `read` must be synchronous and write nothing.
 */
export function withTrashInView<Result>(sqlite: Sqlite.Database, read: () => Result): Result {
  if (!sqlite.prepare("SELECT 1 FROM trash_rows").get()) return read();
  const references = referencesIn(sqlite);
  try {
    for (const { sqlName } of TRASHABLE) {
      const links = references.filter(({ table, part }) => table === sqlName && !part);
      sqlite.exec(`CREATE TEMP VIEW "${sqlName}" AS ${withTrashedRows(sqlite, sqlName, links)}`);
    }
    return read();
  } finally {
    for (const { sqlName } of TRASHABLE) sqlite.exec(`DROP VIEW IF EXISTS temp."${sqlName}"`);
  }
}
