import { eq, ne } from "drizzle-orm";
import { type App, transaction } from "~/platform/app.server";
import { prepared } from "~/platform/database/prepared.server";
import type { Translator } from "~/platform/language/translator";
import { wordsOf } from "~/platform/language/words.server";
import { companyTexts } from "~db/schema";
import { FALLBACK_TEXTS } from "./starters";
import { type CompanyTexts, TEXT_KEYS } from "./text-keys";

const everyText = prepared((db) => db.select().from(companyTexts));

export function readCompanyTexts(app: App): CompanyTexts {
  const stored = new Map(
    everyText(app)
      .all()
      .map((row) => [row.key, row.content]),
  );
  let t: Translator | undefined;
  const fallback = (id?: string): string => {
    if (!id) return "";
    t ??= wordsOf(app);
    return t(id);
  };
  return Object.fromEntries(
    TEXT_KEYS.map((key) => [key, stored.get(key) || fallback(FALLBACK_TEXTS[key])]),
  ) as CompanyTexts;
}

export function companyName(app: App): string {
  return readCompanyTexts(app).company_name;
}

/** The texts that still belong to the sample firm. */
export function sampleTextKeys(app: App): string[] {
  const rows = app.db.select().from(companyTexts).where(eq(companyTexts.sample, true)).all();
  return rows.map((row) => row.key);
}

/** A sample text becomes the owner's own only when it is changed. */
export function storeCompanyTexts(app: App, texts: Partial<CompanyTexts>): void {
  transaction(app, () => {
    for (const key of TEXT_KEYS) {
      const content = texts[key];
      if (content === undefined) continue;
      app.db
        .insert(companyTexts)
        .values({ key, content })
        .onConflictDoUpdate({
          target: companyTexts.key,
          set: { content, sample: false },
          setWhere: ne(companyTexts.content, content),
        })
        .run();
    }
  });
}
