import { cleanArticle, storedArticle } from "~/features/articles/cleaning.server";
import { freeSlug } from "~/features/articles/slug.server";
import { postStatus } from "~/features/articles/status";
import { addVersion, keepVersion } from "~/features/articles/versions.server";
import { indexImages } from "~/features/media/uses.server";
import { followSlug } from "~/features/redirects/redirects.server";
import { type App, transaction } from "~/platform/app.server";
import { insertRow, updateRow } from "~/platform/database/rows.server";
import type { Actor } from "~/platform/identity";
import { among } from "~/platform/lists/filters.server";
import { posts } from "~db/schema";
import { indexPost } from "./search.server";

// The one way by which posts are written, whether by an editor, the API, an import or the sample.

export type Post = typeof posts.$inferSelect;

export type PostValues = Partial<Omit<Post, "id" | "readingMinutes">>;

const WORDS_A_MINUTE = 200;

export function readingMinutes(plainText: string): number {
  // Splitting would copy every word.
  let words = 1;
  for (let space = plainText.indexOf(" "); space >= 0; space = plainText.indexOf(" ", space + 1)) words++;
  return Math.ceil(words / WORDS_A_MINUTE);
}

/** A blank slug is made from the title, a taken one is numbered, and a post published without a date gets today's. */
export function insertPost(
  app: App,
  actor: Actor,
  values: PostValues & Pick<Post, "title" | "content">,
): Post {
  const now = app.clock.now();
  const { html: content, words, searchable } = cleanArticle(app, values.content);
  return transaction(app, () => {
    const post = insertRow(app, actor, posts, {
      ...values,
      content,
      slug: freeSlug(app, "post", values),
      readingMinutes: readingMinutes(words),
      publishedAt: values.publishedAt ?? (values.published ? now : null),
      createdAt: values.createdAt ?? now,
      updatedAt: values.updatedAt ?? now,
    });
    indexPost(app, post, searchable);
    indexImages(app, post);
    addVersion(app, actor, "post", post);
    return post;
  });
}

/** Changes only what is given, by the rules of `insertPost`. A changed slug leaves a redirect. */
export function updatePost(app: App, actor: Actor, stored: Post, changes: PostValues): Post {
  const now = app.clock.now();
  const {
    html: content,
    words,
    searchable,
  } = changes.content === undefined || changes.content === stored.content
    ? storedArticle(app, stored.content)
    : cleanArticle(app, changes.content);
  const date = changes.publishedAt === undefined ? stored.publishedAt : changes.publishedAt;
  const { slug = stored.slug, title = stored.title } = changes;
  return transaction(app, () => {
    const post = updateRow(app, actor, posts, stored.id, {
      ...changes,
      content,
      slug: freeSlug(app, "post", { slug, title }, stored),
      readingMinutes: readingMinutes(words),
      publishedAt: date ?? ((changes.published ?? stored.published) ? now : null),
      updatedAt: changes.updatedAt ?? now,
    });
    indexPost(app, post, searchable);
    indexImages(app, post);
    keepVersion(app, actor, "post", stored, post);
    followSlug(
      app,
      "post",
      { slug: stored.slug, wasPublic: postStatus(stored, now) === "published" },
      post.slug,
    );
    return post;
  });
}

/** For posts that are back from the trash, which keeps no index. */
export function reindexPosts(app: App, ids: number[]): void {
  for (const post of app.db.select().from(posts).where(among(posts.id, ids)).all()) {
    indexPost(app, post, storedArticle(app, post.content).searchable);
    indexImages(app, post);
  }
}
