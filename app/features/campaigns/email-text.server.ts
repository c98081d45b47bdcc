import type { FormatCallback } from "html-to-text";
import { Parser } from "htmlparser2";
import { KILOBYTE } from "~/platform/limits";
import { BLOCK_TAGS } from "~/platform/text/html.server";
import { parseInSteps } from "~/platform/text/html-parts.server";
import { inTurns, type Steps } from "~/platform/time/turns.server";

/** After how many KB a piece ends before a tag: the later, the more the cut would show, as in a list that starts again at 1. */
function pieceKilobytes(name: string, depth: number): number {
  if (!BLOCK_TAGS.includes(name)) return 192;
  if (depth === 0) return 32;
  return name === "tr" || name === "li" ? 128 : 160;
}

/** The converter cannot pause, so it gets a long text in pieces. */
function* inPieces(html: string, convert: (piece: string) => string): Steps<string> {
  const cuts = [0];
  let depth = 0;
  const parser: Parser = new Parser({
    onopentag(name) {
      if (parser.startIndex > (cuts.at(-1) ?? 0) + pieceKilobytes(name, depth++) * KILOBYTE)
        cuts.push(parser.startIndex);
    },
    onclosetag: () => depth--,
  });
  yield* parseInSteps(parser, html);
  const pieces: string[] = [];
  for (const [position, start] of cuts.entries()) {
    pieces.push(convert(html.slice(start, cuts[position + 1])));
    yield;
  }
  return pieces.join("\n\n");
}

/** The converter's own tables take time by the square of their rows, and by whatever span a cell claims. */
const row: FormatCallback = ({ children }, walk, builder) => {
  builder.openBlock({ leadingLineBreaks: 1 });
  for (const [position, cell] of children.filter(({ type }) => type === "tag").entries()) {
    if (position > 0) builder.addInline(" | ");
    walk(cell.children, builder);
  }
  builder.closeBlock({ trailingLineBreaks: 1 });
};

/** What a mail program shows that cannot show HTML. */
export async function emailText(html: string): Promise<string> {
  const { compile } = await import("html-to-text");
  const convert = compile({
    wordwrap: false,
    selectors: [
      { selector: "a", options: { hideLinkHrefIfSameAsText: true, linkBrackets: ["<", ">"] } },
      { selector: "img", format: "description" },
      { selector: "tr", format: "row" },
      // The editor wraps each cell's text in a paragraph.
      { selector: "td > p", format: "spaced" },
      { selector: "th > p", format: "spaced" },
      { selector: "figcaption", format: "paragraph" },
    ],
    formatters: {
      row,
      description: (image, _walk, builder) => builder.addInline(image.attribs.alt ?? ""),
      spaced({ children }, walk, builder) {
        walk(children, builder);
        builder.addInline(" ");
      },
    },
  });
  return inTurns(inPieces(html, convert));
}
