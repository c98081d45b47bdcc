import { isEnglishStarter } from "~/features/pages/public.server";
import type { App } from "~/platform/app.server";
import { writeState } from "~/platform/database/state.server";
import { readSettings, writeSettings } from "~/platform/settings.server";
import { pages, services } from "~db/schema";
import { SERVICES } from "~db/seed/starters/services";
import { changeWords } from "./follow.server";

/** The titles of the services and pages that a site started with and that are not in its language. */
export function englishStarters(app: App): Record<"services" | "pages", string[]> {
  if (readSettings(app).language === "en") return { services: [], pages: [] };
  const storedServices = app.db
    .select({ title: services.title })
    .from(services)
    .orderBy(services.position)
    .all();
  const storedPages = app.db
    .select({ slug: pages.slug, title: pages.title })
    .from(pages)
    .orderBy(pages.id)
    .all();
  return {
    services: storedServices
      .map(({ title }) => title)
      .filter((title) => SERVICES.some((one) => one.title === title)),
    pages: storedPages.filter(isEnglishStarter).map(({ title }) => title),
  };
}

export function changeLanguage(app: App, language: string, locale: string): void {
  changeWords(app, () => writeSettings(app, { language, locale }));
  // The checklist comes back, since it is what names them.
  if (Object.values(englishStarters(app)).flat().length > 0) writeState(app, "gettingStarted", true);
}
