import { TZDate } from "@date-fns/tz";

// A "day" is a calendar day written YYYY-MM-DD. It has no zone until one is given.

function midnight(day: string, timeZone: string, daysLater: number): Date {
  const [year = 0, month = 1, date = 1] = day.split("-").map(Number);
  return new Date(new TZDate(year, month - 1, date + daysLater, timeZone).getTime());
}

export function startOfDay(day: string, timeZone: string): Date {
  return midnight(day, timeZone, 0);
}

/** The first moment that is no longer `day`. */
export function dayAfter(day: string, timeZone: string): Date {
  return midnight(day, timeZone, 1);
}

export function dayOf(moment: Date, timeZone: string): string {
  return new TZDate(moment, timeZone).toISOString().slice(0, 10);
}

export function addDays(day: string, days: number): string {
  return dayOf(midnight(day, "UTC", days), "UTC");
}

export function isTimeZone(name: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone: name }));
  } catch {
    return false;
  }
}
