import { and, eq } from "drizzle-orm";
import type { App } from "~/platform/app.server";
import { prepared } from "~/platform/database/prepared.server";
import { pages } from "~db/schema";
import { PAGES } from "~db/seed/starters/pages";

type Page = typeof pages.$inferSelect;

export type PublicPage = Pick<
  Page,
  "slug" | "title" | "description" | "searchDescription" | "wide" | "unlisted" | "language" | "content"
>;

export type PageLink = Pick<Page, "slug" | "title" | "footerGroup" | "unlisted" | "updatedAt">;

const isPublished = eq(pages.published, true);

/** A page that the site started with, judged by its title. */
export function isEnglishStarter({ slug, title }: Pick<Page, "slug" | "title">): boolean {
  return PAGES.some((starter) => starter.slug === slug && starter.title === title);
}

export function getPublicPage(app: App, slug: string): PublicPage | undefined {
  const { title, description, searchDescription, wide, unlisted, language, content } = pages;
  const page = app.db
    .select({ slug: pages.slug, title, description, searchDescription, wide, unlisted, language, content })
    .from(pages)
    .where(and(isPublished, eq(pages.slug, slug)))
    .get();
  return page && { ...page, language: page.language || (isEnglishStarter(page) ? "en" : "") };
}

const publishedPages = prepared((db) => {
  const { id, slug, title, footerGroup, unlisted, updatedAt } = pages;
  return db
    .select({ slug, title, footerGroup, unlisted, updatedAt })
    .from(pages)
    .where(isPublished)
    .orderBy(id);
});

export function listPublicPages(app: App): PageLink[] {
  return publishedPages(app).all();
}
