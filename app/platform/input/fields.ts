import * as z from "zod";
import { normalEmail } from "~db/email-spelling";
import { englishOf, msg, type Phrase, phrase, type Sayable } from "../language/phrase";
import { LIMITS } from "../limits";
import { isEmailAddress } from "../mail/address";
import { slugify } from "../text/slugs";
import { oneLine } from "../text/words";
import { complaint } from "./complaints";

// The parts of every schema. Each takes a form's text and JSON's own types alike, so one schema
// serves a page, the API and a command. Leave a field `.optional()` rather than giving it a default:
// an absent field then keeps its stored value in an update, and takes the column's default in an insert.
// Mark the label of a field that outsiders fill in with `msg`.

const isRequired = (label: string): Phrase => phrase("{field} is required", { field: { id: label } });

const INVALID_EMAIL = msg("Please enter a valid email address");

function string(label: string, required: Sayable = isRequired(label)): z.ZodString {
  return z.string({
    error: ({ input }) => (input === undefined ? complaint(required) : `${englishOf(label)} must be text`),
  });
}

const tooLong = (label: string, most: number) => ({
  error: () =>
    complaint(phrase("{field} must be at most {most, number} characters", { field: { id: label }, most })),
  abort: true,
});

export function tooShort(label: string, least: number): { error: () => string } {
  const said = phrase("{field} must be at least {least, number} characters", { field: { id: label }, least });
  return { error: () => complaint(said) };
}

/** One line of text, possibly empty. */
export function line(label: string, most = LIMITS.lineLength): z.ZodString {
  return string(label).overwrite(oneLine).max(most, tooLong(label, most));
}

export function requiredLine(label: string, required: Sayable = isRequired(label)): z.ZodString {
  return string(label, required)
    .overwrite(oneLine)
    .min(1, { error: () => complaint(required), abort: true })
    .max(LIMITS.lineLength, tooLong(label, LIMITS.lineLength));
}

/** Browsers send a line break as two characters but count it as one. */
const tidyText = (value: string): string => value.replace(/\r\n?/g, "\n").replaceAll("\0", "").trim();

/** Text of any number of lines, possibly empty. */
export function text(label: string, most = LIMITS.textLength): z.ZodString {
  return string(label).overwrite(tidyText).max(most, tooLong(label, most));
}

export function requiredText(
  label: string,
  required: Sayable = isRequired(label),
  most = LIMITS.textLength,
): z.ZodString {
  return string(label, required)
    .overwrite(tidyText)
    .min(1, { error: () => complaint(required), abort: true })
    .max(most, tooLong(label, most));
}

const WHOLE_NAME_IN_ONE_CHARACTER =
  /^[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]$/u;

export function personName(label: string): z.ZodString {
  return requiredLine(label).refine(
    (name) => Array.from(name).length >= 2 || WHOLE_NAME_IN_ONE_CHARACTER.test(name),
    tooShort(label, 2),
  );
}

/** In its normal form, so that equal addresses are equal strings. */
export function email(required: Sayable = isRequired(msg("Email"))): z.ZodString {
  return string("Email", required)
    .trim()
    .overwrite(normalEmail)
    .min(1, { error: () => complaint(required), abort: true })
    .max(LIMITS.emailLength, tooLong("Email", LIMITS.emailLength))
    .refine(isEmailAddress, INVALID_EMAIL);
}

/** An address, or blank text for none. */
export const optionalEmail = line("Email", LIMITS.emailLength)
  .overwrite(normalEmail)
  .refine((address) => address === "" || isEmailAddress(address), INVALID_EMAIL);

/** When blank, it is made from the title. */
export const slug = line("Slug")
  .refine((typed) => typed === "" || slugify(typed) !== "", "Slug must have a letter or a digit")
  .optional();

/** Taken exactly as typed. */
export function secret(label: string, required: Sayable = isRequired(label)): z.ZodString {
  return string(label, required)
    .min(1, { error: () => complaint(required), abort: true })
    .max(LIMITS.lineLength, tooLong(label, LIMITS.lineLength));
}

