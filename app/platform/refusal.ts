import type * as z from "zod";
import { english } from "./language/compile.server";
import { msg, phrase, type Sayable } from "./language/phrase";
import { doesNotExist } from "./text/words";

export type RefusalKind =
  | "invalid"
  | "unauthorized"
  | "forbidden"
  | "not-found"
  | "conflict"
  | "too-large"
  | "rate-limited"
  | "unavailable";

export const CHOICES = ["replace", "restore", "keep-archived", "save-as-new"] as const;

export type Choice = (typeof CHOICES)[number];

type Details = {
  /** The input that the message belongs beside. */
  field?: string;
  /** A further sentence, kept apart where the API has promised the message word for word. */
  advice?: Sayable;
  retryAfterSeconds?: number;
  /** The record that stopped a save: its present revision, and its values as its form would send them. */
  theirs?: { revision: number; values: object };
  /** The ways on from a stopped save. A form shows a button for each. */
  choices?: Choice[];
};

/**
 * An expected "no", in a sentence meant for the person who asked. Pages show it on the form,
 * the API puts it in the envelope and commands print it. Any other error is a fault.
 * One that an outsider can meet is `said` with `msg` or `phrase`; its `message` is always English.
 */
export class Refusal extends Error {
  constructor(
    readonly kind: RefusalKind,
    readonly said: Sayable,
    readonly details: Details = {},
  ) {
    super(english(said));
  }
}

/** Said to an outsider in place of whatever has no message of its own. */
export const GONE = msg("That does not exist, or no longer does.");

export function notFound(noun: string): Refusal {
  return new Refusal("not-found", doesNotExist(noun));
}

/** For someone who acted on what is no longer so. */
export function conflict(why: Sayable): Refusal {
  return new Refusal(
    "conflict",
    phrase("{why} Nothing was changed.", { why: typeof why === "string" ? { id: why } : why }),
  );
}

/** Passes a looked-up value through, or refuses because there is none. */
export function found<Value>(value: Value | null | undefined, noun: string): Value {
  if (value === undefined || value === null) throw notFound(noun);
  return value;
}

/** Reads input that has no form to show messages on, such as a command's flags. Refuses with the first. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (!parsed.success) throw new Refusal("invalid", `${parsed.error.issues[0]?.message}.`);
  return parsed.data;
}

/** The `code` of a system or SQLite error, which Drizzle may have wrapped in one of its own. */
export function errorCode(error: unknown): string {
  if (!(error instanceof Error)) return "";
  return "code" in error && typeof error.code === "string" ? error.code : errorCode(error.cause);
}

const STORAGE_FAULTS: [RegExp, string][] = [
  [
    /^(SQLITE_FULL|ENOSPC|EDQUOT)/,
    msg("The server's disk is full, so nothing was saved. Please try again later."),
  ],
  [/^SQLITE_(BUSY|LOCKED)/, msg("The database is busy, so nothing was saved. Please try again in a moment.")],
  [
    /^(SQLITE_(IOERR|READONLY)|EROFS|EFBIG)/,
    msg("The server cannot write to its disk, so nothing was saved. Please try again later."),
  ],
];

/** The refusal that an error amounts to, if it is one or a storage fault that will pass. */
export function asRefusal(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  const message = STORAGE_FAULTS.find(([pattern]) => pattern.test(errorCode(error)))?.[1];
  return message ? new Refusal("unavailable", message) : undefined;
}

export function isStorageFault(error: unknown): boolean {
  return STORAGE_FAULTS.some(([pattern]) => pattern.test(errorCode(error)));
}
