import { and, count, desc, eq, getTableColumns, gt, lte, min, type SQL, sql } from "drizzle-orm";
import type { App } from "~/platform/app.server";
import { inList, moment, prepared } from "~/platform/database/prepared.server";
import { readTally } from "~/platform/database/rows.server";
import { type Paged, type PageRequest, paginate } from "~/platform/lists/paging";
import type { Database } from "~db/connect";
import { posts, postTags } from "~db/schema";
import { searchPosts } from "./search.server";
import type { Post } from "./store.server";

const {
  id,
  slug,
  title,
  excerpt,
  author,
  tags,
  featuredImage,
  publishedAt,
  readingMinutes,
  createdAt,
  updatedAt,
  content,
  authorId,
  serviceId,
  searchDescription,
  unlisted,
  language,
} = getTableColumns(posts);

const SUMMARY = {
  id,
  slug,
  title,
  excerpt,
  author,
  tags,
  featuredImage,
  publishedAt,
  readingMinutes,
  language,
};
const WHOLE = { ...SUMMARY, createdAt, updatedAt, content, authorId, serviceId, searchDescription, unlisted };

/** A published post always has a date. */
type Dated<Keys extends keyof Post> = Omit<Pick<Post, Keys>, "publishedAt"> & { publishedAt: Date };

export type PostSummary = Dated<keyof typeof SUMMARY>;

/** `content` is the HTML as stored. Pass it through `drawArticle` for a page. */
export type PublicPost = Dated<keyof typeof WHOLE>;

export type PublicPostFilter = { search?: string; tag?: string };

const RELEASED = and(eq(posts.published, true), eq(posts.archived, false));
const NOW = moment(publishedAt, "now");

/** Drafts, archived and future posts appear nowhere public. */
const IS_PUBLIC = and(RELEASED, lte(publishedAt, NOW));
const IS_SCHEDULED = and(RELEASED, gt(publishedAt, NOW));

const HAS_TAG = sql`${id} IN (SELECT ${postTags.postId} FROM ${postTags} WHERE ${postTags.tag} = ${sql.placeholder("tag")})`;

function idsWhere(db: Database, where: SQL | undefined) {
  return db.select({ id }).from(posts).where(where);
}

/** However deep a page lies, only an index is skipped through. */
function listing(where: SQL | undefined) {
  return {
    newest: prepared((db) =>
      idsWhere(db, where)
        .orderBy(desc(publishedAt), desc(id))
        .limit(sql.placeholder("limit"))
        .offset(sql.placeholder("offset")),
    ),
    // IS TRUE keeps SQLite from walking every public post to find the few that match.
    among: prepared((db) => idsWhere(db, and(inList(id, "ids"), sql`(${where}) IS TRUE`))),
  };
}

const LISTINGS = { all: listing(IS_PUBLIC), tagged: listing(and(IS_PUBLIC, HAS_TAG)) };

const taggedCount = prepared((db) =>
  db.select({ total: count() }).from(posts).where(and(IS_PUBLIC, HAS_TAG)),
);

const scheduled = prepared((db) =>
  db
    .select({ total: count(), next: min(publishedAt) })
    .from(posts)
    .where(IS_SCHEDULED),
);

function countPublic(app: App, given: { now: Date; tag?: string }): number {
  if (given.tag) return taggedCount(app).get(given)?.total ?? 0;
  return readTally(app, "posts")("published") - (scheduled(app).get(given)?.total ?? 0);
}

/** For more matches, walking the index of all public posts is quicker than reading the row of each. */
const MOST_LOOKED_UP = 500;

function pageOfIds(app: App, { search, tag }: PublicPostFilter, page: PageRequest): Paged<number> {
  const { newest, among } = tag ? LISTINGS.tagged : LISTINGS.all;
  const given = { now: app.clock.now(), tag };
  if (search) {
    const matches = searchPosts(app, search, "best");
    const shown =
      matches.length > MOST_LOOKED_UP
        ? newest(app).values({ ...given, limit: -1, offset: 0 })
        : among(app).values({ ...given, ids: JSON.stringify(matches) });
    const visible = new Set(shown.flat());
    const ranked = matches.filter((match) => visible.has(match));
    return paginate(page, ranked.length, (limit, offset) => ranked.slice(offset, offset + limit));
  }
  return paginate(page, countPublic(app, given), (limit, offset) =>
    newest(app)
      .all({ ...given, limit, offset })
      .map((row) => row.id),
  );
}

