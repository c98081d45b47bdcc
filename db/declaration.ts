import type { SQL } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";

export type Noun = { one: string; many?: string };

/** Other people's rows that only name the address. They are not exported, and erasing takes the address out. */
export type Mention = { column: SQLiteColumn; erased: Record<string, unknown> };

/** The rows of one table that belong to the person with an address. */
export type PersonalRows = {
  rows: (email: string) => SQL | undefined;
  /** Their key in an export. */
  exportAs: string;
  /** Rows are deleted, or are kept with these values, or stand in the way with this sentence. */
  erase: "delete" | { keepWith: Record<string, unknown> } | { refuse: string };
  /** Those of the rows that other people depend on. They are exported, and erasing leaves them. */
  shared?: (email: string) => SQL;
  mentions?: Mention[];
};

/** Rows that are exported inside their parent's, under `exportInside`, and are deleted with it. */
export type PersonalParts = {
  parent: SQLiteTable;
  parentId: SQLiteColumn;
  exportInside: string;
  mentions?: Mention[];
};

/** A table that says which images each row of another shows. */
export type ImageIndex = { hash: SQLiteColumn; rowId: SQLiteColumn };

/**
 * What restoring does with a unique value that another row has taken meanwhile: it gets the next free number,
 * is left blank, refuses, or sends that other row to the trash.
 */
export type WhenTaken = "number" | "clear" | "refuse" | "replace";

export type Trashing = {
  /** For each unique column, by its name in the database. */
  whenTaken?: Record<string, WhenTaken>;
  /** How many records move at a time, for those that are larger than most. */
  batch?: number;
  /** By this column another table's rows belong to a record, and are too many to move. They stay until it goes for good. */
  staying?: SQLiteColumn;
};

/** All that the rest of the program has to know of a table. See `TABLES`. */
export type Declaration = Noun & {
  table: SQLiteTable;
  /** Whether a public page reads it. If so, each write empties the page cache. */
  public: boolean;
  /** Null promises that it holds nothing about a person but what is erased with them. A part that someone wrote is both. */
  personal: PersonalRows | PersonalParts | (PersonalRows & PersonalParts) | null;
  /** Columns that no export holds: credentials, and the program's own bookkeeping. */
  unexported?: SQLiteColumn[];
  /** What names a row in the log, in the trash and on the Media page. The log looks a person's up, and never stores it. */
  title?: SQLiteColumn | SQL;
  /** Deleted rows go to the trash, by themselves or with the record that they are part of. Without it they go for good. */
  trash?: Trashing;
  /** What its sample rows are called. A table with a `sample` column needs it. */
  sample?: Noun;
  /** The file that each row stands for, and its folder. A row may have none. */
  file?: { folder: "uploads" | "privateFiles"; name: SQLiteColumn };
  /** Columns that may show library images, or an index of them for a table too long to read through. */
  images?: SQLiteColumn[] | ImageIndex;
  /** Mail can be about a row or addressed to it. Unsent mail goes with the row, and follows its `email`. Its `mailedAt` is set as mail about it goes. */
  mailed?: true;
  /** Mail about a row is a copy of it, and so goes with it even once it is sent. */
  copiedInMail?: true;
};
