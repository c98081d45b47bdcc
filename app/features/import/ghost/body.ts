import { escapeHtml } from "~/platform/text/escape-html";
import type { Body, Lose } from "../articles/old-site";
import { lexicalHtml, mobiledocHtml } from "./documents";
import { asRow, asText, type Row } from "./json.server";

const GATED_BLOCK = /<!--kg-gated-block:begin([^<>]*)-->(.*?)(?:<!--kg-gated-block:end-->|$)/gs;

/** Without the old site's address, what the placeholder stood before becomes a path on this site. */
export function withoutPlaceholder(text: string, siteUrl = ""): string {
  return text.replace(/__GHOST_URL__\/?/g, () => `${siteUrl.replace(/\/+$/, "")}/`);
}

function parseDocument(value: unknown): Row {
  return asRow(typeof value === "string" ? JSON.parse(value) : value);
}

/** Ghost's own rendering is the most faithful. Files that migration tools write may have only the editor's. */
function renderedHtml(post: Row, lose: Lose): Body {
  const html = asText(post.html);
  if (html.trim()) return { html, keepsLineBreaks: false };
  if (post.lexical) return { html: lexicalHtml(parseDocument(post.lexical), lose), keepsLineBreaks: false };
  if (post.mobiledoc)
    return { html: mobiledocHtml(parseDocument(post.mobiledoc), lose), keepsLineBreaks: false };
  return { html: escapeHtml(asText(post.markdown || post.plaintext)), keepsLineBreaks: true };
}

export function ghostBody(post: Row, siteUrl: string | undefined, lose: Lose): Body {
  if (post.codeinjection_head || post.codeinjection_foot) lose("code injection");
  const body = renderedHtml(post, lose);
  const html = body.html.replace(GATED_BLOCK, (_whole, audience, inside) => {
    if (/nonMember:true/.test(audience)) return inside;
    lose("parts that only members or email readers saw");
    return "";
  });
  return { ...body, html: withoutPlaceholder(html, siteUrl) };
}
