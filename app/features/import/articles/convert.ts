import { ElementType, parseDocument } from "htmlparser2";
import { framed } from "~/features/blocks/written.server";
import { LIMITS } from "~/platform/limits";
import { isBlockKind } from "~/platform/text/blocks";
import { escapeHtml } from "~/platform/text/escape-html";
import { type Element, findAll, hasClass, isElement, type Node, textOf } from "./dom";
import type { Links } from "./links";
import { figure, IMAGE_FILE, linkTo, PDF_FILE } from "./markup";
import type { Body, Lose } from "./old-site";
import { replaceWidget, type Tools, videoBlock } from "./widgets";

const tags = (names: string): Set<string> => new Set(names.split(" "));

/** They only laid the old page out. */
const WRAPPERS = tags("div section article main header footer aside nav center");
/** Text directly inside these becomes paragraphs. */
const PROSE = tags("blockquote details");
/** Text directly inside these becomes paragraphs only if there are several. */
const CELLS = tags("li dd dt td th figure figcaption summary address caption h1 h2 h3 h4 h5 h6");
const VOID = tags("br hr img wbr col input");

const BLOCK =
  /^<(p|h[1-6]|blockquote|pre|hr|[uod]l|li|d[td]|figure|figcaption|table|details|summary|address|div)[ >]/;
const NOTHING_TO_SEE = /^(?:\s|<\/?(?:br|span|strong|b|em|i|font|input)(?: [^>]*)?>)*$/;
const BACKGROUND = /background-image:\s*url\(["']?([^"')]+)/;
const URL_ON_ITS_OWN_LINE = /^[ \t]*(https?:\/\/[^\s<>]+)[ \t]*$/gm;
const ONLY_AN_ADDRESS = /^<a href="([^"]+)">\1<\/a>$/;
/** No file has this character left in it, so it can stand for the end of a paragraph. */
const BREAK = "\0";
/** Old posts leave a tag open on every line. Past this they are dropped, to stay well within the limit. */
const DEEPEST_KEPT = LIMITS.htmlDepth / 2;

function openingTag(name: string, attributes: Record<string, string | undefined>): string {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value !== undefined && /^[a-z]+$/.test(key) && key !== "style" ? [` ${key}="${escapeHtml(value)}"`] : [],
  );
  return `<${name}${written.join("")}>`;
}

/** Text flowed around such an image, or stood clear of it. Either way it was no part of the sentence. */
function isAlignedImage(node: Node): boolean {
  if (!isElement(node)) return false;
  if (node.name === "a") return !textOf(node) && node.children.some(isAlignedImage);
  return node.name === "img" && hasClass(node, /^align(left|right|center)$/);
}

