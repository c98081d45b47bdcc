import { LANGUAGES } from "~/platform/language/catalogues.server";
import { languageChoices } from "~/platform/language/choices";
import { LOCALES } from "~/platform/language/locales";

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

/** Intl lists these under the names that they once had. */
const RENAMED_CITIES: Record<string, string> = {
  Asmera: "Asmara",
  Calcutta: "Kolkata",
  Faeroe: "Faroe",
  Godthab: "Nuuk",
  Katmandu: "Kathmandu",
  Kiev: "Kyiv",
  Rangoon: "Yangon",
  Saigon: "Ho Chi Minh",
};

/** Setup accepts names for a zone that Intl does not list, and a menu without the stored one would change it. */
export function timeZoneChoices(stored = "UTC"): Choice[] {
  const labelOf = (zone: string): string =>
    zone.replace(/\w+$/, (city) => RENAMED_CITIES[city] ?? city).replaceAll("_", " ");
  const listed = Intl.supportedValuesOf("timeZone").sort((one, other) =>
    labelOf(one).localeCompare(labelOf(other)),
  );
  return [...new Set(["UTC", ...listed, stored])].map((value) => ({ value, label: labelOf(value) }));
}

export function regionChoices(storedZone: string): RegionChoices {
  return {
    languages: languageChoices(LANGUAGES),
    locales: languageChoices(LOCALES),
    currencies: currencyChoices(),
    timeZones: timeZoneChoices(storedZone),
  };
}
