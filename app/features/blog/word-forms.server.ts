import { stemmer as french } from "@orama/stemmers/french";
import { stemmer as german } from "@orama/stemmers/german";
import { stemmer as spanish } from "@orama/stemmers/spanish";
import { sql } from "drizzle-orm";
import { stem as english } from "porter2";
import type { App } from "~/platform/app.server";
import { prepared } from "~/platform/database/prepared.server";

// The index holds words as they were written, and a search asks it for the other forms of each of its own.
// So the index is the same in every language.

/** Snowball's, with the endings that they miss: the index has no accents, and German has Kundinnen and Workshops. */
const STEMMERS: Partial<Record<string, (word: string) => string>> = {
  en: english,
  de: (word) => german(word.replace(/(?<=(?:er|or|nd|t|leg|ef)in)nen$|(?<=p)s$/, "")),
  fr: (word) => french(word.replace(/ee(?=s?$)/, "ée").replace(/iere(?=s?$)/, "ière")),
  es: (word) => spanish(word.replace(/(?<=[au]ci)on$/, "ón")),
};

/** A shorter stem would tie "using" to "us". */
const SHORTEST_STEM = 3;
const MOST_COMPARED = 100;
const MOST_FORMS = 8;

/** Hops from word to word: `post_words` has a row for every place where one stands. */
const firstWordFrom = prepared((db) =>
  db
    .select({ word: sql<string>`term` })
    .from(sql`post_words`)
    .where(sql`term >= ${sql.placeholder("from")}`)
    .limit(1),
);

function* wordsStarting(app: App, start: string): Generator<string> {
  let from = start;
  for (let compared = 0; compared < MOST_COMPARED; compared++) {
    const word = firstWordFrom(app).get({ from })?.word;
    if (!word?.startsWith(start)) return;
    yield word;
    from = `${word} `;
  }
}

/** The words in posts that have the stem of this one, but for those that merely go on from it. */
export function otherForms(app: App, language: string, word: string): string[] {
  const stemOf = STEMMERS[language];
  if (!stemOf || !/^[a-z]+$/.test(word)) return [];
  const stem = stemOf(word);
  if (stem.length < SHORTEST_STEM) return [];
  // A stem's last letter may be in no form: "strategi" of "strategy", "price" of "pricing".
  // The whole stem goes first, since the shorter start may begin too many other words.
  const starts = new Set([stem, stem.slice(0, Math.max(SHORTEST_STEM, stem.length - 1))]);
  return [...new Set([...starts].flatMap((start) => [...wordsStarting(app, start)]))]
    .filter((other) => !other.startsWith(word) && stemOf(other) === stem)
    .slice(0, MOST_FORMS);
}
