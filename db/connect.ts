import { TZDate } from "@date-fns/tz";
import Sqlite from "better-sqlite3";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";
import { normalEmail } from "./email-spelling";
import { searchSpelling } from "./search-spelling";
import { slugify } from "./slug-spelling";

export type Database = BetterSQLite3Database & { $client: Sqlite.Database };

/** SQLite waits for a lock on the thread that also serves pages, so the wait is short. */
const LOCK_WAIT_MS = 1500;

/** Once one wait has run out. A queue of writers must not stop the pages for that long each. */
const REPEATED_WAIT_MS = 100;

function configure(sqlite: Sqlite.Database): void {
  sqlite.pragma("journal_mode = WAL");
  // The journal grows while a backup reads, and would otherwise never shrink.
  sqlite.pragma("journal_size_limit = 16777216");
  sqlite.pragma("synchronous = FULL");
  sqlite.pragma("foreign_keys = ON");
  // Wiped tokens and erased people must not linger in free pages.
  sqlite.pragma("secure_delete = ON");
  // A large sort would otherwise spill into a file outside the data folder.
  sqlite.pragma("temp_store = MEMORY");
  // In KB. The driver's 16 MB would hold a second copy of what the system has cached already.
  sqlite.pragma("cache_size = -2000");
  // SQLite's own lower() and LIKE know only ASCII.
  sqlite.function("unicode_lower", { deterministic: true }, (value) =>
    typeof value === "string" ? value.toLowerCase() : null,
  );
  sqlite.function("search_spelling", { deterministic: true }, (value) => searchSpelling(String(value)));
  sqlite.function("normal_email", { deterministic: true }, (value) =>
    typeof value === "string" ? normalEmail(value) : null,
  );
  sqlite.function("day_in", { deterministic: true }, (moment, timeZone) =>
    new TZDate(Number(moment), String(timeZone)).toISOString().slice(0, 10),
  );
  sqlite.function("slugify", { deterministic: true }, (value) => slugify(String(value)));
}

export function connect(file: string): Database {
  const sqlite = new Sqlite(file, { timeout: LOCK_WAIT_MS });
  try {
    configure(sqlite);
    // The first read creates the journal's index, so a disk without room for it is noticed here.
    sqlite.pragma("user_version");
  } catch (error) {
    sqlite.close();
    throw error;
  }
  return drizzle(sqlite, { casing: "snake_case" });
}

export function writeTransaction<Result>(sqlite: Sqlite.Database, work: () => Result): Result {
  const run = sqlite.transaction(work);
  if (sqlite.inTransaction) return run();
  let wait = LOCK_WAIT_MS;
  try {
    return run.immediate();
  } catch (error) {
    if (error instanceof Error && "code" in error && error.code === "SQLITE_BUSY") wait = REPEATED_WAIT_MS;
    throw error;
  } finally {
    sqlite.exec(`PRAGMA busy_timeout = ${wait}`);
  }
}

/** Counts what is still in the journal too, which the size of the file does not. */
export function databaseBytes({ $client }: Database): number {
  return Number(
    $client.prepare("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").pluck().get(),
  );
}
