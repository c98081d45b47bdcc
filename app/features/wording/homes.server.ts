import { TEXTS } from "~/features/company/starters";
import { readCompanyTexts, storeCompanyTexts } from "~/features/company/texts.server";
import { INQUIRY_RECEIVED } from "~/features/inquiries/messages";
import type { App } from "~/platform/app.server";
import { LIMITS } from "~/platform/limits";
import { readSettings, writeSettings } from "~/platform/settings.server";

/** A message that has a field on another screen too. Both change the one stored text. */
type Home = {
  most: number;
  /** `standard` if it is not the owner's own. */
  read: (app: App, standard: string) => string;
  write: (app: App, text: string, standard: string) => void;
};

function companyText(key: keyof typeof TEXTS, most: number): [string, Home] {
  const home: Home = {
    most,
    read: (app) => readCompanyTexts(app)[key],
    write: (app, text) => storeCompanyTexts(app, { [key]: text }),
  };
  return [TEXTS[key], home];
}

const HEADINGS = ["hero_tagline", "services_title", "blog_title", "newsletter_title", "cta_title"] as const;
const LINES = [
  "hero_subtitle",
  "services_intro",
  "contact_intro",
  "newsletter_description",
  "cta_text",
] as const;

export const HOMES: ReadonlyMap<string, Home> = new Map([
  ...HEADINGS.map((key) => companyText(key, LIMITS.lineLength)),
  ...LINES.map((key) => companyText(key, 1000)),
  [
    INQUIRY_RECEIVED,
    {
      most: 1000,
      read: (app, standard) => readSettings(app).thankYou || standard,
      write: (app, text, standard) => writeSettings(app, { thankYou: text === standard ? "" : text }),
    },
  ],
]);
