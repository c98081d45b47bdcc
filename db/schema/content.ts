import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { column } from "./columns";
import { services, teamMembers } from "./company";
import { FOOTER_GROUPS } from "./statuses";

export const posts = sqliteTable(
  "posts",
  {
    id: column.id(),
    slug: text().notNull().unique(),
    title: text().notNull(),
    excerpt: column.optionalText(),
    author: column.optionalText(),
    tags: column.textList(),
    featuredImage: text(),
    published: column.flag(),
    archived: column.flag(),
    /** Null for a draft without a date. A published post with a future date is scheduled. */
    publishedAt: column.moment(),
    readingMinutes: integer().notNull().default(1),
    /** The post's identity in the file that it was imported from. */
    source: text().unique(),
    sample: column.flag(),
    revision: column.revision(),
    createdAt: column.moment().notNull(),
    updatedAt: column.moment().notNull(),
    // After all that a list shows, which SQLite then reads without walking the body's overflow pages.
    content: text().notNull(),
    /** The team member whom `author` names. */
    authorId: integer().references(() => teamMembers.id, { onDelete: "set null" }),
    serviceId: integer().references(() => services.id, { onDelete: "set null" }),
    /** For search engines, in place of `excerpt`. */
    searchDescription: column.optionalText(),
    /** Left out of the sitemap, and marked `noindex`. */
    unlisted: column.flag(),
    /** A language tag such as `he`. Blank for the site's own. */
    language: column.optionalText(),
  },
  (table) => [
    index("posts_author").on(table.authorId),
    index("posts_service").on(table.serviceId),
    index("posts_public").on(table.published, table.archived, table.publishedAt),
    index("posts_newest").on(table.archived, table.createdAt),
    index("posts_status").on(table.archived, table.published, table.createdAt),
    index("posts_created").on(table.createdAt),
    index("posts_sample").on(table.sample),
    index("posts_unlisted").on(table.unlisted),
    index("posts_language").on(table.language),
  ],
);

/** An index of `posts.tags`, kept by triggers. */
export const postTags = sqliteTable(
  "post_tags",
  {
    tag: text().notNull(),
    postId: integer()
      .notNull()
      .references(() => posts.id, { onDelete: "cascade" }),
  },
  (table) => [primaryKey({ columns: [table.tag, table.postId] }), index("post_tags_post").on(table.postId)],
);

/** Which library images each post shows, so that the Media page need not read every post. */
export const postImages = sqliteTable(
  "post_images",
  {
    /** The start of the image's name, which its resized copies share. */
    hash: text().notNull(),
    postId: integer()
      .notNull()
      .references(() => posts.id, { onDelete: "cascade" }),
  },
  (table) => [
    primaryKey({ columns: [table.hash, table.postId] }),
    index("post_images_post").on(table.postId),
  ],
);

export const pages = sqliteTable("pages", {
  id: column.id(),
  slug: text().notNull().unique(),
  title: text().notNull(),
  description: column.optionalText(),
  published: column.flag(),
  /** The footer column that links to the page, if any does. */
  footerGroup: text({ enum: FOOTER_GROUPS }),
  source: text().unique(),
  revision: column.revision(),
  updatedAt: column.moment().notNull(),
  content: text().notNull(),
  /** Laid out as a landing page, across the whole grid. */
  wide: column.flag(),
  /** For search engines, in place of `description`. */
  searchDescription: column.optionalText(),
  /** Left out of the sitemap, and marked `noindex`. */
  unlisted: column.flag(),
  sample: column.flag(),
  /** A language tag such as `he`. Blank for the site's own. */
  language: column.optionalText(),
});

export const redirects = sqliteTable(
  "redirects",
  {
    id: column.id(),
    fromPath: text().notNull().unique(),
    toPath: text().notNull(),
    createdAt: column.moment().notNull(),
  },
  (table) => [index("redirects_target").on(table.toPath)],
);

export const images = sqliteTable("images", {
  id: column.id(),
  /** The file in the uploads folder. */
  name: text().notNull().unique(),
  originalName: text().notNull(),
  bytes: integer().notNull(),
  createdAt: column.moment().notNull(),
});

/** A PDF for readers. It lies among the private files, so that only its row can make it public. */
export const documents = sqliteTable("documents", {
  id: column.id(),
  slug: text().notNull().unique(),
  title: text().notNull(),
  storedName: text().notNull().unique(),
  bytes: integer().notNull(),
  /** Given only to those who leave their name and address. It then has no public address. */
  gated: column.flag(),
  sample: column.flag(),
  revision: column.revision(),
  createdAt: column.moment().notNull(),
});
