import { LANGUAGES } from "~/platform/language/catalogues.server";
import { languageChoices } from "~/platform/language/choices";
import { LOCALES } from "~/platform/language/locales";
import { timeZones } from "~/platform/time/days";

type Choice = { value: string; label: string };

export type RegionChoices = Record<"languages" | "locales" | "currencies" | "timeZones", Choice[]>;

export function isCurrency(code: string): boolean {
  return Intl.supportedValuesOf("currency").includes(code);
}

function currencyChoices(): Choice[] {
  const names = new Intl.DisplayNames("en", { type: "currency" });
  return Intl.supportedValuesOf("currency").map((value) => ({
    value,
    label: `${value} – ${names.of(value)}`,
  }));
}

/** Setup accepts names for a zone that Intl does not list, and a menu without the stored one would change it. */
export function regionChoices(storedZone: string): RegionChoices {
  const zones = [...new Set([...timeZones(), storedZone])];
  return {
    languages: languageChoices(LANGUAGES),
    locales: languageChoices(LOCALES),
    currencies: currencyChoices(),
    timeZones: zones.map((value) => ({ value, label: value.replaceAll("_", " ") })),
  };
}
