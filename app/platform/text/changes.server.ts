import { diffArrays, diffWordsWithSpace } from "diff";
import { Parser } from "htmlparser2";
import type { Steps } from "../time/turns.server";

export type Mark = { text: string; change?: "removed" | "added" };

/** A stretch of text with its changes marked, or the number of unchanged paragraphs that are left out. */
export type Passage = Mark[] | number;

// Finding the smallest difference takes quadratic time. Past these limits a stretch is marked as replaced whole.
const BLOCK_LIMITS = { maxEditLength: 600, timeout: 100 };
const WORD_LIMITS = { maxEditLength: 300 };
const CHARACTERS_BY_WORD = 40_000;
const MOST_PAIRED = 50;
const LONGEST_STRETCH = 100_000;

/** Paragraphs, headings, list items and table rows, each with its markup. */
function blocksOf(html: string): string[] {
  return html
    .replace(/<\/(?:p|h\d|li|tr|pre|figure|dd|div)>|\n\r?\n/g, "$&\0")
    .split("\0")
    .map((block) => block.replaceAll("\r", "").trim())
    .filter(Boolean);
}

/** Nobody reads a change of this length word for word, and turning all of it into text would hold up the site. */
function joined(blocks: string[]): string {
  const html = blocks.join("\n");
  return html.length > LONGEST_STRETCH ? `${html.slice(0, LONGEST_STRETCH)} … (the rest is left out)` : html;
}

/** The words of each block on a line, with the addresses of its images and links. */
function readable(blocks: string[]): string {
  const links: (string | undefined)[] = [];
  let text = "";
  new Parser({
    onopentag(name, { src, alt, href, "data-block": block, "data-ref": id, "data-tag": ref = id }) {
      if (block) text += ` [Block: ${block}${ref ? ` ${ref}` : ""}] `;
      else if (name === "img") text += ` [Image${alt ? ` “${alt}”` : ""}: ${src}] `;
      else if (name === "a") links.push(href);
      else if (/^(br|t[dh]|figcaption)$/.test(name)) text += " ";
    },
    onclosetag(name) {
      const href = name === "a" && links.pop();
      if (href) text += ` (${href})`;
    },
    ontext(part) {
      text += part;
    },
  }).end(joined(blocks));
  return text.trim();
}

function replaced(before: string, after: string): Mark[] {
  const marks: Mark[] = [
    { text: before, change: "removed" },
    { text: after, change: "added" },
  ];
  return marks.filter(({ text }) => text);
}

export function compareWords(before: string, after: string): Mark[] {
  const short = before.length + after.length <= CHARACTERS_BY_WORD;
  const parts = before && after && short && diffWordsWithSpace(before, after, WORD_LIMITS);
  if (!parts) return replaced(before, after);

  const marks: Mark[] = [];
  let [from, to] = ["", ""];
  for (const [position, { value, added, removed }] of parts.entries()) {
    // A space between two changed words joins them, so that a phrase is marked as one.
    const joins = value === " " && position > 0 && position < parts.length - 1;
    if (added || removed || joins) {
      if (!added) from += value;
      if (!removed) to += value;
    } else {
      marks.push(...replaced(from, to), { text: value });
      [from, to] = ["", ""];
    }
  }
  return [...marks, ...replaced(from, to)];
}

/** The first and last paragraph of an unchanged stretch stay, where they stand next to a change. */
function shortened(blocks: string[], isFirst: boolean, isLast: boolean): Passage[] {
  const shown = (some: string[]): Passage[] => some.map((block) => [{ text: readable([block]) }]);
  const head = isFirst ? [] : blocks.slice(0, 1);
  const tail = isLast ? [] : blocks.slice(head.length).slice(-1);
  const hidden = blocks.length - head.length - tail.length;
  return [...shown(head), ...(hidden > 0 ? [hidden] : []), ...shown(tail)];
}

/** Compares by paragraph, and then by word within the paragraphs that differ. */
export function* compareHtml(before: string, after: string): Steps<Passage[]> {
  const old = blocksOf(before);
  yield;
  const present = blocksOf(after);
  yield;
  const parts = diffArrays(old, present, BLOCK_LIMITS) ?? [
    { value: old, removed: true, added: false },
    { value: present, removed: false, added: true },
  ];
  yield;
  let budget = CHARACTERS_BY_WORD;

  function marked(removed: string[], added: string[]): Mark[] {
    let [from, to] = [readable(removed), readable(added)];
    // Only the formatting differs, which the words alone would not show.
    if (from === to) [from, to] = [joined(removed), joined(added)];
    if (!from || !to || from.length + to.length > budget) return replaced(from, to);
    budget -= from.length + to.length;
    return compareWords(from, to);
  }

  function passagesOf({ value, added, removed }: (typeof parts)[number], position: number): Passage[] {
    const [previous, next] = [parts[position - 1], parts[position + 1]];
    if (!added && !removed) return shortened(value, !previous, !next);
    if (removed) return next?.added ? [] : [marked(value, [])];
    const gone = previous?.removed ? previous.value : [];
    if (gone.length !== value.length || gone.length > MOST_PAIRED) return [marked(gone, value)];
    return value.map((block, index) => marked(gone.slice(index, index + 1), [block]));
  }

  const passages: Passage[] = [];
  for (const [position, part] of parts.entries()) {
    passages.push(...passagesOf(part, position));
    yield;
  }
  return passages;
}
