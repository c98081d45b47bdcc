import { plainArticle } from "~/features/blocks/plain.server";
import { readCompanyTexts } from "~/features/company/texts.server";
import type { UnsubscribeLinks } from "~/features/newsletter/links.server";
import { followLink } from "~/features/redirects/links.server";
import { brandShades } from "~/features/site/brand";
import { type App, absoluteUrl } from "~/platform/app.server";
import type { Admin } from "~/platform/identity";
import { wordsOf } from "~/platform/language/words.server";
import { type Mail, paragraphs } from "~/platform/mail/outbox.server";
import { readSettings } from "~/platform/settings.server";
import { inTurns } from "~/platform/time/turns.server";
import { absolute, type Brand, emailHtml, styleContent } from "./email-html.server";
import { emailText } from "./email-text.server";
import { linkTagOf, withLinkTag } from "./link-tag.server";
import { markPlaceholders, type Names } from "./placeholders.server";
import { readCampaign, readContent } from "./queries.server";

export type CampaignEmail = Required<Pick<Mail, "subject" | "text" | "html" | "headers">>;

/** Makes one reader's copy. */
export type Composer = (links: Pick<UnsubscribeLinks, "page" | "oneClick">, names?: Names) => CampaignEmail;

function brandOf(app: App, linkTag: string): Brand {
  const origin = app.config.publicUrl;
  const { company_name: name, postal_address: postalAddress } = readCompanyTexts(app);
  const { brandColor, look, logoUrl, darkLogoUrl } = readSettings(app);
  const { brand: color, vivid } = brandShades(brandColor);
  return {
    name,
    postalAddress,
    look,
    logoUrl,
    darkLogoUrl,
    color,
    vivid,
    origin,
    // A redirect would drop the tag, so a link goes straight to where its page is now.
    link: (href) => withLinkTag(absolute(followLink(app, href) ?? href, origin), origin, linkTag),
  };
}

/** Does the slow part once, however many readers there are. */
export async function composeCampaign(app: App, id: number): Promise<Composer> {
  const campaign = readCampaign(app, id);
  const { subject, content, fill } = markPlaceholders({ ...campaign, content: readContent(app, id) });
  const brand = brandOf(app, linkTagOf(campaign));
  const home = brand.link("/");
  const styledContent = await inTurns(styleContent(plainArticle(app, content), brand));
  const words = await emailText(styledContent);
  const t = wordsOf(app);
  const frame = {
    language: t.tag,
    reason: t("You get this email because you subscribed to the {firm} newsletter.", { firm: brand.name }),
    unsubscribe: t("Unsubscribe"),
  };
  return ({ page, oneClick }, names = {}) => ({
    subject: fill(subject, names, "text").trim(),
    html: fill(
      emailHtml(brand, { subject, styledContent, ...frame, home, unsubscribeUrl: page }),
      names,
      "html",
    ),
    text: paragraphs(
      fill(subject, names, "text"),
      fill(words, names, "text"),
      `${frame.reason}\n${frame.unsubscribe}: ${page}`,
      `${brand.name}\n${brand.postalAddress}`,
    ),
    headers: { "List-Unsubscribe": `<${oneClick}>`, "List-Unsubscribe-Post": "List-Unsubscribe=One-Click" },
  });
}

export async function previewCampaign(app: App, _admin: Admin, id: number): Promise<string> {
  const page = absoluteUrl(app, "/newsletter/unsubscribe");
  return (await composeCampaign(app, id))({ page, oneClick: page }).html;
}
