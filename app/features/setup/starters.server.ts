import { addVersion } from "~/features/articles/versions.server";
import { TEXTS, VALUES } from "~/features/company/starters";
import { storeCompanyTexts } from "~/features/company/texts.server";
import type { App } from "~/platform/app.server";
import { writeState } from "~/platform/database/state.server";
import { SHINGLE } from "~/platform/identity";
import { slugify } from "~/platform/text/slugs";
import { companyValues, pages, serviceItems, services } from "~db/schema";
import type { ServiceList } from "~db/schema/statuses";
import { PAGES } from "~db/seed/starters/pages";
import { type Entry, SERVICES } from "~db/seed/starters/services";

type ItemRow = typeof serviceItems.$inferInsert;

function itemRows(serviceId: number, list: ServiceList, entries: Entry[]): ItemRow[] {
  return entries.map((entry, position) => {
    const [title, description] = typeof entry === "string" ? [entry, ""] : entry;
    return { serviceId, list, position, title, description };
  });
}

/** What stays when the sample is removed: services, texts, values and pages for the owner to edit. */
export function insertStarters(app: App): void {
  writeState(app, "gettingStarted", true);
  storeCompanyTexts(app, TEXTS);
  app.db
    .insert(companyValues)
    .values(VALUES.map((value, position) => ({ ...value, key: slugify(value.title), position })))
    .run();
  const starterPages = app.db
    .insert(pages)
    .values(PAGES.map((page) => ({ ...page, published: true, updatedAt: app.clock.now() })))
    .returning()
    .all();
  for (const page of starterPages) addVersion(app, SHINGLE, "page", page);

  for (const [position, { lists, ...service }] of SERVICES.entries()) {
    const { id } = app.db
      .insert(services)
      .values({ ...service, position })
      .returning({ id: services.id })
      .get();
    const items = Object.entries(lists).flatMap(([list, entries]) =>
      itemRows(id, list as ServiceList, entries),
    );
    app.db.insert(serviceItems).values(items).run();
  }
}
