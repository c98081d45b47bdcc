import PO from "pofile";
import files from "~/locales";
import { remembered } from "../remembered";
import { msg } from "./phrase";

/** English is in the code. Every other language is one file in app/locales. */
export const LANGUAGES: string[] = [
  "en",
  ...Object.keys(files).flatMap((name) => /([a-z]+)\.po$/.exec(name)?.[1] ?? []),
];

/** `text` is blank and `sources` are given in the template, and the other way round in a translation. */
export type Entry = { text: string; sources: string[] };

export function readCatalogue(content: string): Map<string, Entry> {
  return new Map(
    PO.parse(content)
      .items.filter(({ obsolete }) => !obsolete)
      .map(({ msgid, msgctxt, msgstr: [text = ""], references }) => [
        msg(msgid, msgctxt),
        { text, sources: references },
      ]),
  );
}

/** A site reads only the files that it needs, once. */
const catalogueIn = remembered((file: string) => readCatalogue(files[`./${file}`] ?? ""));

/** Every message, with the files that it is written in. */
export function allMessages(): Map<string, Entry> {
  return catalogueIn("messages.pot");
}

export function translationOf(language: string, id: string): string | undefined {
  return catalogueIn(`${language}.po`).get(id)?.text || undefined;
}