/** A body as plain HTML with its addresses brought up to date. It still has to pass the sanitiser. */
export function convertBody({ html, keepsLineBreaks }: Body, links: Links, lose: Lose): string {
  const tools: Tools = {
    render: (nodes) => flow(nodes, "bare"),
    paragraphs: (nodes) => flow(nodes, "paragraphs"),
    address,
    lose,
  };
  let inCode = 0;
  let inLink = 0;
  let depth = 0;

  function address(href: string): string {
    const url = links.link(href);
    if (links.isUpload(url) && !IMAGE_FILE.test(url) && !PDF_FILE.test(url))
      lose("files other than images and PDFs, which are still linked at the old site");
    return url;
  }

  function text(data: string): string {
    const escaped = escapeHtml(data);
    if (inCode) return escaped;
    // WordPress shows a player in place of such an address.
    const linked = inLink
      ? escaped
      : data
          .split(URL_ON_ITS_OWN_LINE)
          .map((part, at) => (at % 2 ? linkTo(address(part), escapeHtml(part)) : escapeHtml(part)))
          .join("");
    return keepsLineBreaks ? linked : linked.replace(/(?<![ \t])[ \t]*\n[ \t\n]*/g, " ");
  }

  function picture(attribs: Record<string, string>): string {
    const written =
      attribs["data-lazy-src"] || attribs["data-src"] || attribs.src || attribs["data-image"] || "";
    const src = links.image(written);
    if (!src) lose("images that are written into the text itself, or have no address");
    const { alt, title, width, height } = attribs;
    return src ? openingTag("img", { src, alt, title, width, height }) : "";
  }

  function anchor(element: Element): string {
    const { href, title, id, name } = element.attribs;
    inLink++;
    const inside = element.children.map(render).join("");
    inLink--;
    const target = href === undefined ? undefined : address(href);
    // An attachment's own page goes with the old site.
    const isAroundImage = !textOf(element) && findAll(element, "img").length > 0;
    if (
      target &&
      isAroundImage &&
      links.isLeftBehind(target) &&
      !IMAGE_FILE.test(target) &&
      !PDF_FILE.test(target)
    )
      return inside;
    return `${openingTag("a", { href: target, title, id: id ?? name })}${inside}</a>`;
  }

  function render(node: Node): string {
    if (node.type === ElementType.Text) return text(node.data);
    if (!isElement(node)) return "";
    const replaced = replaceWidget(node, tools);
    if (replaced !== undefined) return replaced;
    const { name, attribs, children } = node;
    const { "data-block": kind = "" } = attribs;
    if (isBlockKind(kind)) return framed(kind, flow(children, "paragraphs"));
    if (name === "button" || name === "noscript") return children.map(render).join("").trim();
    if (name === "img") return picture(attribs);
    if (name === "a") return anchor(node);
    if (VOID.has(name)) return `<${name}>`;
    if (hasClass(node, /^wp-caption$/)) return `<figure>${flow(children, "bare")}</figure>`;
    if (hasClass(node, /^wp-caption-text$/)) return `<figcaption>${flow(children, "bare")}</figcaption>`;
    if (WRAPPERS.has(name) || name === "p") {
      // A cover block's image is only its background.
      const src = BACKGROUND.exec(attribs.style ?? "")?.[1];
      return (src ? figure(picture({ src })) : "") + flow(children, "paragraphs", attribs);
    }

    const isCode = name === "pre" || name === "code" ? 1 : 0;
    inCode += isCode;
    depth++;
    const inside = PROSE.has(name)
      ? flow(children, "paragraphs")
      : CELLS.has(name)
        ? flow(children, "bare")
        : children.map(render).join("");
    inCode -= isCode;
    return depth-- > DEEPEST_KEPT ? inside : `${openingTag(name, attribs)}${inside}</${name}>`;
  }

  /** Renders siblings, and gathers what lies between blocks into paragraphs. */
  function flow(
    nodes: Node[],
    form: "paragraphs" | "bare",
    { id, lang, dir }: Record<string, string> = {},
  ): string {
    if (inCode) return nodes.map(render).join("");
    const parts: string[] = [];
    let run = "";
    function endRun(): void {
      const paragraphs = run.split(BREAK).filter((paragraph) => !NOTHING_TO_SEE.test(paragraph));
      for (const paragraph of paragraphs) {
        const lines = paragraph.trim().replace(/(<br>)?(?<![ \t])[ \t]*\n\s*/g, "<br>");
        const isBare = form === "bare" && paragraphs.length === 1;
        const opening = openingTag("p", { id: parts.length ? undefined : id, lang, dir });
        const [, url] = ONLY_AN_ADDRESS.exec(lines) ?? [];
        const video = url && videoBlock(url.replaceAll("&amp;", "&"));
        parts.push(video || (isBare ? lines : `${opening}${lines}</p>`));
      }
      run = "";
    }
    for (const node of nodes) {
      const rendered = render(node);
      if (node.type === ElementType.Text) {
        run += rendered.replace(/\n[ \t]*\n/g, BREAK);
      } else if (node.type === ElementType.Comment && /^\s*\/?wp:/.test(node.data)) {
        run += BREAK;
      } else if (isAlignedImage(node)) {
        run += BREAK + rendered + BREAK;
      } else if (BLOCK.test(rendered) || /<\/(p|pre|h[1-6]|li|figure|table)>/.test(rendered)) {
        endRun();
        parts.push(rendered);
      } else {
        run += rendered;
      }
    }
    endRun();
    return parts.join("\n");
  }

  return flow(parseDocument(html.replaceAll(BREAK, "")).children, "paragraphs");
}
