import { Parser } from "htmlparser2";
import sanitize from "sanitize-html";
import { LIMITS } from "../limits";
import { atOnce, type Steps } from "../time/turns.server";
import { isBlockKind } from "./blocks";
import { escapeHtml } from "./escape-html";
import { wordFootnote } from "./footnotes";
import { DEEPEST_PARSED, findOutermost, parseInSteps, tooDeep } from "./html-parts.server";
import { tidyTags } from "./tags";
import { SAFE_SCHEMES } from "./urls";

const BLOCK_TAGS =
  "h2 h3 h4 h5 h6 p blockquote pre hr ul ol li dl dt dd figure figcaption table caption thead tbody tfoot tr th td details summary div address".split(
    " ",
  );
const INLINE_TAGS =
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

/** The one allow list. All HTML passes it on its way into the database. */
export function sanitizeHtml(html: string): string {
  // It brings a parser of its own, in which some tags nest that end each other in ours.
  let depth = 0;
  return sanitize(html, {
    ...ALLOW_LIST,
    onOpenTag() {
      if (++depth > DEEPEST_PARSED) throw tooDeep();
    },
    onCloseTag: () => depth--,
  });
}

const KNOWN_TAG = new RegExp(
  `<(?:!--|/?(?:${[...BLOCK_TAGS, ...INLINE_TAGS, ...DROPPED_TAGS, "h1", "span", "section", "article"].join("|")})[\\s/>])`,
  "i",
);

/** Without a single real tag, "List<String>" is something that the writer wants to say. */
export const isHtml = (written: string): boolean => KNOWN_TAG.test(written);

const HOLDS_BLOCK = new RegExp(`<(?:${BLOCK_TAGS.join("|")})[ >]`);

const PARAGRAPH_BREAK = "\0";

function asParagraphs(loose: string): string {
  if (/^(\s|\0|<br \/>|<img [^>]*>)*$/.test(loose)) return loose.replaceAll(PARAGRAPH_BREAK, "\n\n");
  const parts = loose
    .split(PARAGRAPH_BREAK)
    .map((part) => part.trim())
    .filter(Boolean);
  return parts.map((part) => `<p>${part.replaceAll("\n", "<br />")}</p>`).join("\n");
}

/** Puts the text that lies between the blocks of sanitised HTML into paragraphs, a new one after each blank line. */
function* wrapLooseText(html: string): Steps<string> {
  const wrapped: string[] = [];
  let [loose, done] = ["", 0];
  const takeTextUpTo = (position: number): void => {
    // Where the sanitiser's parser nests what ours does not, the last element's closing tags are left over.
    const [leftOver = ""] = /^(?:<\/\w+>)*/.exec(html.slice(done, position)) ?? [];
    if (loose) loose += leftOver;
    else wrapped.push(leftOver);
    loose += html.slice(done + leftOver.length, position).replace(/\n[ \t]*\n\s*/g, PARAGRAPH_BREAK);
  };
  yield* findOutermost(html, ({ name, start, end }) => {
    takeTextUpTo(start);
    const source = html.slice(start, end);
    done = end;
    if (INLINE_TAGS.includes(name) && !HOLDS_BLOCK.test(source)) loose += source;
    else {
      wrapped.push(asParagraphs(loose), source);
      loose = "";
    }
  });
  takeTextUpTo(html.length);
  return wrapped.join("") + asParagraphs(loose);
}

const PIECE_LENGTH = 8192;

/** The sanitiser cannot pause, so it gets a piece at a time. Each ends where no tag is open. */
function* sanitizeInSteps(html: string): Steps<string> {
  const cuts = [0];
  yield* findOutermost(html, ({ end }) => {
    if (end - (cuts.at(-1) ?? 0) > PIECE_LENGTH) cuts.push(end);
  });
  const pieces: string[] = [];
  for (const [position, start] of cuts.entries()) {
    pieces.push(sanitizeHtml(html.slice(start, cuts[position + 1])));
    yield;
  }
  return pieces.join("");
}

function* plainTextInSteps(html: string): Steps<string> {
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

export type CleanArticle = { html: string; words: string };

/** Safe HTML from what a writer sent: an editor's HTML, plain text, or a mix of both from a textarea. */
export function* cleanArticleInSteps(written: string): Steps<CleanArticle> {
  const text = written.replace(/\r\n?/g, "\n").replaceAll("\0", "");
  const safe = yield* sanitizeInSteps(isHtml(text) ? text : escapeHtml(text));
  const html = (yield* wrapLooseText(safe)).trim();
  return { html, words: yield* plainTextInSteps(html) };
}
