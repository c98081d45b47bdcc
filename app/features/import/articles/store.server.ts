import { eq } from "drizzle-orm";
import { ARCHIVED_TAG } from "~/features/blog/status";
import { insertPost, updatePost } from "~/features/blog/store.server";
import type { App } from "~/platform/app.server";
import { articleHtml } from "~/platform/html.server";
import { LIMITS } from "~/platform/limits";
import { slugPath } from "~/platform/slugs";
import { firstCharacters, oneLine } from "~/platform/words";
import { pages, posts, redirects } from "~db/schema";
import { figure, image } from "./markup";
import type { Entry } from "./old-site";
import type { Planned } from "./plan.server";

/** The parts of a post or page that name images. */
export type Text = { content: string; featuredImage?: string | null };

const clip = (text: string, most = LIMITS.lineLength): string => firstCharacters(oneLine(text), most);

export function titleOf(entry: Entry): string {
  return clip(entry.title) || "Untitled";
}

function tagsOf(entry: Entry): string[] {
  // The editor separates tags with commas, and the API takes "archived" for an order to hide the post.
  const tags = entry.tags
    .map((tag) => clip(tag.replace(/\s*,\s*/g, " ")))
    .filter((tag) => tag && tag !== ARCHIVED_TAG);
  return [...new Map(tags.map((tag) => [tag.toLowerCase(), tag])).values()];
}

/** An address that the owner has redirected meanwhile stays theirs. */
export function keepOldAddresses(app: App, keys: string[], toPath: string): void {
  if (keys.length === 0) return;
  const rows = keys.map((fromPath) => ({ fromPath, toPath, createdAt: app.clock.now() }));
  app.db.insert(redirects).values(rows).onConflictDoNothing().run();
}

export function storeArticle(
  app: App,
  planned: Planned,
  { content, featuredImage }: Text,
  published: boolean,
): void {
  const { entry, slug } = planned;
  const now = app.clock.now();
  // WordPress gives a scheduled post no other date than the one to come.
  const createdAt = entry.createdAt && entry.createdAt < now ? entry.createdAt : now;
  const shared = {
    slug,
    title: titleOf(entry),
    source: entry.source,
    published,
    updatedAt: entry.updatedAt ?? createdAt,
  };
  if (entry.kind === "post") {
    const post = insertPost(app, {
      ...shared,
      content,
      featuredImage,
      excerpt: clip(entry.excerpt, LIMITS.textLength),
      author: clip(entry.author),
      tags: tagsOf(entry),
      publishedAt: entry.publishedAt,
      createdAt,
    });
    // Someone may have taken the slug since the plan was made.
    keepOldAddresses(app, planned.redirects, slugPath("/blog", post.slug));
  } else {
    const withImage = (featuredImage ? figure(image(featuredImage)) : "") + content;
    app.db
      .insert(pages)
      .values({ ...shared, description: clip(entry.excerpt), content: articleHtml(withImage) })
      .run();
    keepOldAddresses(app, planned.redirects, planned.path);
  }
}

export function readText(app: App, { kind, source }: Entry): Text | undefined {
  return kind === "post"
    ? app.db
        .select({ content: posts.content, featuredImage: posts.featuredImage })
        .from(posts)
        .where(eq(posts.source, source))
        .get()
    : app.db.select({ content: pages.content }).from(pages).where(eq(pages.source, source)).get();
}

/** Edits the text as it is now, whatever the owner has made of it. A form that is open on it will notice. */
export function editText(app: App, { kind, source }: Entry, edit: (text: Text) => Text): void {
  if (kind === "post") {
    const post = app.db.select().from(posts).where(eq(posts.source, source)).get();
    if (post)
      updatePost(app, post, { ...edit(post), revision: post.revision + 1, updatedAt: post.updatedAt });
  } else {
    const page = app.db.select().from(pages).where(eq(pages.source, source)).get();
    if (page)
      app.db
        .update(pages)
        .set({ content: edit(page).content, revision: page.revision + 1 })
        .where(eq(pages.id, page.id))
        .run();
  }
}
