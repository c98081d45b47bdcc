import { randomBytes } from "node:crypto";
import { escapeHtml } from "~/platform/text/escape-html";
import { htmlToPlainText, INLINE_TAGS } from "~/platform/text/html.server";
import { firstCharacters, oneLine } from "~/platform/text/words";

export type Names = { firstName?: string | null; lastName?: string | null };

type Written = { subject: string; content: string };

/** After the bar, `default:` is Liquid's, as Kit and Brevo write it, and must not be mailed as a name. */
const OWN = /\{\{\s*(first|last)_name\s*(?:\|(?!\s*default\s*:)([^{}|<>]{0,200}))?\}\}/g;

const FOREIGN = new RegExp(
  [
    /\{\{[^{}]{0,80}\}\}|\{\{\s?[\w.]*/, // Ours misspelt, Kit, Brevo, listmonk, HubSpot
    /\{%[^{}]{1,80}%\}/, // Liquid's tags
    /\*\|[^|*]{1,80}\|\*/, // Mailchimp
    /\{\$\w[^{}]{0,80}\}/, // MailerLite
    /\{(?:first_?name|last_?name|name|email)\b[^{}]{0,80}\}/, // Ghost
    /%%\w{1,40}%%|%(?:first_?name|last_?name|fullname|email|unsubscribelink)%/, // ActiveCampaign and others
    /\[\[?(?:first_?name|last_?name|fullname)\b[^\]]{0,80}\]/, // Campaign Monitor, Constant Contact
  ]
    .map(({ source }) => source)
    .join("|"),
  "gi",
);

const withSigns = (href: string): string => href.replace(/%(7[BCD]|20)/gi, decodeURIComponent);

/** Passes stored HTML through `change`, but for its code, which is shown as it was typed. */
function mapPieces(html: string, change: (piece: string, isLink: boolean) => string): string {
  return html
    .split(/(<pre\b.*?<\/pre>|<code\b.*?<\/code>| href="[^"]*")/s)
    .map((piece, position) => {
      if (position % 2 === 0) return change(piece, false);
      return piece.startsWith(" href") ? change(withSigns(piece), true) : piece;
    })
    .join("");
}

const INLINE_TAG = new RegExp(`</?(?!br )(?:${INLINE_TAGS.join("|")})\\b[^>]*>`, "g");

/** The sanitiser wrote every tag, so a long text need not be parsed for them. */
const withoutTags = (html: string): string => html.replace(INLINE_TAG, "").replace(/<[^>]*>/g, " ");

/** What looks like a placeholder but would reach readers as it is. */
export function unknownPlaceholders({ subject, content }: Written): string[] {
  const rest = mapPieces(content, (piece) => piece.replace(OWN, " "));
  const outsideCode = rest.replace(/<(pre|code)\b.*?<\/\1>/gs, " ");
  const attributes = outsideCode.match(/ (?:href|alt|title)="[^"]*"/g) ?? [];
  const texts = [subject.replace(OWN, " "), htmlToPlainText(withoutTags(outsideCode)), ...attributes];
  return [...new Set(texts.flatMap((text) => text.match(FOREIGN) ?? []))];
}

export function placeholderObstacle(written: Written): string | undefined {
  const unknown = unknownPlaceholders(written).slice(0, 5);
  if (unknown.length === 0) return undefined;
  const named = unknown.map((one) => `“${firstCharacters(one, 60)}”`).join(", ");
  return `Readers would see ${named} as it stands. Edit the campaign: the placeholders are {{first_name|fallback}} and {{last_name|fallback}}, each written in one style throughout.`;
}

type Marked = Written & {
  /** Puts a reader's names in place of the marks, escaped for plain text or for HTML. */
  fill(text: string, names: Names, as: "text" | "html"): string;
};

/** Stands a plain word in for each placeholder, so that the email is laid out once and the word survives it. */
export function markPlaceholders({ subject, content }: Written): Marked {
  const stem = `m${randomBytes(6).toString("hex")}x`;
  // The plain text has its headings in capitals.
  const marks = new RegExp(`${stem}(\\d+)x`, "gi");
  const found: { name: keyof Names; fallback: string; isLink: boolean }[] = [];
  const mark = (text: string, isLink: boolean, asText = htmlToPlainText): string =>
    text.replace(OWN, (_whole, which: "first" | "last", fallback = "") => {
      const position =
        found.push({ name: `${which}Name`, fallback: fallback && asText(fallback), isLink }) - 1;
      return `${stem}${position}x`;
    });
  return {
    subject: mark(subject, false, oneLine),
    content: mapPieces(content, mark),
    fill: (text, names, as) =>
      text.replace(marks, (whole, position) => {
        const one = found[Number(position)];
        if (!one) return whole;
        const value = oneLine(names[one.name] ?? "") || one.fallback;
        if (one.isLink) return encodeURIComponent(value);
        return as === "html" ? escapeHtml(value) : value;
      }),
  };
}

export function withFallbacks(subject: string): string {
  const marked = markPlaceholders({ subject, content: "" });
  return marked.fill(marked.subject, {}, "text");
}
