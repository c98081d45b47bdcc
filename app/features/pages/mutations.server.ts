import { and, eq, ne } from "drizzle-orm";
import type { Admin } from "~/features/accounts/identity";
import { addRedirect } from "~/features/redirects/redirects.server";
import { type App, transaction } from "~/platform/app.server";
import { bodyOf, requireSlug } from "~/platform/articles.server";
import { countRows, deleteRows, nextRevision } from "~/platform/rows.server";
import { slugPath, uniqueSlug } from "~/platform/slugs";
import { pages } from "~db/schema";
import { getPage, type Page } from "./queries.server";
import { RESERVED_SLUGS } from "./reserved-slugs";
import type { PageInput } from "./schema";

function freeSlug(app: App, typed: string | undefined, title: string, ownId = 0): string {
  const isTaken = (slug: string): boolean =>
    RESERVED_SLUGS.has(slug) || countRows(app, pages, and(eq(pages.slug, slug), ne(pages.id, ownId))) > 0;
  const slug = uniqueSlug(typed || title, isTaken, "page");
  requireSlug(typed, slug);
  return slug;
}

export function createPage(app: App, _admin: Admin, { revision: _revision, ...input }: PageInput): Page {
  const content = bodyOf(input.content);
  return transaction(app, () =>
    app.db
      .insert(pages)
      .values({ ...input, content, slug: freeSlug(app, input.slug, input.title), updatedAt: app.clock.now() })
      .returning()
      .get(),
  );
}

/** Changes only the fields that it is given. A changed slug leaves a redirect. */
export function editPage(app: App, admin: Admin, id: number, input: Partial<PageInput>): Page {
  return transaction(app, () => {
    const stored = getPage(app, admin, id);
    const { title = stored.title, slug = stored.slug, content = stored.content } = input;
    const page = app.db
      .update(pages)
      .set({
        ...input,
        revision: nextRevision(stored, input.revision, "page"),
        slug: slug === stored.slug ? slug : freeSlug(app, slug, title, id),
        content: content === stored.content ? content : bodyOf(content),
        updatedAt: app.clock.now(),
      })
      .where(eq(pages.id, id))
      .returning()
      .get();
    if (page.slug !== stored.slug) addRedirect(app, slugPath("", stored.slug), slugPath("", page.slug));
    return page;
  });
}

export function deletePages(app: App, _admin: Admin, ids: number[]): number {
  return deleteRows(app, pages, ids, "page");
}
