import { LIMITS } from "~/platform/limits";
import { escapeHtml } from "~/platform/text/escape-html";
import { htmlToPlainText, sanitizeHtml } from "~/platform/text/html.server";
import { linkTo } from "../articles/markup";
import type { Body, Lose } from "../articles/old-site";
import { requireConvertible, requireFewParts, requireShortText } from "../articles/size";
import { drawModules } from "../builders/draw";
import { parseElementor } from "../builders/elementor";
import { type Piece, parseJson } from "../builders/module";
import { isSentence, type Picture } from "../builders/parts";
import { parseModules } from "../builders/shortcodes";
import { type Meta, metaOf } from "./meta";
import { childText, type XmlElement } from "./xml.server";

/** `elementor` is its widgets as JSON, of which `content` is then only a rough copy. */
export type Source = { content: string; elementor?: string };

/** What a body may refer to by id. */
export type Library = {
  attachments: Map<string, Picture>;
  /** The same, by the post that they were uploaded to. */
  uploads: Map<string, Picture[]>;
  /** The block editor's reusable blocks, and the builders' saved layouts. */
  reusable: Map<string, Source>;
};

export function sourceOf(item: XmlElement, meta: Meta = metaOf(item)): Source {
  const content = childText(item, "content:encoded");
  // The widgets stay behind when a page goes back to WordPress's own editor.
  const isElementor = meta.get("_elementor_edit_mode") === "builder" || !content;
  return { content, elementor: isElementor ? meta.get("_elementor_data") : undefined };
}

function footnotesIn(meta: Meta): string {
  const notes = parseJson(meta.get("footnotes") ?? "");
  if (!Array.isArray(notes) || notes.length === 0) return "";
  const items = notes.map(
    (note) =>
      `<li id="${escapeHtml(String(note?.id))}">${note?.content ?? ""} ${linkTo(`#${note?.id}-link`, "↩︎")}</li>`,
  );
  return `<ol>${items.join("")}</ol>`;
}

/** Advanced Custom Fields names each field's definition beside it, under the same key with an underscore. */
function customFields(meta: Meta): string {
  return [...meta]
    .flatMap(([key, value]) => (meta.get(`_${key}`)?.startsWith("field_") && isSentence(value) ? value : []))
    .join(" ");
}

const REUSED_BLOCK = /<!-- wp:block \{[^<>]{0,200}?"ref":(\d+)[^<>]*?\/-->/g;
const FOOTNOTES = /<!-- wp:footnotes\b[^<>]*\/-->/;
const FILLED_IN_BLOCK = /<!-- wp:(?!divi\/)([\w/-]+) [^<>]*\/-->/g;
/** The block editor and Squarespace. */
const WRITES_PARAGRAPHS = /<!-- wp:(?!divi\/)|class="[^"<]{0,200}\bsqs-/;

type Drawing = { html: string; missing: string[]; losses: Parameters<Lose>[] };

function draw(source: Source, notes: string, postId: string, library: Library): Drawing {
  const missing = new Set<string>();
  const losses: Drawing["losses"] = [];
  let reusedLength = 0;

  function reused(id: string): Source | undefined {
    const found = library.reusable.get(id);
    reusedLength += found ? found.content.length + (found.elementor?.length ?? 0) : 0;
    // Layouts can hold each other, and so grow without end.
    if (reusedLength > 4 * LIMITS.articleBytes) throw new RangeError("Too much is reused");
    return found;
  }

  function piecesOf({ content, elementor = "" }: Source, ending = ""): Piece[] {
    requireFewParts(content + elementor);
    const widgets = parseElementor(elementor);
    if (widgets.length > 0) return widgets;
    requireShortText(content);
    const html = content
      .replace(REUSED_BLOCK, (comment, id) => reused(id)?.content ?? comment)
      .replaceAll("<![CDATA[", "&lt;![CDATA[");
    const whole = FOOTNOTES.test(html) ? html.replace(FOOTNOTES, () => ending) : html + ending;
    for (const [, name = ""] of whole.matchAll(FILLED_IN_BLOCK)) missing.add(name);
    return parseModules(whole);
  }

  const html = drawModules(piecesOf(source, notes), {
    attachments: library.attachments,
    uploadedTo: (id = postId) => library.uploads.get(id) ?? [],
    reusable: (id) => piecesOf(reused(id) ?? { content: "" }),
    miss: (name) => missing.add(name),
    lose: (...loss) => losses.push(loss),
  });
  return { html, missing: [...missing], losses };
}

function textLength({ html }: Drawing): number {
  requireConvertible(html);
  return htmlToPlainText(sanitizeHtml(html)).length;
}

/** Turns what only WordPress can display into plain HTML. */
export function wordpressBody(item: XmlElement, library: Library, lose: Lose): Body {
  const meta = metaOf(item);
  const source = sourceOf(item, meta);
  const drawFrom = (from: Source): Drawing =>
    draw(from, footnotesIn(meta), childText(item, "wp:post_id"), library);
  const own = drawFrom(source);
  // Elementor's rough copy has what a widget fetched from elsewhere.
  const copy = source.elementor && drawFrom({ content: source.content });
  const { html, missing, losses } = copy && textLength(copy) > 2 * textLength(own) ? copy : own;

  for (const loss of losses) lose(...loss);
  const fields = customFields(meta);
  if (fields) lose("text in custom fields", fields);
  return { html, missing, keepsLineBreaks: !WRITES_PARAGRAPHS.test(source.content) };
}
