import { publicPostSlugs } from "~/features/blog/public.server";
import { listPublicCaseStudies } from "~/features/case-studies/public.server";
import { listPublicPages } from "~/features/pages/public.server";
import { listPublicServices } from "~/features/services/public.server";
import { hasSample } from "~/features/setup/sample.server";
import { type App, absoluteUrl } from "~/platform/app.server";
import { escapeHtml } from "~/platform/text/escape-html";
import { slugPath } from "~/platform/text/slugs";
import type { Steps } from "~/platform/time/turns.server";

/** The sitemap protocol's limit for one file. Posts come last, newest first, so the oldest are left out. */
const MOST_ADDRESSES = 50_000;

type Entry = { path: string; updatedAt?: Date };

function* entriesOf(app: App): Iterable<Entry> {
  for (const path of ["/", "/about", "/services", "/case-studies", "/blog", "/contact"]) yield { path };
  for (const { slug } of listPublicServices(app)) yield { path: slugPath("/services", slug) };
  for (const { slug, updatedAt } of listPublicCaseStudies(app))
    yield { path: slugPath("/case-studies", slug), updatedAt };
  for (const { slug, updatedAt, unlisted } of listPublicPages(app))
    if (!unlisted) yield { path: slugPath("", slug), updatedAt };
  for (const { slug, updatedAt } of publicPostSlugs(app)) yield { path: slugPath("/blog", slug), updatedAt };
}

export function* sitemapXml(app: App): Steps<string> {
  const urls: string[] = [];
  for (const { path, updatedAt } of entriesOf(app)) {
    const changed = updatedAt ? `<lastmod>${updatedAt.toISOString()}</lastmod>` : "";
    urls.push(`<url><loc>${escapeHtml(absoluteUrl(app, path))}</loc>${changed}</url>\n`);
    if (urls.length === MOST_ADDRESSES) break;
    yield;
  }
  return `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${urls.join("")}</urlset>\n`;
}

/** The sample's pages stay open to crawlers, which could not otherwise read their `noindex`. */
export function robotsText(app: App): string {
  const rules = "User-agent: *\nDisallow: /admin/\nDisallow: /client/\nDisallow: /api/\n";
  return hasSample(app) ? rules : `${rules}\nSitemap: ${absoluteUrl(app, "/sitemap.xml")}\n`;
}
