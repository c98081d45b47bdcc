import { describeDevice } from "~/features/accounts/devices";
import { redraw } from "~/features/blocks/redraw.server";
import { linksIn } from "~/features/blocks/written.server";
import { markPlaceholders, unknownPlaceholders } from "~/features/campaigns/placeholders.server";
import { convertBody } from "~/features/import/articles/convert";
import { huskReason } from "~/features/import/articles/husk";
import { oldAddresses } from "~/features/import/articles/links";
import { requireConvertible } from "~/features/import/articles/size";
import { addressIn, splitName } from "~/features/import/csv.server";
import { ghostBody } from "~/features/import/ghost/body";
import { tableRows } from "~/features/import/ghost/json.server";
import { parseListDate } from "~/features/import/list-dates";
import { parseMoment } from "~/features/import/moments";
import { tagsInCell } from "~/features/import/subscribers/tags";
import { wordpressBody } from "~/features/import/wordpress/body";
import { channelElements } from "~/features/import/wordpress/xml.server";
import { responsiveImages } from "~/features/media/responsive-images";
import { spellingsOf } from "~/features/redirects/old-spellings";
import { withoutTags } from "~/features/sources/arrival";
import { isEmailAddress, parseSender } from "~/platform/mail/address";
import { Refusal } from "~/platform/refusal";
import { compareHtml } from "~/platform/text/changes.server";
import { cleanArticleInSteps } from "~/platform/text/clean-article.server";
import { runsOf } from "~/platform/text/marked-text";
import { parseAmount } from "~/platform/text/money";
import { slugify } from "~/platform/text/slugs";
import { videoAt } from "~/platform/text/videos";
import { atOnce } from "~/platform/time/turns.server";

// What Shingle takes apart by itself, for the property tests and the benchmark, which both repeat `pieces` at it.

export type Parser = { pieces: string[]; parse(text: string): unknown };

const SPACES = [" ", "\n", "a"];
const HTML = [
  ...SPACES,
  "<",
  ">",
  "&",
  '"',
  "<p>",
  "</p>",
  "<b>",
  "<br>",
  "<h2>",
  "<!--",
  "<img ",
  '<a href="/a">',
  "</a>",
];
const LINE = [...SPACES, "1", ".", ",", "@", "<", '"', "-", "/", "%"];

const articleHtml = (written: string): string => atOnce(cleanArticleInSteps(written)).html;

const lose = (): void => {};

async function drain(
  read: (chunks: AsyncIterable<string>) => AsyncIterable<unknown>,
  text: string,
): Promise<void> {
  async function* chunks(): AsyncGenerator<string> {
    for (let start = 0; start < text.length; start += 65_536) yield text.slice(start, start + 65_536);
  }
  for await (const _ of read(chunks()));
}

function wordpress(text: string): unknown {
  const content = { name: "content:encoded", attributes: {}, text, children: [] };
  const library = { attachments: new Map(), uploads: new Map(), reusable: new Map() };
  return wordpressBody({ ...content, name: "item", children: [content] }, library, lose);
}

function importedHtml(html: string): unknown {
  requireConvertible(html);
  const links = oldAddresses([], []).linksFrom(undefined, new Map());
  return huskReason(convertBody({ html, keepsLineBreaks: true }, links, lose), "", true);
}

function storedHtml(written: string): unknown {
  const html = responsiveImages(articleHtml(`<div data-block="button">${written}`));
  return [linksIn(html), redraw(html, () => "")];
}

function campaign(written: string): unknown {
  const text = { subject: "", content: articleHtml(written) };
  return [unknownPlaceholders(text), markPlaceholders(text)];
}

export const PARSERS: Record<string, Parser> = {
  "an article": { pieces: HTML, parse: articleHtml },
  "blocks and images": { pieces: HTML, parse: storedHtml },
  "a comparison": { pieces: HTML, parse: (html) => atOnce(compareHtml("<p>Before</p>", html)) },
  placeholders: {
    pieces: [...SPACES, "{{", "}}", "{", "|", "*|", "%", "[", "<code>", "</code>"],
    parse: campaign,
  },
  "marked text": { pieces: [...SPACES, "*", "_", "[", "]", "("], parse: runsOf },
  "imported HTML": { pieces: HTML, parse: importedHtml },
  shortcodes: {
    pieces: [
      ...SPACES,
      "[",
      "]",
      '"',
      "[vc_row]",
      "[/vc_row]",
      "[a b=",
      "[caption]",
      "<!-- wp:a ",
      "<!-- wp:divi/a {",
      "/-->",
    ],
    parse: wordpress,
  },
  "WordPress's XML": {
    pieces: [
      ...SPACES,
      "<",
      "&",
      "<item>",
      "</item>",
      "<a>",
      "</a>",
      "<title>",
      "<![CDATA[",
      "]]>",
      "<content:encoded>",
    ],
    parse: (xml) => drain(channelElements, `<rss><channel><item>${xml}</item></channel></rss>`),
  },
  "Ghost's JSON": {
    pieces: [...SPACES, '"', "\\", "[", "{", '{"a":', "1,", '{"a":1},'],
    parse: (json) => drain(tableRows, `{"db":[{"data":{"posts":[${json}]}}]}`),
  },
  "Ghost's HTML": {
    pieces: [...SPACES, "<!--kg-gated-block:begin", "-->", "<!--kg-gated-block:end-->", "__GHOST_URL__"],
    parse: (html) => ghostBody({ html }, undefined, lose),
  },
  "an email address": {
    pieces: LINE,
    parse: (text) => [isEmailAddress(text), parseSender(text), addressIn(text)],
  },
  "a name or tags": {
    pieces: LINE,
    parse: (text) => [splitName(text), tagsInCell(text, false), slugify(text)],
  },
  "a date": { pieces: LINE, parse: (text) => [parseMoment(text), parseListDate(text, undefined, "UTC")] },
  "an amount": { pieces: LINE, parse: (text) => parseAmount(text, { locale: "de-DE", currency: "EUR" }) },
  "a web address": {
    pieces: [...LINE, "?", "&", "utm_a=", "/page/2"],
    parse: (text) => [withoutTags(`/${text}`), spellingsOf(`/${text}`), videoAt(`https://youtu.be/${text}`)],
  },
  "a browser's name": { pieces: [...LINE, "Version/", "Chrome/"], parse: describeDevice },
};

/** Fails unless the parser ends with a result or a refusal. */
export async function parseOrRefuse({ parse }: Parser, text: string): Promise<void> {
  try {
    await parse(text);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}
