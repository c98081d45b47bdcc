import { eq } from "drizzle-orm";
import type { Sharp } from "sharp";
import { listPublicPosts } from "~/features/blog/public.server";
import type { Table } from "~/platform/database/events.server";
import { entryIdsOf } from "~/platform/database/trash.server";
import { LIMITS } from "~/platform/limits";
import { among } from "~/platform/lists/filters.server";
import { pageOf } from "~/platform/lists/paging";
import { packIds } from "~/platform/lists/selection.server";
import { campaigns, inquiries, posts, proposals, subscribers, trash, versions } from "~db/schema";
import type { LargeSite } from "./support/large-site";
import { newestIds } from "./support/people";
import { largePhoto } from "./support/photos";
import { WORDS, wordSource } from "./support/posts";

type Fields = Record<string, string | Blob>;

/** A GET, or with `fields` a form, which may be URL-encoded already. Unless `status` says otherwise, it has to succeed. */
export type Sent = { path: string; fields?: Fields | string; status?: number; cookie?: string };

/** Yields requests one after the other, so each can build on the last. Those in a list go at once. */
type Case = (site: LargeSite) => Iterable<Sent | Sent[]> | AsyncIterable<Sent | Sent[]>;

const LAST = "page=99999999";
const words = wordSource();

const reading = (...paths: string[]): Sent[] => paths.map((path) => ({ path }));

const searching = (list: string, ...searches: string[]): Sent[] =>
  reading(...searches.map((search) => `${list}?${new URLSearchParams({ search })}&${LAST}`));

const POST_SEARCHES = [
  "e t a o i n s h r d l c",
  "th",
  WORDS.join(" "),
  WORDS.slice(-12).join(" "),
  "the-".repeat(50),
];

/** As often as fits into an article. */
const filled = (part: string, bytes = LIMITS.articleBytes): string =>
  part.repeat((bytes - 5000) / part.length);

const prose = (): string =>
  filled(`<h2>${words(4)}</h2><p>${words(90)} <a href="/about">${words(3)}</a></p>`);

const oneTable = (): string => `<table>${filled("<tr><td>1</td><td>2</td></tr>")}</table>`;

const SHORT = "<p><b>a</b>b</p>";

const inBlock = (kind: string, html: string): string => `<div data-block="${kind}">${html}</div>`;

const FORM_BLOCK = inBlock("inquiry-form", "");

const article = (content: string): Fields => ({
  title: "Long",
  author: "Admin",
  published: "true",
  content,
});

const newest = ({ app }: LargeSite, table: Table): number => newestIds(app, table, 1)[0] ?? 0;

/** Saves a post, reads it, saves another text over it, compares the two and restores the first. It ends as a draft. */
function* lifeOfPost(site: LargeSite, first: string, second: string): Iterable<Sent> {
  yield { path: "/admin/blog/new", fields: article(first) };
  const id = newest(site, posts);
  const path = `/admin/blog/${id}`;
  const slug = site.app.db.select({ slug: posts.slug }).from(posts).where(eq(posts.id, id)).get()?.slug;
  yield* reading(`/blog/${slug}`, "/feed.xml", path);
  yield { path, fields: { ...article(second), published: "false" } };
  const [present, earlier] = newestIds(site.app, versions, 2).sort((one, other) => other - one);
  yield { path: `${path}/versions/${present}` };
  yield { path: `${path}/versions/${earlier}`, fields: {} };
}

function* lifeOfCampaign(site: LargeSite, content: string): Iterable<Sent> {
  yield { path: "/admin/campaigns/new", fields: { subject: "Long", content } };
  const path = `/admin/campaigns/${newest(site, campaigns)}`;
  yield* reading(path, `${path}/preview`);
}

function* deletedAndRestored({ app }: LargeSite, table: Table, list: string, total: number): Iterable<Sent> {
  const ids = newestIds(app, table, total);
  yield { path: `${list}/delete`, fields: { matched: packIds(ids) } };
  yield { path: "/admin/trash/restore", fields: { matched: packIds(entryIdsOf(app, table, ids)) } };
}

async function upload(save: (image: Sharp) => Sharp): Promise<Sent> {
  return { path: "/admin/media", fields: { image: await largePhoto(save) } };
}

const progressive = (image: Sharp): Sharp => image.jpeg({ progressive: true, quality: 70 });

