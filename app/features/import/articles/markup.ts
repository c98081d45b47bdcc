import type { BlockKind } from "~/platform/text/blocks";
import { escapeHtml } from "~/platform/text/escape-html";

// What readers build bodies from. Arguments named `html` are markup already; the rest is text.

export const IMAGE_FILE = /\.(jpe?g|png|gif|webp)(\?|$)/i;
export const PDF_FILE = /\.pdf([?#]|$)/i;
/** In an image's name or alt text. */
export const LOGO = /logo(?!n|ut)|client[-_]?\d|partner[-_]?\d/i;

export function linkTo(url: string, html = escapeHtml(url)): string {
  return `<a href="${escapeHtml(url)}">${html}</a>`;
}

export function image(src: string, alt = ""): string {
  return `<img src="${escapeHtml(src)}" alt="${escapeHtml(alt)}">`;
}

const caption = (html: string): string => (html.trim() ? `<figcaption>${html.trim()}</figcaption>` : "");

export function figure(html: string, captionHtml = ""): string {
  return `<figure>${html}${caption(captionHtml)}</figure>`;
}

/** A gallery crops its images to one shape, which logos must be spared. */
export function gallery(figuresHtml: string[], captionHtml = "", areLogos = false): string {
  const isRow = areLogos || figuresHtml.every((html) => LOGO.test(html));
  return `<figure class="gallery${isRow ? " logo-row" : ""}">${figuresHtml.join("")}${caption(captionHtml)}</figure>`;
}

/** One of the editor's blocks. As a section, it outlasts a stray `</div>` inside it; converting makes it a div. */
export function block(kind: BlockKind, html: string): string {
  return `<section data-block="${kind}">${html}</section>`;
}

export function codeBlock(code: string): string {
  return `<pre><code>${escapeHtml(code)}</code></pre>`;
}
