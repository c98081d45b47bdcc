import { DAY } from "~/platform/time/clock";
import { dayOf, startOfDay } from "~/platform/time/days";
import { parseMoment } from "./moments";

// A list that has been through a spreadsheet has its dates in the form of the owner's country.

export type DayOrder = "day first" | "month first";

const YEAR_LAST = /^(\d\d?)([/.-])(\d\d?)\2(\d{4}|\d\d)(?:,? +(.+))?$/;
const CLOCK = /^(\d\d?)(:\d\d(?::\d\d)?) *([ap])m$/i;
const NAMED_MONTH = /^(?=.*\b\d{4}\b)(?=.*\b\d\d?\b).*\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/i;
/** On the clock, as the fraction of a spreadsheet's day, or as seconds since 1970. */
const HAS_TIME = /:|^\d{5}[.,]|^\d{9}/;
/** Spreadsheets count days from here. */
const SERIAL_EPOCH = Date.UTC(1899, 11, 30);

/** The order that a date such as 25/12/2020 proves its whole column to have. */
export function orderShownBy(text: string): DayOrder | undefined {
  const [, first, sign, second] = YEAR_LAST.exec(text) ?? [];
  if (Number(second) > 12) return "month first";
  return Number(first) > 12 || sign === "." ? "day first" : undefined;
}

function onTwentyFourHours(time: string): string {
  return time.replace(
    CLOCK,
    (_whole, hour, rest, half) => `${(Number(hour) % 12) + (/p/i.test(half) ? 12 : 0)}${rest}`,
  );
}

function parseInUtc(text: string, order: DayOrder | undefined): Date | undefined {
  if (/^[3-6]\d{4}([.,]\d+)?$/.test(text))
    return new Date(SERIAL_EPOCH + Math.round(Number(text.replace(",", ".")) * DAY));
  if (NAMED_MONTH.test(text))
    return parseMoment(String(Date.parse(/GMT|UTC|[+-]\d{4}$/.test(text) ? text : `${text} UTC`)));
  const [, first, , second, year, time = ""] = YEAR_LAST.exec(text) ?? [];
  if (!year) return parseMoment(text);
  if (!order && first !== second) return undefined;
  const [day, month] = order === "month first" ? [second, first] : [first, second];
  return parseMoment(`${year.padStart(4, "20")}-${month}-${day} ${onTwentyFourHours(time)}`);
}

/** Nothing, rather than a guess, when the date needs an `order` and none is known. A bare day begins in `timeZone`. */
export function parseListDate(text: string, order: DayOrder | undefined, timeZone: string): Date | undefined {
  const moment = parseInUtc(text, order);
  return moment && !HAS_TIME.test(text) ? startOfDay(dayOf(moment, "UTC"), timeZone) : moment;
}

/** The calendar day as it is written, whatever time follows it. */
export function parseListDay(text: string, order: DayOrder | undefined): string | undefined {
  const moment = parseInUtc(text.replace(/(?:T|,? +)\d\d?:.*/, ""), order) ?? parseInUtc(text, order);
  return moment && dayOf(moment, "UTC");
}
