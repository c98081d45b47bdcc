import { KILOBYTE, LIMITS } from "../limits";
import { Refusal } from "../refusal";

export type BlockSpan = { start: number; end: number; isOutermost: boolean };

/** Where each block starts and ends, inner ones first. The sanitiser wrote every tag, so their form is known. */
export function* blockSpans(html: string): Iterable<BlockSpan> {
  // The starts of the divs that are open, from the outermost block on. A plain one has none.
  const open: (number | undefined)[] = [];
  for (const { 0: tag, index } of html.matchAll(/<div[^>]*>|<\/div>/g)) {
    if (tag === "</div>") {
      const start = open.pop();
      if (start !== undefined) yield { start, end: index + tag.length, isOutermost: open.length === 0 };
    } else if (tag.includes(' data-block="')) open.push(index);
    else if (open.length > 0) open.push(undefined);
  }
}

/** Each block is parsed in one go for every reader, and an inner one is gone through again with each around it. */
export function requireShortBlocks(html: string): void {
  let bytes = 0;
  for (const { start, end } of blockSpans(html)) {
    bytes += Buffer.byteLength(html.slice(start, end));
    if (bytes > LIMITS.blockBytes)
      throw new Refusal("invalid", `Its blocks hold more than ${LIMITS.blockBytes / KILOBYTE} KB together`, {
        field: "content",
        advice: "Move long passages out of them. In HTML, look for a block that lacks its </div>.",
      });
  }
}
