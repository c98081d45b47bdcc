import { BLOCK_TAGS } from "~/platform/text/html.server";
import { DEEPEST_PARSED, findOutermost, type Outermost } from "~/platform/text/html-parts.server";
import { inTurns, type Steps } from "~/platform/time/turns.server";

const PIECE_LENGTH = 32_768;

/** The converter cannot pause, so it gets a long text in pieces, cut between its outermost elements. */
function* inPieces(html: string, convert: (piece: string) => string): Steps<string> {
  const cuts = [0];
  function cutBefore({ name, start }: Outermost): void {
    if (BLOCK_TAGS.includes(name) && start > (cuts.at(-1) ?? 0) + PIECE_LENGTH) cuts.push(start);
  }
  // A drawn block can be nested deeper than a written text may be.
  yield* findOutermost(html, cutBefore, DEEPEST_PARSED);
  const pieces: string[] = [];
  for (const [position, start] of cuts.entries()) {
    pieces.push(convert(html.slice(start, cuts[position + 1])));
    yield;
  }
  return pieces.join("\n\n");
}

/** What a mail program shows that cannot show HTML. */
export async function emailText(html: string): Promise<string> {
  const { compile } = await import("html-to-text");
  const convert = compile({
    wordwrap: false,
    selectors: [
      { selector: "a", options: { hideLinkHrefIfSameAsText: true, linkBrackets: ["<", ">"] } },
      { selector: "img", format: "description" },
      { selector: "table", format: "dataTable" },
      { selector: "figcaption", format: "paragraph" },
    ],
    formatters: { description: (image, _walk, builder) => builder.addInline(image.attribs.alt ?? "") },
  });
  return inTurns(inPieces(html, convert));
}
