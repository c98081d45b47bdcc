import { sql } from "drizzle-orm";
import { cleanArticle } from "~/features/articles/cleaning.server";
import { requireBody } from "~/features/articles/fields.server";
import { chooseSlug } from "~/features/articles/slug.server";
import { ARCHIVED_TAG, shownTags } from "~/features/articles/status";
import { companyName } from "~/features/company/texts.server";
import { requireImage } from "~/features/media/library.server";
import { memberNamed } from "~/features/team/queries.server";
import { type App, transaction } from "~/platform/app.server";
import { deleteRows, nextRevision, requireChosen, updateRows } from "~/platform/database/rows.server";
import type { Admin } from "~/platform/identity";
import { Refusal } from "~/platform/refusal";
import { readSettings } from "~/platform/settings.server";
import { slugify } from "~/platform/text/slugs";
import { localMomentOf, momentOf } from "~/platform/time/local-moment";
import { posts, services } from "~db/schema";
import type { PublicPost } from "./public.server";
import { getPost } from "./queries.server";
import type { PostArchiving, PostInput } from "./schema";
import { insertPost, type Post, type PostValues, readingMinutes, updatePost } from "./store.server";

// The editor shows a date to the minute and tags between commas. Sent back as shown, neither has changed.

function dateValue(
  app: App,
  sent: PostInput["publishedAt"],
  stored?: Date | null,
): Post["publishedAt"] | undefined {
  if (typeof sent !== "string") return sent;
  const { timeZone } = readSettings(app);
  return stored && localMomentOf(stored, timeZone) === sent ? stored : momentOf(sent, timeZone);
}

function tagValues(sent: string[], stored: string[] = []): PostValues {
  const tags = sent.filter((tag) => tag !== ARCHIVED_TAG);
  return {
    tags: tags.join(", ") === stored.join(", ") ? stored : tags,
    archived: sent.includes(ARCHIVED_TAG),
  };
}

function postValues(app: App, input: Partial<PostInput>, stored?: Post): PostValues {
  const { revision: _revision, tags, publishedAt, ...plain } = input;
  requireChosen(app, services, input.serviceId, "serviceId");
  return {
    ...plain,
    authorId: input.author === undefined ? undefined : memberNamed(app, input.author),
    ...(tags && tagValues(tags, stored?.tags)),
    publishedAt: dateValue(app, publishedAt, stored?.publishedAt),
  };
}

/** Judges the post as it was stored. Called inside the transaction, so a refusal undoes the write. */
function checked(app: App, post: Post, input: Partial<PostInput>, before?: Post): Post {
  if (input.content !== undefined) requireBody(post.content, input.content);
  if (input.featuredImage !== before?.featuredImage) requireImage(app, input.featuredImage, "featuredImage");
  return post;
}

/** An admin who was set up from the command line has no name yet. */
export function defaultAuthor(app: App, admin: Admin): string {
  return admin.name || companyName(app);
}

export function createPost(app: App, admin: Admin, input: PostInput): Post {
  const { title, content, author = defaultAuthor(app, admin) } = input;
  return transaction(app, () => {
    const values = {
      ...postValues(app, { ...input, author }),
      title,
      content,
      slug: chooseSlug(app, "post", input),
    };
    return checked(app, insertPost(app, admin, values), input);
  });
}

/** The post as its editor shows it, and would send it back unchanged. */
export function postAsInput(app: App, post: Post): PostInput & { revision: number } {
  const { revision, title, content, slug, excerpt, author, featuredImage, published, serviceId } = post;
  const publishedAt = post.publishedAt && localMomentOf(post.publishedAt, readSettings(app).timeZone);
  return {
    revision,
    title,
    content,
    slug,
    excerpt,
    author,
    featuredImage,
    published,
    publishedAt,
    serviceId,
    tags: shownTags(post),
    searchDescription: post.searchDescription,
    unlisted: post.unlisted,
    language: post.language,
  };
}

/** An editor that was opened before its post was archived would put it back on the site. */
function requireArchivingSeen(
  app: App,
  stored: Post,
  { revision = stored.revision, tags }: Partial<PostInput>,
): void {
  if (!stored.archived || revision === stored.revision || !tags || tags.includes(ARCHIVED_TAG)) return;
  throw new Refusal(
    "conflict",
    "This post was archived after you opened it. Your text is kept below, unsaved. Restoring takes the post out of the archive, and back onto the site if it is ticked to be published.",
    {
      theirs: { revision: stored.revision, values: postAsInput(app, stored) },
      choices: ["keep-archived", "restore", "save-as-new"],
    },
  );
}

/** Changes only the fields that it is given. */
export function editPost(app: App, admin: Admin, id: number, input: Partial<PostInput>): Post {
  return transaction(app, () => {
    const stored = getPost(app, admin, id);
    requireArchivingSeen(app, stored, input);
    const revision = nextRevision(postAsInput(app, stored), input.revision, "post");
    const slug = chooseSlug(app, "post", input, stored);
    const changes = { ...postValues(app, input, stored), slug, revision, sample: false };
    return checked(app, updatePost(app, admin, stored, changes), input, stored);
  });
}

/** The post as readers would get it if `input` were saved and published. Nothing is stored. */
export function previewPost(app: App, _admin: Admin, input: PostInput): PublicPost {
  const now = app.clock.now();
  const { html: content, words } = cleanArticle(app, input.content);
  const {
    excerpt = "",
    author = "",
    tags = [],
    featuredImage = null,
    authorId = null,
    serviceId = null,
    publishedAt,
  } = postValues(app, input);
  return {
    id: 0,
    slug: slugify(input.slug || input.title),
    title: input.title,
    excerpt,
    author,
    authorId,
    serviceId,
    tags,
    featuredImage,
    content,
    readingMinutes: readingMinutes(words),
    publishedAt: publishedAt ?? now,
    createdAt: now,
    updatedAt: now,
    searchDescription: "",
    unlisted: false,
    language: input.language ?? "",
  };
}

export function setPostsArchived(app: App, admin: Admin, { ids, archived }: PostArchiving): number {
  // An editor that is open holds the old state in its tags, and must not undo this unawares.
  return updateRows(
    app,
    admin,
    posts,
    ids,
    { archived, revision: sql`${posts.revision} + 1` },
    archived ? "archived" : "unarchived",
  );
}

export function deletePosts(app: App, admin: Admin, ids: number[]): number {
  return deleteRows(app, admin, posts, ids);
}
