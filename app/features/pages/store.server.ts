import { cleanArticle } from "~/features/articles/cleaning.server";
import { freeSlug } from "~/features/articles/slug.server";
import { addVersion, keepVersion } from "~/features/articles/versions.server";
import { followSlug } from "~/features/redirects/redirects.server";
import { type App, transaction } from "~/platform/app.server";
import { insertRow, updateRow } from "~/platform/database/rows.server";
import type { Actor } from "~/platform/identity";
import { pages } from "~db/schema";
import type { Page } from "./queries.server";

// The one way by which pages are written, whether by an editor or an import.

type PageValues = Partial<Omit<Page, "id">>;

/** A blank slug is made from the title, and a taken one is numbered. */
export function insertPage(
  app: App,
  actor: Actor,
  values: PageValues & Pick<Page, "title" | "content">,
): Page {
  const content = cleanArticle(app, values.content).html;
  return transaction(app, () => {
    const page = insertRow(app, actor, pages, {
      ...values,
      content,
      slug: freeSlug(app, "page", values),
      updatedAt: values.updatedAt ?? app.clock.now(),
    });
    addVersion(app, actor, "page", page);
    return page;
  });
}

/** Changes only what is given. A changed slug leaves a redirect. */
export function updatePage(app: App, actor: Actor, stored: Page, changes: PageValues): Page {
  const { slug = stored.slug, title = stored.title, content = stored.content } = changes;
  return transaction(app, () => {
    const page = updateRow(app, actor, pages, stored.id, {
      ...changes,
      content: content === stored.content ? content : cleanArticle(app, content).html,
      slug: freeSlug(app, "page", { slug, title }, stored),
      updatedAt: changes.updatedAt ?? app.clock.now(),
    });
    keepVersion(app, actor, "page", stored, page);
    followSlug(app, "page", { slug: stored.slug, wasPublic: stored.published }, page.slug);
    return page;
  });
}
