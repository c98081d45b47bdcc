import { followLink } from "~/features/redirects/links.server";
import type { App } from "~/platform/app.server";
import { type Block, joined, type Part } from "./redraw.server";

// Blocks that hold their own text. The sanitiser wrote every tag, so their form is known.

const LINK = /<a (?:[^>]* )?href="([^"]*)"[^>]*>(.*?)<\/a>/gs;

/** A paragraph that is one link and nothing else. */
const ONLY_LINK =
  /^(?:<(?:p|strong|em)>|\s)*<a [^>]*>(?:(?!<\/a>).)*<\/a>(?:<\/(?:p|strong|em)>|<br \/>|\s)*$/s;

/** Each costs a look-up. Any more are shown wherever they lead. */
const MOST_CHECKED = 6;

export const framed = (kind: string, html: string): string => `<div data-block="${kind}">${html}</div>`;

/** The links of some HTML, with their addresses unescaped and their words as HTML. */
export function linksIn(html: string): { url: string; words: string }[] {
  return [...html.matchAll(LINK)].map(([, href = "", words = ""]) => ({
    url: href.replaceAll("&amp;", "&"),
    words,
  }));
}

/** The links of a button block, and in a call to action a link that stands alone, become buttons. Without a button that leads anywhere, the block is left out. */
export function withButtons(app: App, { kind, parts }: Block): string {
  let [written, shown] = [0, 0];
  const asButton = (link: string, href: string, words: string): string => {
    if (++written <= MOST_CHECKED && !followLink(app, linksIn(link)[0]?.url ?? "")) return "";
    const look = shown++ === 0 ? "button-primary" : "bg-transparent";
    return `<a href="${href}" class="button button-large ${look}">${words}</a>`;
  };
  const drawn = parts.map(({ html }) =>
    kind === "button" || ONLY_LINK.test(html) ? html.replace(LINK, asButton) : html,
  );
  return written > 0 && shown === 0 ? "" : framed(kind, drawn.join(""));
}

/** Each heading is a question, which opens on to what follows it. */
export function foldedQuestions({ kind, parts }: Block): string {
  const groups: Part[][] = [[]];
  for (const part of parts) {
    if (/^h\d$/.test(part.tag ?? "")) groups.push([]);
    groups.at(-1)?.push(part);
  }
  const [opening = [], ...questions] = groups;
  const folded = questions.map(([question, ...answer]) => {
    const words = question?.html.replace(/<\/?h\d[^>]*>/g, "");
    return `<details><summary>${words}</summary>${joined(answer)}</details>`;
  });
  return framed(kind, joined(opening) + folded.join(""));
}

/** The image stands on the right if it was written last. */
export function imageBesideText({ kind, parts }: Block): string {
  const picture = parts.find(({ html }) => html.includes("<img "));
  if (!picture) return joined(parts);
  const rest = parts.filter((part) => part !== picture);
  const sides = [`<div>${picture.html}</div>`, `<div>${joined(rest)}</div>`];
  const isFirst = parts.find(({ html }) => html.trim()) === picture;
  return framed(kind, (isFirst ? sides : sides.reverse()).join(""));
}
