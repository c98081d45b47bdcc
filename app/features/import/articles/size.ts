import { LIMITS, MEGABYTE } from "~/platform/limits";
import { Refusal } from "~/platform/refusal";
import { requireShortBlocks } from "~/platform/text/block-spans.server";
import { DEEPEST_PARSED, findOutermost } from "~/platform/text/html-parts.server";
import { atOnce } from "~/platform/time/turns.server";

/** Each takes up to a kilobyte while it is converted, and a text within the limit has far fewer. */
const MOST_PARTS = 200_000;

const tooLarge = (): Refusal =>
  new Refusal("too-large", `Its text is over the limit of ${LIMITS.articleBytes / MEGABYTE} MB`);

/** Refuses markup with too many tags, shortcodes, widgets and lines, before it is taken apart. */
export function requireFewParts(markup: string): void {
  if (markup.length > MOST_PARTS && markup.split(/[<[{\n]/, MOST_PARTS).length === MOST_PARTS)
    throw tooLarge();
}

/** Leaves room for scripts and the like, which the conversion drops. */
const MOST_TEXT = 2 * LIMITS.articleBytes;

/** Refuses markup with far too much text between its tags and shortcodes, before that is copied again and again. */
export function requireShortText(markup: string): void {
  let text = markup.length;
  if (text > MOST_TEXT) for (const [tag] of markup.matchAll(/<[^<>]*>|\[[^[\]<]*\]/g)) text -= tag.length;
  if (text > MOST_TEXT) throw tooLarge();
}

/** Refuses HTML that would take long or much memory to convert, only to be refused then. */
export function requireConvertible(html: string): void {
  requireFewParts(html);
  requireShortText(html);
  atOnce(findOutermost(html, () => {}, DEEPEST_PARSED));
}

/** Refuses what saving it would, which must not stop the whole import. */
export function requireStorable(content: string): void {
  if (Buffer.byteLength(content) > LIMITS.articleBytes) throw tooLarge();
  atOnce(findOutermost(content, () => {}));
  requireShortBlocks(content);
}