export const CASES: Record<string, Case> = {
  async *"A progressive JPEG of 50 megapixels, then four at once"() {
    yield await upload(progressive);
    yield await Promise.all([1, 2, 3, 4].map(() => upload(progressive)));
  },
  async *"One that has to be turned upright"() {
    yield await upload((image) => progressive(image).withMetadata({ orientation: 6 }));
  },
  async *"One with colour at full resolution"() {
    yield await upload((image) => image.jpeg({ progressive: true, quality: 70, chromaSubsampling: "4:4:4" }));
  },
  async *"A GIF of 50 megapixels"() {
    yield await upload((image) => image.threshold().gif({ effort: 1, colours: 2 }));
  },
  async *"A WebP of 50 megapixels"() {
    yield await upload((image) => image.webp({ effort: 0 }));
  },
  "A form of a million fields, refused": () => [
    { path: "/contact", fields: "a&".repeat(1_500_000), status: 413 },
  ],
  "Public search by single letters, or by many common words": () => searching("/blog", ...POST_SEARCHES),
  "The same in the admin": () => searching("/admin/blog", ...POST_SEARCHES),
  "Inbox and subscriber search, by rare, short or many words": () => [
    ...searching(
      "/admin/contact",
      "Müller",
      "Жуков",
      "zq",
      "e",
      "we would like to talk about our plans for next year",
    ),
    ...searching("/admin/newsletter", "Müller", "zq", "reader number example test"),
  ],
  "Trash and activity search, and the box that finds everything": () => [
    ...searching("/admin/search", "Müller", "e", ...POST_SEARCHES),
    ...searching("/admin/trash", "Müller", "reader number"),
    ...searching("/admin/activity", "Müller", "owner edited"),
  ],
  "Filters and last pages": () =>
    reading(
      ...["contact", "newsletter", "blog", "mail", "trash", "activity"].map(
        (list) => `/admin/${list}?${LAST}`,
      ),
      `/blog?${LAST}`,
      `/admin/mail?status=sent&${LAST}`,
      `/admin/contact?view=unanswered&serviceInterest=strategy&dateFrom=2020-01-01&${LAST}`,
      `/admin/newsletter?standing=unconfirmed&dateFrom=2020-01-01&${LAST}`,
      `/admin/blog?author=Müller&${LAST}`,
      `/admin/trash?kind=inquiry&dateFrom=2020-01-01&${LAST}`,
      `/admin/activity?actor=admin&dateFrom=2020-01-01&${LAST}`,
    ),
  "Today, Sources, Media and the sitemap": () =>
    reading("/admin", "/admin/sources?by=page&dateFrom=2020-01-01", "/admin/media", "/sitemap.xml"),
  "CSV exports, whole and searched": () =>
    reading(
      ...["contact", "newsletter", "blog"].flatMap((list) => [
        `/admin/${list}/export`,
        `/admin/${list}/export?search=Müller`,
      ]),
    ),
  "Personal data: search, export and erase": () => [
    ...reading(...["", "/export"].map((page) => `/admin/personal-data${page}?email=reader7@example.test`)),
    { path: "/admin/personal-data/erase", fields: { email: "reader7@example.test" } },
  ],
  "A project with 10,000 messages and 500 files": ({ projectId, clientCookie: cookie }) => [
    { path: "/client/dashboard", cookie },
    { path: `/client/projects/${projectId}?${LAST}`, cookie },
    { path: `/admin/projects/${projectId}` },
  ],
  "1,000 posts deleted and restored": (site) =>
    deletedAndRestored(site, posts, "/admin/blog", site.total / 100),
  *"A campaign with 100,000 recipients, deleted and restored"({ app }): Iterable<Sent> {
    const ids = newestIds(app, campaigns, 1);
    yield { path: "/admin/campaigns/delete", fields: { ids: ids.join() } };
    yield { path: "/admin/trash/restore", fields: { ids: entryIdsOf(app, campaigns, ids).join() } };
  },
  *"All inquiries or subscribers selected and changed"(site): Iterable<Sent> {
    const all = (table: Table): string => packIds(newestIds(site.app, table, site.total));
    yield {
      path: `/admin/contact/delete?search=reader&matching=${2 * site.total}-${newest(site, inquiries)}`,
    };
    yield { path: "/admin/contact/status", fields: { matched: all(inquiries), status: "contacted" } };
    yield { path: "/admin/newsletter/bulk", fields: { matched: all(subscribers), active: "false" } };
    yield {
      path: "/admin/newsletter/tags",
      fields: { matched: all(subscribers), intent: "tag", tags: "All" },
    };
  },
  *"All subscribers deleted and restored, and the trash emptied"(site): Iterable<Sent> {
    yield* deletedAndRestored(site, subscribers, "/admin/newsletter", site.total);
    yield {
      path: "/admin/trash/delete",
      fields: { matched: packIds(newestIds(site.app, trash, site.total)) },
    };
  },
  "A post of lists nested 100,000 deep, refused": () => [
    { path: "/admin/blog/new", fields: article("<ul><li>".repeat(100_000)), status: 400 },
  ],
  "A 2 MB post of prose: saved, read, compared and restored": (site) => lifeOfPost(site, prose(), prose()),
  "The same of 130,000 short paragraphs, or of one table": (site) =>
    lifeOfPost(site, FORM_BLOCK + filled(SHORT), oneTable()),
  "All of them inside one block, refused": () => [
    { path: "/admin/blog/new", fields: article(inBlock("questions", filled(SHORT))), status: 400 },
  ],
  "As many questions, or links under a video, as blocks may hold": (site) =>
    lifeOfPost(
      site,
      inBlock("questions", filled("<h3>a</h3>b", LIMITS.blockBytes)),
      inBlock("video", filled('<a href="https://vimeo.com/1">a</a>', LIMITS.blockBytes)),
    ),
  "A post of 200 forms or groups of buttons": (site) =>
    lifeOfPost(
      site,
      FORM_BLOCK.repeat(LIMITS.blocks),
      inBlock("button", '<a href="/blog/post-1">Read</a>'.repeat(20)).repeat(LIMITS.blocks),
    ),
  *"A 2 MB proposal, sent and read"(site): Iterable<Sent> {
    const fields = { title: "Terms", amount: "1000", content: prose() };
    yield { path: `/admin/contact/${newest(site, inquiries)}/proposal`, fields };
    yield { path: `/admin/proposals/${newest(site, proposals)}` };
  },
  "A 2 MB campaign, saved and previewed": (site) => lifeOfCampaign(site, prose()),
  "The same of one table": (site) => lifeOfCampaign(site, oneTable()),
  *"A page of the API with 100 posts of 2 MB"({ app }): Iterable<Sent> {
    const ids = listPublicPosts(app, {}, pageOf({}, LIMITS.pageSize)).rows.map(({ id }) => id);
    app.db.update(posts).set({ content: prose() }).where(among(posts.id, ids)).run();
    yield { path: `/api/blog?limit=${LIMITS.pageSize}` };
  },
};
