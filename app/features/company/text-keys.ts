import type { Photographed } from "~/features/media/photo";

/** The company's texts, by the section that the API lists them in. */
export const TEXT_SECTIONS = {
  hero: ["hero_tagline", "hero_subtitle", "hero_image", "hero_image_alt", "hero_image_focus"],
  basic: ["company_name"],
  general: [
    "services_title",
    "services_intro",
    "blog_title",
    "contact_intro",
    "cta_title",
    "cta_text",
    "contact_privacy",
  ],
  newsletter: ["newsletter_title", "newsletter_description"],
  about: [
    "mission_statement",
    "vision_statement",
    "company_story",
    "about_image",
    "about_image_alt",
    "about_image_focus",
  ],
  contact: [
    "contact_email",
    "contact_phone",
    "office_hours",
    "contact_city",
    "postal_address",
    "booking_url",
  ],
} as const;

export const TEXT_KEYS = Object.values(TEXT_SECTIONS).flat();

export type TextKey = (typeof TEXT_KEYS)[number];

export type CompanyTexts = Record<TextKey, string>;

/** The pages that have a photograph. Each has three texts: its address, its alt text and its focal point. */
export const PHOTO_KEYS = ["hero_image", "about_image"] as const;

export type PhotoKey = (typeof PHOTO_KEYS)[number];

export function photoIn(texts: CompanyTexts, key: PhotoKey): Photographed {
  return { image: texts[key] || null, imageAlt: texts[`${key}_alt`], imageFocus: texts[`${key}_focus`] };
}
