import { randomUUID } from "node:crypto";
import { Parser } from "htmlparser2";
import sanitize from "sanitize-html";
import { LIMITS } from "../limits";
import { atOnce, type Steps } from "../time/turns.server";
import { isBlockKind } from "./blocks";
import { wordFootnote } from "./footnotes";
import { DEEPEST_PARSED, parseInSteps, tooDeep } from "./html-parts.server";
import { tidyTags } from "./tags";
import { SAFE_SCHEMES } from "./urls";

export const BLOCK_TAGS =
  "h2 h3 h4 h5 h6 p blockquote pre hr ul ol li dl dt dd figure figcaption table caption thead tbody tfoot tr th td details summary div address".split(
    " ",
  );
export const INLINE_TAGS =
  "a img br strong b em i u s del ins mark small sub sup code kbd samp var abbr cite q".split(" ");
/** Dropped along with what is inside them. Any other unknown tag leaves its text behind. */
export const DROPPED_TAGS =
  "script style textarea option select button iframe object svg math template noscript title head xmp".split(
    " ",
  );

/** Ids that the page around an article uses, or that would shadow a global of its scripts. Word's own do neither. */
const RESERVED_ID = /^(main$|newsletter|_(?!(ftn|edn|ftnref|ednref|Toc|Ref)\d+$))/;

function withCheckedValues(tagName: string, written: sanitize.Attributes): sanitize.Tag {
  const { id, "data-block": kind = "", "data-ref": ref = "", "data-tag": tag = "", ...attribs } = written;
  const block = isBlockKind(kind) && {
    "data-block": kind,
    ...(/^\d{1,15}$/.test(ref) && { "data-ref": ref }),
    ...(kind === "newsletter-form" && tidyTags([tag]).length > 0 && { "data-tag": tidyTags([tag]).join() }),
  };
  const note = tagName === "a" && wordFootnote(attribs.href);
  return { tagName, attribs: { ...(id && !RESERVED_ID.test(id) && { id }), ...block, ...attribs, ...note } };
}

/** The page's title is its one h1. */
export const RENAMED_TAGS: Record<string, string> = { h1: "h2", strike: "s", tt: "code" };

const ALLOW_LIST: sanitize.IOptions = {
  allowedTags: [...BLOCK_TAGS, ...INLINE_TAGS],
  nonTextTags: DROPPED_TAGS,
  allowedAttributes: {
    "*": ["id", "lang", "dir"],
    a: ["href", "title"],
    abbr: ["title"],
    div: ["data-block", "data-ref", "data-tag"],
    img: ["src", "alt", "title", "width", "height"],
    ol: ["start", "reversed", "type"],
    td: ["colspan", "rowspan"],
    th: ["colspan", "rowspan", "scope"],
  },
  allowedClasses: { figure: ["gallery", "logo-row"], code: ["language-*"] },
  allowedSchemes: SAFE_SCHEMES,
  allowedSchemesByTag: { img: ["https", "http"] },
  transformTags: { ...RENAMED_TAGS, "*": withCheckedValues },
  exclusiveFilter: ({ tag, attribs }) => tag === "img" && !attribs.src,
  parseStyleAttributes: false,
  nestingLimit: LIMITS.htmlDepth,
};

/** Tells `see` of each tag, and of those that it stands in. */
function sanitizeWatching(html: string, see?: (name: string, within: string[]) => void): string {
  // It brings a parser of its own, in which some tags nest that end each other in ours.
  const open: string[] = [];
  return sanitize(html, {
    ...ALLOW_LIST,
    onOpenTag(name) {
      see?.(name, open);
      if (open.push(name) > DEEPEST_PARSED) throw tooDeep();
    },
    onCloseTag: () => open.pop(),
  });
}

/** The one allow list. All HTML passes it on its way into the database. */
export function sanitizeHtml(html: string): string {
  return sanitizeWatching(html);
}

/** For a piece that has more after it. `leftOpen` has the tags that were open at its end, without their attributes. */
export function sanitizePiece(html: string): { safe: string; leftOpen: string } {
  const end = `end-${randomUUID()}`;
  let leftOpen = "";
  const safe = sanitizeWatching(`${html}<${end}>`, (name, within) => {
    if (name === end) leftOpen = within.map((tag) => `<${tag}>`).join("");
  });
  return { safe, leftOpen };
}

const KNOWN_TAG = new RegExp(
  `<(?:!--|/?(?:${[...BLOCK_TAGS, ...INLINE_TAGS, ...DROPPED_TAGS, "h1", "span", "section", "article"].join("|")})[\\s/>])`,
  "i",
);

/** Without a single real tag, "List<String>" is something that the writer wants to say. */
export const isHtml = (written: string): boolean => KNOWN_TAG.test(written);

export function* plainTextInSteps(html: string): Steps<string> {
  const parts: string[] = [];
  const separate = (tag: string): void => {
    if ((tag === "br" || !INLINE_TAGS.includes(tag)) && parts.at(-1) !== " ") parts.push(" ");
  };
  const parser = new Parser({
    onopentagname: separate,
    onclosetag: separate,
    ontext: (part) => parts.push(part),
  });
  yield* parseInSteps(parser, html);
  // Lone spaces, which are nearly all, are left where they are.
  return parts
    .join("")
    .replace(/\s{2,}|[^\S ]/g, " ")
    .trim();
}

/** The words of some HTML, on one line. */
export function htmlToPlainText(html: string): string {
  return atOnce(plainTextInSteps(html));
}
