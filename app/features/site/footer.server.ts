import { readCompanyTexts } from "~/features/company/texts.server";
import { listPublicPages } from "~/features/pages/public.server";
import { listPublicServices } from "~/features/services/public.server";
import type { App } from "~/platform/app.server";
import { wordsOf } from "~/platform/language/words.server";
import { readSettings } from "~/platform/settings.server";
import { slugPath } from "~/platform/text/slugs";
import { dayOf } from "~/platform/time/days";
import type { FooterGroup } from "~db/schema/statuses";
import { socialName } from "./social-names";

export type FooterLink = [to: string, label: string];

export type FooterContent = Record<"tagline" | "email" | "phone" | "city", string> & {
  year: string;
  links: Record<FooterGroup | "services" | "social", FooterLink[]>;
};

export function readFooter(app: App): FooterContent {
  const texts = readCompanyTexts(app);
  const { timeZone, socialUrls } = readSettings(app);
  const t = wordsOf(app);
  const pages = listPublicPages(app);
  const pagesIn = (group: FooterGroup): FooterLink[] =>
    pages.filter((page) => page.footerGroup === group).map(({ slug, title }) => [slugPath("", slug), title]);
  return {
    tagline: texts.hero_tagline,
    email: texts.contact_email,
    phone: texts.contact_phone,
    city: texts.contact_city,
    year: dayOf(app.clock.now(), timeZone).slice(0, 4),
    links: {
      services: listPublicServices(app).map(({ slug, title }) => [slugPath("/services", slug), title]),
      company: [
        ["/about", t("About Us")],
        ["/about#team", t("Our Team")],
        ...pagesIn("company"),
        ["/contact", t("Contact")],
      ],
      content: [["/blog", t("Blog")], ["/case-studies", t("Case Studies")], ...pagesIn("content")],
      social: socialUrls.map((url) => [url, socialName(url)]),
      legal: pagesIn("legal"),
    },
  };
}
