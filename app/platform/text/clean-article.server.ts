import type { Steps } from "../time/turns.server";
import { requireShortBlocks } from "./block-spans.server";
import { escapeHtml } from "./escape-html";
import {
  BLOCK_TAGS,
  INLINE_TAGS,
  isHtml,
  plainTextInSteps,
  sanitizeHtml,
  sanitizePiece,
} from "./html.server";
import { findCuts, findOutermost } from "./html-parts.server";
import { searchableInSteps } from "./searchable.server";

const HOLDS_BLOCK = new RegExp(`<(?:${BLOCK_TAGS.join("|")})[ >]`);

const PARAGRAPH_BREAK = "\0";

function asParagraphs(loose: string): string {
  if (/^(\s|\0|<br \/>|<img [^>]*>)*$/.test(loose)) return loose.replaceAll(PARAGRAPH_BREAK, "\n\n");
  const parts = loose
    .split(PARAGRAPH_BREAK)
    .map((part) => part.trim())
    .filter(Boolean);
  return parts.map((part) => `<p>${part.replaceAll("\n", "<br />")}</p>`).join("\n");
}

/** Puts the text that lies between the blocks of sanitised HTML into paragraphs, a new one after each blank line. */
function* wrapLooseText(html: string): Steps<string> {
  const wrapped: string[] = [];
  let [loose, done] = ["", 0];
  const takeTextUpTo = (position: number): void => {
    // Where the sanitiser's parser nests what ours does not, the last element's closing tags are left over.
    const [leftOver = ""] = /^(?:<\/\w+>)*/.exec(html.slice(done, position)) ?? [];
    if (loose) loose += leftOver;
    else wrapped.push(leftOver);
    loose += html.slice(done + leftOver.length, position).replace(/\n[ \t]*\n\s*/g, PARAGRAPH_BREAK);
  };
  yield* findOutermost(html, ({ name, start, end }) => {
    takeTextUpTo(start);
    const source = html.slice(start, end);
    done = end;
    if (INLINE_TAGS.includes(name) && !HOLDS_BLOCK.test(source)) loose += source;
    else {
      wrapped.push(asParagraphs(loose), source);
      loose = "";
    }
  });
  takeTextUpTo(html.length);
  return wrapped.join("") + asParagraphs(loose);
}

/** Puts two sanitised pieces together again: the first ends by closing the tags that the second reopens. */
function mended(before: string, opening: string, after: string): [before: string, after: string] {
  if (!opening) return [before, after];
  const [, opens = "", closes = ""] = /^(.*?)(<\/.*)?$/.exec(sanitizeHtml(opening)) ?? [];
  if (!before.endsWith(closes) || !after.startsWith(opens)) return [before, after];
  return [before.slice(0, before.length - closes.length), after.slice(opens.length)];
}

/** The sanitiser cannot pause, so it gets a piece at a time. */
function* sanitizeInSteps(html: string): Steps<string> {
  const pieces: string[] = [];
  let [start, opening] = [0, ""];
  const add = (safe: string): number => pieces.push(...mended(pieces.pop() ?? "", opening, safe));
  for (const cut of yield* findCuts(html)) {
    // A tag's name can be of any length, and must not be repeated for less text than it takes.
    if (cut - start < opening.length) continue;
    const { safe, leftOpen } = sanitizePiece(opening + html.slice(start, cut));
    add(safe);
    [start, opening] = [cut, leftOpen];
    yield;
  }
  add(sanitizeHtml(opening + html.slice(start)));
  return pieces.join("");
}

/** `words` is its plain text, and `searchable` that in the spelling of the search index. */
export type ArticleWords = { words: string; searchable: string };

export function* wordsInSteps(html: string): Steps<ArticleWords> {
  const words = yield* plainTextInSteps(html);
  return { words, searchable: yield* searchableInSteps(words) };
}

export type CleanArticle = ArticleWords & { html: string };

/** Safe HTML from what a writer sent: an editor's HTML, plain text, or a mix of both from a textarea. */
export function* cleanArticleInSteps(written: string): Steps<CleanArticle> {
  const text = written.replace(/\r\n?/g, "\n").replaceAll("\0", "");
  const safe = yield* sanitizeInSteps(isHtml(text) ? text : escapeHtml(text));
  const html = (yield* wrapLooseText(safe)).trim();
  requireShortBlocks(html);
  return { html, ...(yield* wordsInSteps(html)) };
}
