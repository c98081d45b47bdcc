import { directionOf, hasRightToLeft } from "~/platform/language/direction";

// The sanitiser wrote every tag, so their form is known.
const OPENING = /<(p|h[2-6]|ul|ol|blockquote|figcaption|table)((?: [^>]*)?)>/g;

/** Enough of a long list or table to tell its direction by. */
const CHARACTERS_JUDGED = 1_000;

/** In an article with Hebrew or Arabic, gives each part that states no direction that of its own words. */
export function withDirections(html: string): string {
  if (!hasRightToLeft(html)) return html;
  return html.replace(OPENING, (opening: string, tag: string, attributes: string, at: number) => {
    if (attributes.includes(' dir="')) return opening;
    const [inside = ""] = html.slice(at, at + CHARACTERS_JUDGED).split(`</${tag}>`, 1);
    const direction = directionOf(inside.replace(/<[^>]*>?|&\w+;/g, " "));
    return direction ? `<${tag}${attributes} dir="${direction}">` : opening;
  });
}
