import { eq, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import { RESERVED_SLUGS } from "~/features/articles/reserved-slugs";
import { postStatus } from "~/features/articles/status";
import type { App } from "~/platform/app.server";
import { prepared } from "~/platform/database/prepared.server";
import { unescaped } from "~/platform/text/unescaped";
import { caseStudies, documents, pages, posts, services } from "~db/schema";

/** Whether a path is the program's own, whatever is stored. Nothing under these areas looks for a redirect. */
export function isOwnRoute(path: string): boolean {
  return path === "/" || RESERVED_SLUGS.has(path.slice(1)) || /^\/(admin|api|client)\//.test(path);
}

type Content = { isPublic: boolean };

function finder(
  table: SQLiteTable & { slug: SQLiteColumn },
  isPublic: SQL | SQLiteColumn = sql`TRUE`,
): (app: App, slug: string) => Content | undefined {
  const query = prepared((db) =>
    db
      .select({ isPublic: sql`${isPublic}`.mapWith(Boolean) })
      .from(table)
      .where(eq(table.slug, sql.placeholder("slug"))),
  );
  return (app, slug) => query(app).get({ slug });
}

const postWithSlug = prepared((db) =>
  db
    .select({ published: posts.published, archived: posts.archived, publishedAt: posts.publishedAt })
    .from(posts)
    .where(eq(posts.slug, sql.placeholder("slug"))),
);

function postAt(app: App, slug: string): Content | undefined {
  const post = postWithSlug(app).get({ slug });
  return post && { isPublic: postStatus(post, app.clock.now()) === "published" };
}

const serviceAt = finder(services);
const caseStudyAt = finder(caseStudies, caseStudies.published);
const documentAt = finder(documents);
const pageAt = finder(pages, pages.published);

/** The post, page, service, case study or PDF at an unescaped path, if there is one. */
function contentAt(app: App, path: string): Content | undefined {
  const [, parent, slug = ""] =
    /^(?:\/(blog|services|case-studies|uploads|contact\/download))?\/(.+)$/.exec(path) ?? [];
  switch (parent) {
    case "blog":
      return postAt(app, slug);
    case "services":
      return serviceAt(app, slug);
    case "case-studies":
      return caseStudyAt(app, slug);
    case "uploads":
      return slug.endsWith(".pdf") ? documentAt(app, slug.slice(0, -4)) : undefined;
    // A PDF's two addresses each lead on to the one that it is at.
    case "contact/download":
      return documentAt(app, slug);
    default:
      return pageAt(app, slug);
  }
}

/** Whether a visitor finds something at a `redirectKey`, in which case a redirect from it would never be used. */
export function isInUse(app: App, key: string): boolean {
  return isOwnRoute(key) || contentAt(app, key)?.isPublic === true;
}

export function isHidden(app: App, target: string): boolean {
  return contentAt(app, unescaped(target.replace(/\/?([?#].*)?$/, "")))?.isPublic === false;
}
