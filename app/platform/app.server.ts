import { LRUCache } from "lru-cache";
import { connect, type Database, writeTransaction } from "~db/connect";
import { MIGRATIONS } from "~db/migrations";
import type { Config } from "./config.server";
import { type DataFolder, dataFolderAt, prepareDataFolder } from "./data-folder/data-folder.server";
import { finishSwap, isSwapUnfinished } from "./data-folder/data-swap.server";
import { type FolderLock, shareFolderLock } from "./data-folder/folder-lock.server";
import { drawOnReserve, fillReserve } from "./data-folder/reserve.server";
import { bringUpToDate } from "./data-folder/upgrade.server";
import { createLog, type Log } from "./log.server";
import { createPacer, type Pacer } from "./mail/pacer";
import { errorCode, Refusal } from "./refusal";
import { adoptKeyFile, type Keys, loadKeys } from "./security/signing-key.server";
import type { CleanArticle } from "./text/clean-article.server";
import { type Clock, HOUR, MINUTE, systemClock } from "./time/clock";
import { createVisitBook, type VisitBook } from "./visit-book.server";

/** Everything that a feature may touch. Nothing else holds state, so a test can build its own. */
export type App = {
  db: Database;
  config: Config;
  clock: Clock;
  files: DataFolder;
  /** Keeps a restore or an upgrade away while this process has the data open. */
  folderLock: FolderLock;
  log: Log;
  keys: Keys;
  /** Holds all outgoing mail, together, to MAIL_RATE. */
  mailPacer: Pacer;
  /** The form that each signed-in person sent last: see http/repeats.server.ts. */
  lastForms: Map<string, { fingerprint: string; redirect: Promise<Response | undefined> }>;
  /** The filters and page with which each session left each list: see http/list-left.server.ts. */
  listsLeft: LRUCache<string, string>;
  /** What was typed in one form when another was sent without JavaScript: see http/carried-text.server.ts. */
  carriedText: LRUCache<string, Record<string, string>>;
  /** Texts that are about to be saved: see articles/cleaning.server.ts. */
  cleanedAhead: LRUCache<string, CleanArticle | Refusal>;
  /** See media/rendering.server.ts. */
  pictureQueue: { last: Promise<void> };
  /** Link previews and icons, as they were last made: see site/renditions.server.ts. */
  renditions: LRUCache<string, Promise<Buffer>>;
  /** Password checks that are under way: see accounts/sign-in.server.ts. */
  lastInLine: Map<string, Promise<unknown>>;
  /** Counts the sign-in attempts that a full disk could not: see accounts/attempts.server.ts. */
  unstoredAttempts: LRUCache<string, number>;
  visits: VisitBook;
};

type Options = {
  /** Fills a new database, in the transaction that creates it. */
  populate: (app: App) => void;
  /** Runs before the database is opened or upgraded, both of which need room. */
  makeRoom?: (files: DataFolder) => void;
  clock?: Clock;
  migrations?: readonly string[];
};

function explained(files: DataFolder, error: unknown): unknown {
  if (!/^SQLITE_(CORRUPT|NOTADB)/.test(errorCode(error))) return error;
  return new Refusal(
    "unavailable",
    `The database ${files.database} is damaged; restore a backup with \`shingle restore FILE --force\`.`,
  );
}

/** So that a restart on a full disk still serves pages. */
function connectOnAnyDisk(files: DataFolder): Database {
  try {
    return connect(files.database);
  } catch (error) {
    if (!/^SQLITE_(FULL|IOERR)/.test(errorCode(error))) throw error;
    drawOnReserve(files);
    return connect(files.database);
  }
}

export function openApp(
  config: Config,
  { populate, makeRoom, clock = systemClock, migrations = MIGRATIONS }: Options,
): App {
  const files = dataFolderAt(config.dataDir);
  const folderLock = shareFolderLock(files);
  let db: Database | undefined;
  try {
    if (isSwapUnfinished(files))
      folderLock.alone("an interrupted restore is finished", () => finishSwap(files, clock.now()));
    prepareDataFolder(files);
    makeRoom?.(files);
    db = connectOnAnyDisk(files);
    const app: App = {
      db,
      config,
      clock,
      files,
      folderLock,
      log: createLog(config.logLevel),
      // Loaded below, once the database has its tables.
      keys: { current: Buffer.alloc(0), all: [] },
      mailPacer: createPacer(config.mailRate),
      lastForms: new Map(),
      listsLeft: new LRUCache({ max: 1_000 }),
      carriedText: new LRUCache({ max: 50, ttl: HOUR }),
      cleanedAhead: new LRUCache({ max: 2, ttl: MINUTE, ttlAutopurge: true }),
      pictureQueue: { last: Promise.resolve() },
      renditions: new LRUCache({ max: 30 }),
      lastInLine: new Map(),
      unstoredAttempts: new LRUCache({ max: 10_000 }),
      visits: createVisitBook(),
    };
    bringUpToDate(app, migrations, () => {
      adoptKeyFile(app);
      loadKeys(app);
      populate(app);
    });
    loadKeys(app);
    fillReserve(files);
    return app;
  } catch (error) {
    db?.$client.close();
    folderLock.release();
    throw explained(files, error);
  }
}

export function closeApp(app: App): void {
  app.db.$client.close();
  app.folderLock.release();
}

/**
 * Runs `work` all or nothing; an inner call becomes a savepoint. There is one connection, so `app.db`
 * is the transaction. The write lock is taken first, because SQLite will not wait to upgrade a read.
 */
export function transaction<Result>(app: App, work: () => Result): Result {
  return writeTransaction(app.db.$client, work);
}

/** Runs `work` and undoes it, to learn of a refusal before a step that no transaction can take back. */
export function rehearse(app: App, work: () => unknown): void {
  app.db.$client.exec("BEGIN IMMEDIATE");
  try {
    work();
  } finally {
    // A full disk ends the transaction by itself.
    if (app.db.$client.inTransaction) app.db.$client.exec("ROLLBACK");
  }
}

export function absoluteUrl(app: App, path: string): string {
  return new URL(path, app.config.publicUrl).href;
}
