import { and, desc, eq, getTableColumns, gt, inArray, not, or, type SQL } from "drizzle-orm";
import { postStatus } from "~/features/articles/status";
import type { App } from "~/platform/app.server";
import { countRows, readTally, requireRows } from "~/platform/database/rows.server";
import type { Admin } from "~/platform/identity";
import { type CsvFile, exportCsv, inCsvBatches } from "~/platform/lists/csv.server";
import {
  among,
  matchesWords,
  narrows,
  selected,
  type WithSelection,
  withinDays,
} from "~/platform/lists/filters.server";
import { type Paged, type PageRequest, paginate } from "~/platform/lists/paging";
import { scanning } from "~/platform/lists/scan.server";
import type { Matchable } from "~/platform/lists/selection.server";
import { found } from "~/platform/refusal";
import { posts } from "~db/schema";
import { type PostFilter, postTabFilter } from "./schema";
import { searchPosts } from "./search.server";
import type { Post } from "./store.server";

const { content: _content, ...WITHOUT_BODY } = getTableColumns(posts);

export type ListedPost = Omit<Post, "content">;

/** Finds any part of a title, and whole words or their beginnings everywhere else. */
function matchesSearch(app: App, search: string): SQL | undefined {
  return or(
    matchesWords(search, [posts.title, posts.slug]),
    among(posts.id, searchPosts(app, search, "any")),
  );
}

function whereScheduled(app: App, scheduled: boolean): SQL {
  const waits = gt(posts.publishedAt, app.clock.now());
  return scheduled ? waits : not(waits);
}

function wherePosts(app: App, filter: WithSelection<PostFilter>): SQL | undefined {
  return and(
    filter.archived === undefined ? undefined : eq(posts.archived, filter.archived),
    filter.published === undefined ? undefined : eq(posts.published, filter.published),
    filter.scheduled === undefined ? undefined : whereScheduled(app, filter.scheduled),
    filter.search ? matchesSearch(app, filter.search) : undefined,
    matchesWords(filter.author, [posts.author]),
    withinDays(app, posts.createdAt, filter),
    selected(posts.id, filter),
  );
}

export const matchingPosts: Matchable<PostFilter> = {
  table: posts,
  filter: postTabFilter,
  where: wherePosts,
};

export type PostCounts = { total: number; published: number; drafts: number; archived: number };

/** An archived post counts only as archived, and a scheduled one as published. */
export function countPosts(app: App, _admin: Admin): PostCounts {
  const tally = readTally(app, "posts");
  return {
    total: tally("published", "draft", "archived"),
    published: tally("published"),
    drafts: tally("draft"),
    archived: tally("archived"),
  };
}

/** The count for a filter that the tallies can answer without reading a post. */
function talliedCount(counts: PostCounts, { archived, published, ...rest }: PostFilter): number | undefined {
  if (narrows(rest)) return undefined;
  if (published !== undefined) {
    return archived === false ? counts[published ? "published" : "drafts"] : undefined;
  }
  if (archived === undefined) return counts.total;
  return archived ? counts.archived : counts.total - counts.archived;
}

/** Newest first, without their bodies. Archived posts are among them unless the filter says otherwise. */
export function listPosts(
  app: App,
  admin: Admin,
  filter: WithSelection<PostFilter>,
  page: PageRequest,
): Paged<ListedPost> {
  const where = wherePosts(app, filter);
  const total = talliedCount(countPosts(app, admin), filter) ?? countRows(app, posts, where);
  return paginate(page, total, (limit, offset) =>
    app.db
      .select(WITHOUT_BODY)
      .from(posts)
      .where(where)
      .orderBy(desc(posts.createdAt), desc(posts.id))
      .limit(limit)
      .offset(offset)
      .all(),
  );
}

// The rows of a page go by their ids alone, so that the index is searched once.
const scanMatches = scanning(
  matchingPosts,
  (app, admin, { ids }, page) => listPosts(app, admin, { ids }, page),
  posts.createdAt,
);

/** The same in turns, since a search reads every title. */
export async function scanPosts(
  app: App,
  admin: Admin,
  filter: PostFilter,
  page: PageRequest,
): Promise<Paged<ListedPost>> {
  return (filter.search ? scanMatches : listPosts)(app, admin, filter, page);
}

export function findPost(app: App, _admin: Admin, id: number): Post | undefined {
  return app.db.select().from(posts).where(eq(posts.id, id)).get();
}

export function getPost(app: App, admin: Admin, id: number): Post {
  return found(findPost(app, admin, id), "post");
}

export function namePosts(app: App, _admin: Admin, ids: number[]): string[] {
  requireRows(app, posts, ids);
  const rows = app.db.select({ title: posts.title }).from(posts).where(inArray(posts.id, ids)).all();
  return rows.map(({ title }) => title);
}

/** Bodies are left out: a spreadsheet's cell holds only 32,767 characters. */
export function exportPosts(app: App, _admin: Admin, filter: WithSelection<PostFilter>): CsvFile {
  const where = wherePosts(app, filter);
  const now = app.clock.now();
  return exportCsv<ListedPost>(app, {
    name: "blog_posts",
    columns: {
      id: (row) => row.id,
      title: (row) => row.title,
      slug: (row) => row.slug,
      excerpt: (row) => row.excerpt,
      author: (row) => row.author,
      tags: (row) => row.tags.join(", "),
      status: (row) => postStatus(row, now),
      published: (row) => row.published,
      published_date: (row) => row.publishedAt,
      featured_image: (row) => row.featuredImage,
      created_at: (row) => row.createdAt,
    },
    batches: inCsvBatches(app, posts, where, (batch) =>
      app.db.select(WITHOUT_BODY).from(posts).where(batch).orderBy(desc(posts.id)).all(),
    ),
  });
}