const summariesOf = prepared((db) => db.select(SUMMARY).from(posts).where(inList(id, "ids")));

function summariesInOrder(app: App, ids: number[]): PostSummary[] {
  const rows = summariesOf(app).all({ ids: JSON.stringify(ids) }) as PostSummary[];
  return rows.sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id));
}

/** Newest first, or best first when searching. */
export function listPublicPosts(app: App, filter: PublicPostFilter, page: PageRequest): Paged<PostSummary> {
  const ids = pageOfIds(app, filter, page);
  return { ...ids, rows: summariesInOrder(app, ids.rows) };
}

const RELATED_SHOWN = 3;
const TAGS_COMPARED = 5;

// Each walks one index from its end, and so costs the same however many posts there are.
const lastTagged = prepared((db) =>
  db
    .select({ id })
    .from(postTags)
    .crossJoin(posts)
    .where(
      and(eq(postTags.tag, sql.placeholder("tag")), eq(id, postTags.postId), sql`(${IS_PUBLIC}) IS TRUE`),
    )
    .orderBy(desc(postTags.postId))
    .limit(2 * RELATED_SHOWN),
);
const lastOfService = prepared((db) =>
  idsWhere(db, and(eq(serviceId, sql.placeholder("service")), sql`(${IS_PUBLIC}) IS TRUE`))
    .orderBy(desc(id))
    .limit(2 * RELATED_SHOWN),
);

/** Of the last posts written with one of its tags or its service, those that share the most with it. */
export function listRelatedPosts(
  app: App,
  post: Pick<PublicPost, "id" | "tags" | "serviceId">,
): PostSummary[] {
  const now = app.clock.now();
  const matches = [
    ...post.tags.slice(0, TAGS_COMPARED).flatMap((tag) => lastTagged(app).all({ tag, now })),
    ...(post.serviceId ? lastOfService(app).all({ service: post.serviceId, now }) : []),
  ].flatMap((row) => (row.id === post.id ? [] : row.id));
  const shared = (one: number): number => matches.filter((other) => other === one).length;
  const best = [...new Set(matches)]
    .sort((one, other) => shared(other) - shared(one) || other - one)
    .slice(0, RELATED_SHOWN);
  return summariesInOrder(app, best);
}

const wholePost = (which: SQL) => prepared((db) => db.select(WHOLE).from(posts).where(and(which, IS_PUBLIC)));
const postWithSlug = wholePost(eq(slug, sql.placeholder("slug")));
const postWithId = wholePost(eq(id, sql.placeholder("id")));

export function getPublicPost(app: App, by: { slug: string } | { id: number }): PublicPost | undefined {
  const query = "slug" in by ? postWithSlug : postWithId;
  return query(app).get({ ...by, now: app.clock.now() }) as PublicPost | undefined;
}

const listedAmong = prepared((db) =>
  db
    .select({ slug, updatedAt })
    .from(posts)
    .where(and(inList(id, "ids"), sql`(${and(IS_PUBLIC, eq(unlisted, false))}) IS TRUE`))
    .orderBy(desc(publishedAt), desc(id)),
);

const SLUGS_AT_ONCE = 500;

/** Those that search engines are told of, newest first. They are read as they are asked for. */
export function* publicPostSlugs(app: App): Iterable<Pick<Post, "slug" | "updatedAt">> {
  const now = app.clock.now();
  const ids = LISTINGS.all.newest(app).values({ now, limit: -1, offset: 0 }).flat();
  while (ids.length > 0)
    yield* listedAmong(app).all({ now, ids: JSON.stringify(ids.splice(0, SLUGS_AT_ONCE)) });
}

/** When the public site will next change without anyone writing to the database. */
export function nextScheduledMoment(app: App): Date | undefined {
  return scheduled(app).get({ now: app.clock.now() })?.next ?? undefined;
}
