import { type SQL, sql } from "drizzle-orm";
import type { App } from "~/platform/app.server";
import { prepared } from "~/platform/database/prepared.server";
import { LANGUAGES } from "~/platform/language/catalogues.server";
import { readSettings } from "~/platform/settings.server";
import { searchable } from "~/platform/text/searchable.server";
import { posts } from "~db/schema";
import { otherForms } from "./word-forms.server";

/** Each costs a pass through all posts that have it. In Japanese, every character is one. */
const MOST_WORDS = 12;

/** Fewer letters start too many words. The last word, which may still be being typed, needs one less. */
const SHORTEST_START = 3;

/** Weighing a match reads every place where its words stand. */
const MOST_WEIGHED = 500;

/** `body` is `searchable` already, since a long one takes too long for a transaction. */
export function indexPost(
  app: App,
  post: { id: number; title: string; excerpt: string; author: string; tags: string[] },
  body: string,
): void {
  const summary = [post.excerpt, post.author, ...post.tags].join(" ");
  app.db.run(sql`
    INSERT OR REPLACE INTO post_search (rowid, title, summary, body)
    VALUES (${BigInt(post.id)}, ${searchable(post.title)}, ${searchable(summary)}, ${body})`);
}

/** What was typed between spaces, each as its words. Only letters and digits get through, so FTS5 sees no syntax. */
function phrasesOf(typed: string): string[] {
  const written = [...new Set(typed.split(/\s+/).map(searchable))].filter(Boolean);
  const phrases = written.slice(0, MOST_WORDS).map((phrase) => phrase.split(" "));
  // The longest gives way, so that each still narrows the search.
  for (let excess = phrases.flat().length - MOST_WORDS; excess > 0; excess--)
    phrases.reduce((longest, words) => (words.length > longest.length ? words : longest)).pop();
  return phrases.map((words) => words.join(" "));
}

/** Every phrase, as the start of one or, given a language, in another form. */
function matchExpression(app: App, phrases: string[], language?: string): string {
  const choices = phrases.map((phrase, position) => {
    const letters = phrase.length - phrase.lastIndexOf(" ") - 1;
    const isStart = letters >= SHORTEST_START - (position === phrases.length - 1 ? 1 : 0);
    const forms = language ? otherForms(app, language, phrase).map((form) => `"${form}"`) : [];
    return `(${[`"${phrase}"${isStart ? "*" : ""}`, ...forms].join(" OR ")})`;
  });
  return choices.join(" AND ");
}

function matchesBy(order: SQL): (app: App, expression: string) => number[] {
  const query = prepared((db) =>
    db
      .select({ id: sql<number>`rowid` })
      .from(sql`post_search`)
      .where(sql`post_search MATCH ${sql.placeholder("expression")}`)
      .orderBy(order),
  );
  return (app, expression) => query(app).values({ expression }).flat() as number[];
}

const newestMatches = matchesBy(sql`rowid DESC`);
const weighedMatches = matchesBy(sql`bm25(post_search, 10, 4, 1), rowid DESC`);

/** A title counts most. Among very many matches, nothing else does. */
function bestMatches(app: App, expression: string): number[] {
  const all = newestMatches(app, expression);
  if (all.length < 2) return all;
  if (all.length <= MOST_WEIGHED) return weighedMatches(app, expression);
  return [...newestMatches(app, `title: (${expression})`), ...all];
}

const postsStatingLanguage = prepared((db) =>
  db.select({ id: posts.id, tag: posts.language }).from(posts).where(sql`${posts.language} > ''`),
);

/** A post in another language than the site's is found by the forms of that too. */
function matchesInOtherLanguages(app: App, phrases: string[], language: string): number[] {
  const stating = postsStatingLanguage(app).all();
  return LANGUAGES.filter((other) => other !== language).flatMap((other) => {
    const own = new Set(
      stating.flatMap(({ id, tag }) => (tag.toLowerCase().split("-")[0] === other ? id : [])),
    );
    return own.size > 0
      ? newestMatches(app, matchExpression(app, phrases, other)).filter((id) => own.has(id))
      : [];
  });
}

/** The words as typed come before their other forms, which a stemmer can get wrong. */
function rankedMatches(app: App, asTyped: string, inAnyForm: string): number[] {
  const best = bestMatches(app, asTyped);
  if (inAnyForm === asTyped) return best;
  return [...best, ...(best.length > 0 ? newestMatches : bestMatches)(app, inAnyForm)];
}

/** The ids of matching posts, public or not. Putting the best first takes up to three times as long. */
export function searchPosts(app: App, typed: string, order: "best" | "any"): number[] {
  const phrases = phrasesOf(typed);
  if (phrases.length === 0) return [];
  const { language } = readSettings(app);
  const inAnyForm = matchExpression(app, phrases, language);
  const matches =
    order === "best"
      ? rankedMatches(app, matchExpression(app, phrases), inAnyForm)
      : newestMatches(app, inAnyForm);
  return [...new Set([...matches, ...matchesInOtherLanguages(app, phrases, language)])];
}
