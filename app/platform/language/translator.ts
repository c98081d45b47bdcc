import type { MessageFormatElement } from "@formatjs/icu-messageformat-parser";
import { type Formats, type Formatters, formatToParts } from "intl-messageformat";
import type { ReactNode } from "react";
import { remembered } from "../remembered";
import { englishOf, type Phrase, type Sayable, type Values } from "./phrase";

/** A message as it is, or parsed if it has placeholders. Only the server has the parser. */
export type Compiled = string | MessageFormatElement[];

export type Translator = {
  (said: Sayable, values?: Values): string;
  /** For values that are elements. */
  parts: (said: Phrase) => ReactNode[];
  /** The language that it speaks, as `<html lang>` names it. */
  tag: string;
};

// Making a formatter costs far more than using one.
// Messages have no dates and no styles: those come ready written, in the site's locale.
const FORMATTERS = {
  getNumberFormat: remembered((tag: string) => new Intl.NumberFormat(tag)),
  getPluralRules: remembered((tag: string) => new Intl.PluralRules(tag)),
} as Formatters;

const isPhrase = (value: Values[string]): value is Phrase => Object.hasOwn(Object(value), "id");

/** A text that `find` does not know stays as it is. It is told whether the text has placeholders. */
export function createTranslator(
  tag: string,
  find: (id: string, hasValues: boolean) => Compiled | undefined,
): Translator {
  function parts({ id, values }: Phrase): ReactNode[] {
    const message = find(id, values !== undefined) ?? englishOf(id);
    if (typeof message === "string") return [message];
    const filled = Object.entries(values ?? {}).map(([name, value]) => [
      name,
      isPhrase(value) ? t(value) : value,
    ]);
    return formatToParts<ReactNode>(message, tag, FORMATTERS, {} as Formats, Object.fromEntries(filled)).map(
      ({ value }) => value,
    );
  }
  function t(said: Sayable, values?: Values): string {
    return parts(typeof said === "string" ? { id: said, values } : said).join("");
  }
  return Object.assign(t, { parts, tag });
}
