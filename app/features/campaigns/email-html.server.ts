import { Parser } from "htmlparser2";
import { overHttps, parseImageUrl } from "~/features/media/image-url";
import { NIGHT } from "~/features/site/brand";
import { escapeHtml } from "~/platform/text/escape-html";
import { parseInSteps } from "~/platform/text/html-parts.server";
import type { Steps } from "~/platform/time/turns.server";
import type { Look } from "~db/schema/statuses";

// Mail programs drop stylesheets and many know no layout but tables, hence the markup of another age.

export type Brand = {
  name: string;
  origin: string;
  /** Dark enough for text on white. */
  color: string;
  /** Light enough for text on black. */
  vivid: string;
  look: Look;
  logoUrl: string | null;
  darkLogoUrl: string | null;
  postalAddress: string;
  /** What an address in the email becomes: absolute, and tagged if it leads to the site. */
  link(href: string): string;
};

const COLUMN_WIDTH = 600;
const PADDING = 28;
const TEXT_WIDTH = COLUMN_WIDTH - 2 * PADDING;
const LOGO_HEIGHT = 40;

const SANS = "font-family:-apple-system,'Segoe UI',Helvetica,Arial,sans-serif;";
const MONO = "font-family:Menlo,Consolas,monospace;font-size:14px;";
const [INK, MUTED, RULE] = ["#1b1a17", "#5d5a52", "#e2ded3"];
const SPACED = "margin:0 0 18px;";
const CELL = `padding:8px 10px;border:1px solid ${RULE};text-align:left;vertical-align:top;`;

/** Each look in the typefaces that every reader has. */
const LOOKS: Record<Look, { display: string; paper: string; corner: number }> = {
  editorial: {
    display: "font-family:Georgia,'Times New Roman',serif;font-weight:normal;",
    paper: "#f4f1ea",
    corner: 6,
  },
  modern: { display: `${SANS}font-weight:600;letter-spacing:-0.02em;`, paper: "#f5f6f8", corner: 24 },
  bold: {
    display: "font-family:'Arial Black',Helvetica,Arial,sans-serif;font-weight:900;letter-spacing:-0.03em;",
    paper: "#ececec",
    corner: 0,
  },
};

function stylesFor({ color, look }: Brand): Partial<Record<string, string>> {
  const { display, paper, corner } = LOOKS[look];
  const heading = (size: number): string =>
    `${display}margin:28px 0 12px;font-size:${size}px;line-height:1.25;`;
  return {
    button: `display:inline-block;border:solid ${color};border-width:12px 22px;border-radius:${corner}px;background:${color};color:#ffffff;font-weight:600;text-decoration:none;`,
    h2: heading(25),
    h3: heading(21),
    h4: heading(18),
    h5: heading(17),
    h6: heading(17),
    p: SPACED,
    ul: `${SPACED}padding-left:24px;`,
    ol: `${SPACED}padding-left:24px;`,
    a: `color:${color};text-decoration:underline;`,
    blockquote: `${look === "editorial" ? display : ""}${SPACED}padding-left:18px;border-left:3px solid ${color};font-size:19px;`,
    pre: `${MONO}${SPACED}padding:14px;background:${paper};white-space:pre-wrap;`,
    code: MONO,
    hr: `margin:28px 0;border:0;border-top:1px solid ${RULE};`,
    img: `${SPACED}display:block;max-width:100%;height:auto;border:0;`,
    figure: "margin:0;",
    figcaption: `margin:-10px 0 18px;font-size:14px;color:${MUTED};`,
    table: `${SPACED}width:100%;border-collapse:collapse;font-size:15px;`,
    th: `${CELL}background:${paper};`,
    td: CELL,
  };
}

export function absolute(url: string, origin: string): string {
  return URL.canParse(url, origin) ? new URL(url, origin).href : origin;
}

type Attributes = Record<string, string>;

function imageAttributes({ src = "", alt = "", width }: Attributes, origin: string): Attributes {
  // Outlook ignores max-width, and draws an image at its own size unless given a width.
  const known = parseImageUrl(src)?.width ?? Number(width);
  return {
    src: absolute(overHttps(src), origin),
    alt,
    ...(known > 0 && { width: String(Math.min(known, TEXT_WIDTH)) }),
  };
}

