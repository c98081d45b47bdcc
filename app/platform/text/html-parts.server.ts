import { type Handler, Parser } from "htmlparser2";
import { LIMITS } from "../limits";
import { Refusal } from "../refusal";
import type { Steps } from "../time/turns.server";
import { isBlockKind } from "./blocks";

const STEP_LENGTH = 16_384;

/** `Parser.end`, in steps. */
export function* parseInSteps(parser: Parser, html: string): Steps<void> {
  for (let start = 0; start < html.length; start += STEP_LENGTH) {
    parser.write(html.slice(start, start + STEP_LENGTH));
    yield;
  }
  parser.end();
}

/** An element that stands in no other. */
export type Outermost = { name: string; start: number; end: number };

/** For markup on its way to being flattened, such as a page builder's. */
export const DEEPEST_PARSED = 10 * LIMITS.htmlDepth;

export const tooDeep = (): Refusal =>
  new Refusal("invalid", "Its markup is nested too deeply", {
    field: "content",
    advice: `The limit is ${LIMITS.htmlDepth} levels.`,
  });

const tooManyBlocks = (): Refusal =>
  new Refusal("invalid", `A text may have at most ${LIMITS.blocks} blocks`, { field: "content" });

/**
 * Is shown each tag, and stops at the first past a limit: the parser's time grows with the square of the depth,
 * and every block is drawn anew for every reader.
 */
function limitKeeper(deepest: number): (depth: number, attributes: Record<string, string>) => void {
  let blocks = 0;
  return (depth, attributes) => {
    if (depth > deepest) throw tooDeep();
    // Other editors mark each of their paragraphs with the same attribute.
    if (isBlockKind(attributes["data-block"] ?? "") && ++blocks > LIMITS.blocks) throw tooManyBlocks();
  };
}

/** Tells `found` of each outermost element, within the limits. */
export function* findOutermost(
  html: string,
  found: (element: Outermost) => void,
  deepest = LIMITS.htmlDepth,
): Steps<void> {
  const keepLimits = limitKeeper(deepest);
  let [depth, start] = [0, 0];
  const handler: Partial<Handler> = {
    onopentag(_name, attributes) {
      if (depth++ === 0) start = parser.startIndex;
      keepLimits(depth, attributes);
    },
    onclosetag(name, isImplied) {
      if (--depth > 0) return;
      const isEndedByNext = isImplied && parser.startIndex > start;
      found({ name, start, end: isEndedByNext ? parser.startIndex : html.indexOf(">", parser.endIndex) + 1 });
    },
  };
  const parser = new Parser(handler);
  yield* parseInSteps(parser, html);
}

const PIECE_LENGTH = 8192;

/** Where a text within the limits can be cut into pieces, which is always before a tag. */
export function* findCuts(html: string): Steps<number[]> {
  const keepLimits = limitKeeper(LIMITS.htmlDepth);
  const cuts: number[] = [];
  let depth = 0;
  const parser: Parser = new Parser({
    onopentag(_name, attributes, isImplied) {
      keepLimits(++depth, attributes);
      if (!isImplied && parser.startIndex > (cuts.at(-1) ?? 0) + PIECE_LENGTH)
        cuts.push(html.indexOf("<", parser.startIndex));
    },
    onclosetag: () => depth--,
  });
  yield* parseInSteps(parser, html);
  return cuts;
}
