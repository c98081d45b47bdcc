import { parseImageUrl } from "~/features/media/image-url";
import type { Links } from "../articles/links";
import { IMAGE_FILE, PDF_FILE } from "../articles/markup";
import type { Text } from "../articles/store.server";

/** An image's source, or a link and whether it is around an image. Converted and stored HTML both write attributes this way. */
const REFERENCE = /(<img(?: [^>]*?)? src=")([^"]+)|(<a(?: [^>]*?)? href=")([^"#]+)(?=[^>]*>(\s*<img )?)/g;

type Replace = (url: string) => string | undefined;

function replaceInContent(html: string, replace: Replace): string {
  return html.replace(REFERENCE, (whole, beforeSource, source, beforeLink, link, image) => {
    const url: string = (source ?? link).replaceAll("&amp;", "&");
    const replacement =
      source || PDF_FILE.test(url) || (image && IMAGE_FILE.test(url)) ? replace(url) : undefined;
    return replacement ? (beforeSource ?? beforeLink) + replacement : whole;
  });
}

export function replaceFiles(text: Text, replace: Replace): Text {
  const { content, featuredImage } = text;
  return {
    content: replaceInContent(content, replace),
    featuredImage: featuredImage && (replace(featuredImage) ?? featuredImage),
  };
}

/**
 * The images of a text that are not in the media library, among them the full-size ones that it links to, and the old
 * site's PDFs. Other people's PDFs stay theirs.
 */
export function outsideFiles(text: Text, links: Links): string[] {
  const urls = new Set<string>();
  const isOutside = (url: string): boolean =>
    PDF_FILE.test(url) ? links.isLeftBehind(url) || links.isUpload(url) : !parseImageUrl(url);
  replaceFiles(text, (url) => void (isOutside(url) && urls.add(url)));
  return [...urls];
}
