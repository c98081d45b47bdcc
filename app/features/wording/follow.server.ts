import { eq } from "drizzle-orm";
import { FALLBACK_TEXTS, TEXTS, VALUES } from "~/features/company/starters";
import { type App, transaction } from "~/platform/app.server";
import { wordsOf } from "~/platform/language/words.server";
import { readSettings, type SiteLink, writeSettings } from "~/platform/settings.server";
import { companyTexts, companyValues } from "~db/schema";
import { BUTTON_LABEL, OWN_PLACES } from "./labels";

/** Gives the new form of a text that is one of these messages, and any other text as it is. */
type Follow = (ids: string[], text: string) => string;

function followInCompany(app: App, follow: Follow): void {
  for (const { key, content } of app.db.select().from(companyTexts).all()) {
    const ids = [TEXTS, FALLBACK_TEXTS].flatMap((texts: Partial<Record<string, string>>) => texts[key] ?? []);
    app.db
      .update(companyTexts)
      .set({ content: follow(ids, content) })
      .where(eq(companyTexts.key, key))
      .run();
  }
  const ids = VALUES.flatMap(Object.values);
  for (const { id, title, content } of app.db.select().from(companyValues).all())
    app.db
      .update(companyValues)
      .set({ title: follow(ids, title), content: follow(ids, content) })
      .where(eq(companyValues.id, id))
      .run();
}

/** A label is judged by where its link leads, since two may be worded alike. */
function followInMenu(app: App, follow: Follow): void {
  const { menu, mainButton } = readSettings(app);
  const places: Partial<Record<string, string>> = OWN_PLACES;
  const relabelled = (link: SiteLink, ...ids: string[]): SiteLink => ({
    ...link,
    label: follow(ids.concat(places[link.to] ?? []), link.label),
  });
  writeSettings(app, {
    menu: menu.map((link) => relabelled(link)),
    mainButton: mainButton && relabelled(mainButton, BUTTON_LABEL),
  });
}

/** Makes a change of language or wording, which every stored text that the owner has not edited then follows. */
export function changeWords(app: App, change: () => void): void {
  transaction(app, () => {
    const before = wordsOf(app);
    change();
    const after = wordsOf(app);
    const follow: Follow = (ids, text) => {
      const id = ids.find((one) => before(one) === text);
      return id ? after(id) : text;
    };
    followInCompany(app, follow);
    followInMenu(app, follow);
  });
}