export function wholeNumber(label: string, least: number, most: number): z.ZodType<number> {
  const error = `${label} must be a whole number from ${least.toLocaleString("en-US")} to ${most.toLocaleString("en-US")}`;
  return z.preprocess(
    (value) => (typeof value === "string" && /^\s*-?\d+\s*$/.test(value) ? Number(value) : value),
    z.int(error).min(least, error).max(most, error),
  );
}

export function id(label = "Id"): z.ZodType<number> {
  const error = `${label} must be a whole number above 0`;
  return z.preprocess(
    (value) => (typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value),
    z.int(error).min(1, error),
  );
}

/** Zod checks every entry of a list before its length, and a body has room for half a million. */
const cutAfter = (most: number, sent: unknown): unknown =>
  Array.isArray(sent) ? sent.slice(0, most + 1) : sent;

/** A selection, as a list, as repeated fields or as "1,2,3". */
export const ids: z.ZodType<number[]> = z.preprocess(
  (value) => cutAfter(LIMITS.bulkIds, typeof value === "string" ? value.split(",").filter(Boolean) : value),
  z
    .array(id("Each of ids"), {
      error: ({ input }) =>
        input === undefined ? "Select at least one row" : "Ids must be a list of whole numbers",
    })
    .min(1, "Select at least one row")
    .max(LIMITS.bulkIds, `Select at most ${LIMITS.bulkIds.toLocaleString("en-US")} rows at a time`)
    .overwrite((list) => [...new Set(list)]),
);

const FLAG_WORDS = new Map<unknown, boolean>([
  ["true", true],
  ["on", true],
  ["false", false],
]);

/** Yes or no. A ticked checkbox sends "false" and then "true", so that an unticked one sends something. */
export function flag(label: string): z.ZodType<boolean> {
  return z.preprocess(
    (value) => FLAG_WORDS.get(Array.isArray(value) ? value.at(-1) : value) ?? value,
    z.boolean(`${label} must be true or false`),
  );
}

export function choice<const Value extends string>(
  label: string,
  values: readonly Value[],
): z.ZodType<Value> {
  return z.enum(values, `${label} must be one of ${values.join(", ")}`);
}

/** A number, or text such as "$12,500.50", which `amountToStore` reads in the site's locale. */
export function amount(label: string): z.ZodType<number | string> {
  return z.union([z.number(), line(label)], {
    error: ({ input }) => `${label} ${input === undefined ? "is required" : "must be a number"}`,
  });
}

/** A form names the currency that it showed, since the site's may have changed while it was open. */
export const currencyOfAmount = clearable(
  line("Currency").refine(
    (code) => Intl.supportedValuesOf("currency").includes(code),
    "Currency must be a code such as EUR",
  ),
).optional();

export function day(label: string): z.ZodType<string> {
  return z.iso.date(`${label} must be a date such as 2030-12-31`);
}

/** Lets a field be cleared: a form sends blank text for that, JSON sends null. */
export function clearable<Value>(field: z.ZodType<Value>): z.ZodType<Value | null> {
  return z.preprocess(
    (value) => (typeof value === "string" && value.trim() === "" ? null : value),
    field.nullable(),
  );
}

function isBlank(value: unknown): boolean {
  if (typeof value === "string") return value.trim() === "";
  return (
    typeof value === "object" &&
    value !== null &&
    Object.entries(value).every(([name, field]) => name === "id" || isBlank(field))
  );
}

/** Keeps a list's row in place when it is edited. A new row has none. */
export const rowId = clearable(id()).optional();

/** Ordered rows. A form sends blank text for none, and a row that was left wholly blank is dropped. */
export function list<Row>(label: string, row: z.ZodType<Row>, most = 100): z.ZodType<Row[]> {
  return z.preprocess(
    (value) => {
      const rows = value === "" ? [] : cutAfter(most, value);
      // Blank rows keep their places until the others are checked, so that a message finds its row.
      return Array.isArray(rows) ? rows.map((one) => (isBlank(one) ? undefined : one)) : rows;
    },
    z
      .array(row.optional(), `${label} must be a list`)
      .max(most, `${label} can have at most ${most} entries`)
      .transform((rows) => rows.filter((one) => one !== undefined)),
  );
}

/** The revision that a form was opened at. Callers that send none always overwrite. */
export const revision = id("Revision").optional();

/** The input of an action that takes none. */
export const nothing = z.object({});

export const selection = z.object({ ids });
