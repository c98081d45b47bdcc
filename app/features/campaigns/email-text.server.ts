import type { DomNode, FormatCallback } from "html-to-text";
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

/** The converter cannot pause, so it gets a long text in pieces, each within the tags that were open at its start. */
function* inPieces(html: string, convert: (piece: string) => string): Steps<string> {
  const cuts = [{ start: 0, within: "" }];
  const open: string[] = [];
  const parser: Parser = new Parser({
    onopentag(name) {
      const start = parser.startIndex;
      if (start > (cuts.at(-1)?.start ?? 0) + pieceKilobytes(name, open.length) * KILOBYTE)
        cuts.push({ start, within: open.join("") });
      open.push(`<${name}>`);
    },
    onclosetag: () => open.pop(),
  });
  yield* parseInSteps(parser, html);
  const pieces: string[] = [];
  for (const [position, { start, within }] of cuts.entries()) {
    pieces.push(convert(within + html.slice(start, cuts[position + 1]?.start)));
    yield;
  }
  return pieces.join("\n\n");
}

/** Setting cells in columns takes time by the square of their number. */
const MOST_IN_COLUMNS = 500;

const isCell = ({ name }: DomNode): boolean => name === "td" || name === "th";

const span = (written?: string): number => Math.max(Number(written) || 1, 1);

/** A merged cell counts as all that it covers. */
function cellsIn(node: DomNode): number {
  const own = isCell(node) ? span(node.attribs.colspan) * span(node.attribs.rowspan) : 0;
  return (node.children ?? []).reduce((total, child) => total + cellsIn(child), own);
}

const grid: FormatCallback = (table, walk, builder, options) =>
  builder.options.formatters?.[cellsIn(table) > MOST_IN_COLUMNS ? "block" : "dataTable"]?.(
    table,
    walk,
    builder,
    options,
  );

/** For a table that is not set in columns. */
const row: FormatCallback = ({ children }, walk, builder) => {
  builder.openBlock({ leadingLineBreaks: 1 });
  for (const [position, cell] of children.filter(isCell).entries()) {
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
      { selector: "table", format: "grid" },
      { selector: "tr", format: "row" },
      { selector: "figcaption", format: "paragraph" },
    ],
    formatters: {
      grid,
      row,
      description: (image, _walk, builder) => builder.addInline(image.attribs.alt ?? ""),
    },
  });
  return inTurns(inPieces(html, convert));
}
