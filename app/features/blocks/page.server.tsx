import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { WordsContext } from "~/components/words";
import { readCompanyTexts } from "~/features/company/texts.server";
import { findDocument } from "~/features/documents/queries.server";
import { responsiveImages } from "~/features/media/responsive-images";
import { signedTag } from "~/features/newsletter/sign-up-tag.server";
import { Logos, QuoteFigure } from "~/features/proof/proof-parts";
import { findQuote, readProof } from "~/features/proof/public.server";
import { listPublicServices } from "~/features/services/public.server";
import type { App } from "~/platform/app.server";
import { msg } from "~/platform/language/phrase";
import { wordsOf } from "~/platform/language/words.server";
import { readSettings } from "~/platform/settings.server";
import { isReferenceKind, type ReferenceKind } from "~/platform/text/blocks";
import { escapeHtml } from "~/platform/text/escape-html";
import { htmlToPlainText } from "~/platform/text/html.server";
import { videoAt } from "~/platform/text/videos";
import { DownloadBlock, InquiryBlock, SignUpBlock, VideoLink } from "./block-parts";
import { withDirections } from "./directions.server";
import { type Block, joined, redraw } from "./redraw.server";
import { foldedQuestions, framed, imageBesideText, linksIn, withButtons } from "./written.server";

/** `formId` is unique on the page. Each gives nothing if what it refers to is gone. */
const REFERENCES: Record<ReferenceKind, (app: App, formId: string, block: Block) => ReactNode> = {
  quote(app, _formId, { ref }) {
    const quote = findQuote(app, ref);
    return quote && <QuoteFigure quote={quote} large />;
  },
  logos(app, _formId, { ref }) {
    const { logos } = readProof(app, ref);
    return logos.length > 0 && <Logos logos={logos} />;
  },
  download(app, formId, { ref = 0 }) {
    const document = findDocument(app, { id: ref });
    return (
      document && (
        <DownloadBlock id={formId} document={document} privacy={readCompanyTexts(app).contact_privacy} />
      )
    );
  },
  "inquiry-form": (app, formId, { ref }) => (
    <InquiryBlock
      id={formId}
      services={listPublicServices(app)}
      chosen={ref}
      askHowHeard={readSettings(app).askHowHeard}
      privacy={readCompanyTexts(app).contact_privacy}
    />
  ),
  "newsletter-form"(app, formId, { tag }) {
    const { newsletter_title: title, newsletter_description: text } = readCompanyTexts(app);
    return <SignUpBlock id={formId} title={title} text={text} signedTag={tag && signedTag(app, tag)} />;
  },
};

/** The class keeps the styles of an article's own text away. */
function component(app: App, kind: string, element: ReactNode): string {
  if (!element) return "";
  const html = renderToStaticMarkup(
    <WordsContext.Provider value={wordsOf(app)}>{element}</WordsContext.Provider>,
  );
  return `<div data-block="${kind}" class="drawn">${html}</div>`;
}

/** A link to anywhere but YouTube or Vimeo stays a link. Text beside the link follows the video. */
function video(app: App, { kind, parts }: Block): string {
  const [link] = linksIn(joined(parts));
  const found = link && videoAt(link.url);
  if (!found) return joined(parts);
  const title = htmlToPlainText(link.words);
  const rest = parts.filter(({ html }) => !html.includes("<a ") || htmlToPlainText(html) !== title);
  return component(app, kind, <VideoLink url={link.url} title={title} {...found} />) + joined(rest);
}

/** Wide tables and code scroll within themselves, and a keyboard can reach them to do so. */
function withScrollers(app: App, html: string): string {
  const label = html.includes("<table") ? escapeHtml(wordsOf(app)(msg("Table"))) : "";
  // A function, so that a $ in the owner's wording stays one.
  const opening = (): string =>
    `<div class="table-scroll" tabindex="0" role="group" aria-label="${label}"><table`;
  return html
    .replaceAll("<table", opening)
    .replaceAll("</table>", "</table></div>")
    .replaceAll("<pre", '<pre tabindex="0"');
}

const WIDE_IMAGES = "(min-width: 80rem) 75rem, 100vw";

/** For HTML that `plainArticle` has made, and that has to stay as it was. */
export function drawFixedArticle(app: App, html: string): string {
  return withScrollers(app, withDirections(responsiveImages(html)));
}

/** Stored HTML as a page shows it. */
export function drawArticle(app: App, html: string, { wide = false } = {}): string {
  let forms = 0;
  const ready = withScrollers(app, withDirections(responsiveImages(html, wide ? WIDE_IMAGES : undefined)));
  return redraw(ready, (block) => {
    const { kind, parts } = block;
    // Text inside one comes from a tag that was left open, and must not vanish.
    if (isReferenceKind(kind))
      return component(app, kind, REFERENCES[kind](app, `_form${++forms}`, block)) + joined(parts);
    switch (kind) {
      case "button":
      case "call-to-action":
        return withButtons(app, block);
      case "questions":
        return foldedQuestions(block);
      case "image-text":
        return imageBesideText(block);
      case "video":
        return video(app, block);
      default:
        return framed(kind, joined(parts));
    }
  });
}
