import { parseDocument } from "htmlparser2";
import { blockSpans } from "~/platform/text/block-spans.server";
import { type BlockKind, isBlockKind } from "~/platform/text/blocks";

type Node = ReturnType<typeof parseDocument>["children"][number];

/** One thing that stands directly in a block. Loose text has no tag. */
export type Part = { tag?: string; html: string };

export type Block = { kind: BlockKind; ref?: number; tag?: string; parts: Part[] };

export const joined = (parts: Part[]): string => parts.map((part) => part.html).join("");

type Draw = (block: Block) => string;

function redrawParsed(html: string, draw: Draw): string {
  function partsOf(nodes: Node[], end: number): Part[] {
    return nodes.map((node, position) => {
      const [from, to] = [node.startIndex ?? end, nodes[position + 1]?.startIndex ?? end];
      const source = html.slice(from, to);
      if (!("attribs" in node)) return { html: source };
      const closing = `</${node.name}>`;
      if (!source.includes("data-block=") || !source.endsWith(closing))
        return { tag: node.name, html: source };

      const parts = partsOf(node.children, to - closing.length);
      const { "data-block": kind = "", "data-ref": ref, "data-tag": tag } = node.attribs;
      const drawn = isBlockKind(kind)
        ? draw({ kind, ref: Number(ref) || undefined, tag, parts })
        : source.slice(0, source.indexOf(">") + 1) + joined(parts) + closing;
      return { tag: node.name, html: drawn };
    });
  }
  return joined(partsOf(parseDocument(html, { withStartIndices: true }).children, html.length));
}

/** Replaces each block of sanitised HTML, inner ones first. The text around them is neither parsed nor changed. */
export function redraw(html: string, draw: Draw): string {
  let [drawn, done] = ["", 0];
  for (const { start, end, isOutermost } of blockSpans(html)) {
    if (!isOutermost) continue;
    drawn += html.slice(done, start) + redrawParsed(html.slice(start, end), draw);
    done = end;
  }
  return drawn + html.slice(done);
}
