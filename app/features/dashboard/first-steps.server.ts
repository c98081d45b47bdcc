import { and, eq, inArray, type SQL } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import { TEXTS } from "~/features/company/starters";
import { readCompanyTexts } from "~/features/company/texts.server";
import { isOffSiteSetUp } from "~/features/off-site/store.server";
import { hasSample } from "~/features/setup/sample.server";
import { englishStarters } from "~/features/wording/language.server";
import { type App, transaction } from "~/platform/app.server";
import { recordEvent } from "~/platform/database/events.server";
import { countRows } from "~/platform/database/rows.server";
import { readState, writeState } from "~/platform/database/state.server";
import type { Admin } from "~/platform/identity";
import { wordsOf } from "~/platform/language/words.server";
import { mailServerOf } from "~/platform/mail/servers.server";
import { DEFAULT_SETTINGS, readSettings } from "~/platform/settings.server";
import { caseStudies, proofs, services, teamMembers } from "~db/schema";
import { SERVICES } from "~db/seed/starters/services";

export type FirstStep =
  "texts" | "look" | "photograph" | "services" | "team" | "proof" | "mail" | "offSite" | "sample";

export type FirstSteps = { done: Record<FirstStep, boolean>; english: ReturnType<typeof englishStarters> };

/** Which steps a new site has behind it, judged by what it holds. Nothing once all are done or the list is put away. */
export function readFirstSteps(app: App, _admin: Admin): FirstSteps | undefined {
  if (!readState(app, "gettingStarted")) return undefined;
  const [texts, settings, t] = [readCompanyTexts(app), readSettings(app), wordsOf(app)];
  const hasOwn = (table: SQLiteTable & { sample: SQLiteColumn }, where?: SQL): boolean =>
    countRows(app, table, and(eq(table.sample, false), where)) > 0;
  const untouched = countRows(
    app,
    services,
    and(
      eq(services.revision, 1),
      inArray(
        services.key,
        SERVICES.map(({ key }) => key),
      ),
    ),
  );
  const done = {
    texts: texts.hero_tagline !== t(TEXTS.hero_tagline) || texts.company_story !== t(TEXTS.company_story),
    look: (["look", "brandColor", "logoUrl"] as const).some((key) => settings[key] !== DEFAULT_SETTINGS[key]),
    photograph: Boolean(texts.hero_image || texts.about_image),
    services: untouched < SERVICES.length || countRows(app, services) > untouched,
    team: hasOwn(teamMembers),
    proof: hasOwn(proofs) || hasOwn(caseStudies, eq(caseStudies.published, true)),
    mail: Boolean(mailServerOf(app)),
    offSite: isOffSiteSetUp(app),
    sample: !hasSample(app),
  };
  const english = englishStarters(app);
  const isLeft = !Object.values(done).every(Boolean) || Object.values(english).flat().length > 0;
  return isLeft ? { done, english } : undefined;
}

export function hideFirstSteps(app: App, admin: Admin): void {
  transaction(app, () => {
    writeState(app, "gettingStarted", undefined);
    recordEvent(app, admin, "put away the first steps");
  });
}