/** Stored HTML, which is already safe, with inline styles and absolute addresses. */
export function* styleContent(html: string, brand: Brand): Steps<string> {
  const styles = stylesFor(brand);
  function restyled(name: string, written: Attributes): string {
    const attributes = name === "img" ? imageAttributes(written, brand.origin) : written;
    if (attributes.href && !attributes.href.startsWith("#"))
      Object.assign(attributes, { href: brand.link(attributes.href), target: "_blank" });
    const style = styles[attributes.class?.startsWith("button ") ? "button" : name];
    const all = Object.entries({ ...attributes, ...(style && { style }) });
    return `<${name}${all.map(([key, value]) => ` ${key}="${escapeHtml(value)}"`).join("")}`;
  }

  let [styled, done] = ["", 0];
  const parser: Parser = new Parser({
    onopentag(name, written, isImplied) {
      if (isImplied) return;
      const isVoid = html[parser.endIndex - 1] === "/";
      styled += `${html.slice(done, parser.startIndex)}${restyled(name, written)}${isVoid ? " />" : ">"}`;
      done = parser.endIndex + 1;
    },
  });
  yield* parseInSteps(parser, html);
  return styled + html.slice(done);
}

/** The bold look's is black, unless the only logo is one for a light ground. */
function masthead({ name, origin, look, logoUrl, darkLogoUrl, color, vivid }: Brand, home: string): string {
  const isDark = look === "bold" && (darkLogoUrl !== null || logoUrl === null);
  const [logo, ground, ink] = isDark ? [darkLogoUrl, NIGHT, vivid] : [logoUrl, "#ffffff", color];
  const mark = logo
    ? `<img src="${escapeHtml(absolute(logo, origin))}" alt="${escapeHtml(name)}" height="${LOGO_HEIGHT}" style="display:block;height:${LOGO_HEIGHT}px;border:0;" />`
    : escapeHtml(name);
  const link = `<a href="${escapeHtml(home)}" target="_blank" style="${LOOKS[look].display}font-size:22px;color:${ink};text-decoration:none;">${mark}</a>`;
  return `<td align="left" style="padding:24px ${PADDING}px 20px;background:${ground};border-top:4px solid ${ink};border-bottom:1px solid ${RULE};">${link}</td>`;
}

type Parts = Record<
  "subject" | "styledContent" | "language" | "reason" | "unsubscribe" | "home" | "unsubscribeUrl",
  string
>;

export function emailHtml(
  brand: Brand,
  { subject, styledContent, language, reason, unsubscribe, home, unsubscribeUrl }: Parts,
): string {
  const { display, paper } = LOOKS[brand.look];
  const table = 'role="presentation" width="100%" cellpadding="0" cellspacing="0" border="0"';
  return `<!DOCTYPE html>
<html lang="${escapeHtml(language)}">
<head>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<title>${escapeHtml(subject)}</title>
</head>
<body style="margin:0;background:${paper};">
<table ${table} style="background:${paper};"><tr><td align="center" style="padding:24px 8px;">
<!--[if mso]><table role="presentation" width="${COLUMN_WIDTH}"><tr><td><![endif]-->
<table ${table} style="max-width:${COLUMN_WIDTH}px;table-layout:fixed;">
<tr>${masthead(brand, home)}</tr>
<tr><td dir="auto" style="${SANS}padding:30px ${PADDING}px 16px;background:#ffffff;color:${INK};font-size:17px;line-height:1.6;text-align:start;overflow-wrap:break-word;">
<h1 style="${display}margin:0 0 20px;font-size:31px;line-height:1.2;">${escapeHtml(subject)}</h1>
${styledContent}
</td></tr>
<tr><td align="left" style="${SANS}padding:22px ${PADDING}px;color:${MUTED};font-size:13px;line-height:1.6;">
<p style="margin:0 0 10px;">${escapeHtml(reason)} <a href="${escapeHtml(unsubscribeUrl)}" target="_blank" style="color:${MUTED};text-decoration:underline;">${escapeHtml(unsubscribe)}</a></p>
<p style="margin:0;">${escapeHtml(`${brand.name}\n${brand.postalAddress}`).replaceAll("\n", "<br />")}</p>
</td></tr>
</table>
<!--[if mso]></td></tr></table><![endif]-->
</td></tr></table>
</body>
</html>
`;
}
