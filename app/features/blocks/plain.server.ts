import { documentPath } from "~/features/documents/addresses";
import { findDocument } from "~/features/documents/queries.server";
import { creditOf } from "~/features/proof/proof-parts";
import { findQuote, readProof } from "~/features/proof/public.server";
import type { App } from "~/platform/app.server";
import { msg, phrase } from "~/platform/language/phrase";
import { wordsOf } from "~/platform/language/words.server";
import { isReferenceKind, type ReferenceKind } from "~/platform/text/blocks";
import { escapeHtml } from "~/platform/text/escape-html";
import { count } from "~/platform/text/words";
import { withDirections } from "./directions.server";
import { type Block, joined, redraw } from "./redraw.server";
import { framed, withButtons } from "./written.server";

const link = (path: string, words: string): string => `<p><a href="${path}">${escapeHtml(words)}</a></p>`;

/** Each gives nothing if what it refers to is gone. */
const REFERENCES: Record<ReferenceKind, (app: App, ref?: number) => string> = {
  quote(app, ref) {
    const quote = findQuote(app, ref);
    return quote
      ? `<blockquote><p>${escapeHtml(wordsOf(app)(phrase("“{quote}”", { quote: quote.quote })))}</p><p>${escapeHtml(creditOf(quote))}</p></blockquote>`
      : "";
  },
  logos(app, ref) {
    const names = readProof(app, ref).logos.map(({ client }) => client);
    const sentence = wordsOf(app)(phrase("Our clients include {names}.", { names: names.join(", ") }));
    return names.length > 0 ? `<p>${escapeHtml(sentence)}</p>` : "";
  },
  download(app, ref = 0) {
    const document = findDocument(app, { id: ref });
    return document ? link(documentPath(document), `${document.title} (PDF)`) : "";
  },
  "inquiry-form": (app) => link("/contact", wordsOf(app)(msg("Send us a message"))),
  "newsletter-form": (app) => link("/newsletter", wordsOf(app)(msg("Subscribe to our newsletter"))),
};

function drawPlain(app: App, block: Block): string {
  const { kind, ref, parts } = block;
  if (isReferenceKind(kind)) return REFERENCES[kind](app, ref) + joined(parts);
  return kind === "button" || kind === "call-to-action"
    ? withButtons(app, block)
    : framed(kind, joined(parts));
}

/** Stored HTML for the feed, the API and mail, where every block has to read well without styles or forms. */
export function plainArticle(app: App, html: string): string {
  return withDirections(redraw(html, (block) => drawPlain(app, block)));
}

/** For the writer: says if readers will not see some of the blocks. */
export function hiddenBlocksNotice(app: App, html: string): string | undefined {
  let hidden = 0;
  redraw(html, (block) => {
    const drawn = drawPlain(app, block);
    if (!drawn) hidden++;
    return drawn;
  });
  if (hidden === 0) return undefined;
  return `${count(hidden, "block is", "blocks are")} left out for now: a link, quote, logo or file that is needed is missing or not published.`;
}
