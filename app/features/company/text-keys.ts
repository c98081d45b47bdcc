/** The company's texts, by the section that the API lists them in. */
export const TEXT_SECTIONS = {
  hero: ["hero_tagline", "hero_subtitle"],
  basic: ["company_name"],
  general: ["services_title", "services_intro", "blog_title", "contact_intro", "cta_title", "cta_text"],
  newsletter: ["newsletter_title", "newsletter_description"],
  about: ["mission_statement", "vision_statement", "company_story"],
  contact: ["contact_email", "contact_phone", "office_hours", "contact_city", "postal_address"],
} as const;

export const TEXT_KEYS = Object.values(TEXT_SECTIONS).flat();

export type TextKey = (typeof TEXT_KEYS)[number];

export type CompanyTexts = Record<TextKey, string>;

/** Shown in place of a blank text. Any other blank text is left out of the page. */
export const FALLBACK_TEXTS: Partial<CompanyTexts> = {
  company_name: "Your Firm",
  services_title: "Our Expertise",
  newsletter_title: "Stay Updated",
  office_hours: "Monday - Friday, 9:00 AM - 6:00 PM",
  blog_title: "Articles",
  cta_title: "Get in touch",
};
