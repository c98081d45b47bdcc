import { Parser } from "htmlparser2";
import { escapeHtml } from "~/platform/text/escape-html";
import { cutShort, unreadable } from "../text-file.server";
import { withoutBulk } from "./bulk";

export type XmlElement = {
  name: string;
  attributes: Record<string, string>;
  text: string;
  children: XmlElement[];
};

/** If one of these is left open, the text after it would land in the wrong post or field. */
const STRUCTURE = /^(rss|channel|item|title|wp:.*|(content|excerpt):encoded)$/;

/** The parser's time grows with the square of the depth. In a body without CDATA, every <br> counts as a level. */
const DEEPEST = 10_000;

export function childText(element: XmlElement, name: string): string {
  return element.children.find((child) => child.name === name)?.text.trim() ?? "";
}

/**
 * Each child of an RSS channel, as soon as it is complete. Real exports have bare ampersands and broken
 * CDATA, so the parser is a lenient one, and the checks that matter are made here.
 */
export async function* channelElements(chunks: AsyncIterable<string>): AsyncGenerator<XmlElement> {
  const open: XmlElement[] = [];
  const complete: XmlElement[] = [];
  let [items, depth] = [0, 0];
  let hasChannel = false;
  const isInChannel = (): boolean => open[1]?.name === "channel";

  const parser = new Parser(
    {
      onprocessinginstruction(name, text) {
        if (/^!(doctype|entity)/i.test(name) && /!ENTITY/i.test(text))
          throw unreadable("The file defines XML entities of its own, which no WordPress export does.");
      },
      onopentag(name, attributes) {
        if (++depth > DEEPEST) throw unreadable(`The XML is damaged: item ${items} is nested too deeply.`);
        // A warning that PHP printed may stand before the export.
        if (open.length === 0 && name !== "rss") return;
        if (name === "item" && open.length > 2)
          throw unreadable(`The XML is damaged: item ${items} is never closed.`);
        const element = { name, attributes, text: "", children: [] };
        if (open.length > 2) open.at(-1)?.children.push(element);
        open.push(element);
        hasChannel ||= isInChannel();
        if (name === "item") items++;
      },
      ontext(text) {
        const element = open.at(-1);
        if (element && open.length > 2) element.text += text;
      },
      onclosetag(name, isImplied) {
        depth--;
        const element = open.pop();
        // The parser also calls the end of <tag/> implied. That one has nothing in it.
        if (element && isImplied && STRUCTURE.test(name) && (element.text || element.children.length > 0))
          throw unreadable(`The XML is damaged: <${name}> in item ${items} is never closed.`);
        const parent = open.at(-1);
        if (element && open.length === 2 && isInChannel()) complete.push(element);
        // A body that was written without CDATA keeps its markup.
        else if (element && parent && open.some((outer) => outer.name.endsWith(":encoded")))
          parent.text += asMarkup(element);
      },
    },
    { xmlMode: true },
  );

  for await (const chunk of withoutBulk(chunks)) {
    parser.write(chunk);
    yield* complete.splice(0);
  }
  if (open.length > 0)
    throw cutShort(items > 0 ? `in or after item ${items}, without </rss>` : "before its first item");
  if (!hasChannel) throw unreadable("The file is not a valid WordPress export: it has no <channel> element.");
}

function asMarkup({ name, attributes, text }: XmlElement): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escapeHtml(value)}"`);
  return `<${name}${written.join("")}>${text}${name === "br" ? "" : `</${name}>`}`;
}
