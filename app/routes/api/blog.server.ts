import * as z from "zod";
import { cleanAhead } from "~/features/articles/cleaning.server";
import { keepImages } from "~/features/articles/images.server";
import { shownTags } from "~/features/articles/status";
import { listVersions, restoreVersion } from "~/features/articles/versions.server";
import { plainArticle } from "~/features/blocks/plain.server";
import { createPost, deletePosts, editPost } from "~/features/blog/mutations.server";
import { getPublicPost, listPublicPosts, type PublicPost } from "~/features/blog/public.server";
import { exportPosts, findPost, getPost, listPosts } from "~/features/blog/queries.server";
import { postFilter, postInput } from "~/features/blog/schema";
import type { Post } from "~/features/blog/store.server";
import { IMAGE_UPLOAD, storeImage } from "~/features/media/images.server";
import { adminCall, publicCall } from "~/http/api/call.server";
import { deletingMany, deletingOne, exporting, listing, uploadingImage } from "~/http/api/kinds.server";
import { withTexts } from "~/http/api/long-page.server";
import { integer, joinRemarks, moment, type Remarked, record, remarkOf, text } from "~/http/api/records";
import type { Spellings } from "~/http/api/spelling";
import { idParam } from "~/http/context.server";
import { type App, rehearse } from "~/platform/app.server";
import type { Admin } from "~/platform/identity";
import { line } from "~/platform/input/fields";
import type { Upload } from "~/platform/input/upload";
import { LIMITS } from "~/platform/limits";
import { Refusal } from "~/platform/refusal";
import { removedMarkupNotice } from "~/platform/text/removed-markup.server";
import { inTurns } from "~/platform/time/turns.server";
import { findBySlug } from "./slugs.server";

const post = record("Post", {
  id: integer,
  slug: text,
  title: text,
  content: text.describe("Sanitised HTML"),
  excerpt: text,
  author: text,
  tags: z.array(text).describe("The tag `archived` marks an archived post"),
  published: z.boolean(),
  published_date: moment.nullable(),
  featured_image: text.nullable(),
  reading_minutes: integer,
  created_at: moment,
  updated_at: moment,
  author_id: integer.nullable().describe("The team member whom `author` names"),
  service_id: integer.nullable(),
  search_description: text,
  unlisted: z.boolean().describe("Left out of the sitemap, and marked `noindex`"),
  language: text.describe("A language code such as `he`. Blank for the site's own"),
});

const version = record("Version", { id: integer, title: text, created_at: moment, saved_by: text });

type PostRow = z.input<typeof post>;

const forAdmin = (row: Post): PostRow => ({ ...row, tags: shownTags(row), publishedDate: row.publishedAt });
const forVisitor = (app: App, row: PublicPost): PostRow => ({
  ...row,
  content: plainArticle(app, row.content),
  published: true,
  publishedDate: row.publishedAt,
});

const postBody = postInput.omit({ revision: true });

const writing = {
  spellings: { featuredImage: ["featuredImage"], publishedAt: ["published_date"] } satisfies Spellings,
  limits: { maxBytes: LIMITS.articleBytes, files: { featuredImage: IMAGE_UPLOAD } },
  returns: post,
  message: remarkOf,
};

/** An image joins the media library only once it is clear that its post will be accepted. */
async function saveWithImage(
  app: App,
  admin: Admin,
  { content = "" }: { content?: string },
  upload: Upload | undefined,
  save: (image?: { featuredImage: string }) => Post,
): Promise<PostRow & Remarked> {
  await cleanAhead(app, content);
  if (upload) rehearse(app, save);
  const saved = save(upload && { featuredImage: await storeImage(app, admin, upload, "featuredImage") });
  return {
    ...forAdmin(saved),
    remark: joinRemarks(
      keepImages(app, admin, content),
      await inTurns(removedMarkupNotice(content, saved.content)),
    ),
  };
}

export const blogCalls = [
  publicCall(
    "GET /blog",
    "List public posts, newest first, or best first when searching",
    listing({
      collection: "posts",
      item: post,
      filter: z.object({ search: line("Search").optional(), tag: line("Tag").optional() }),
      pageSize: 6,
      list: ({ app }, filter, page) =>
        withTexts(listPublicPosts(app, filter, page), (id) => {
          const row = getPublicPost(app, { id });
          return row && forVisitor(app, row);
        }),
    }),
  ),
  publicCall("GET /blog/{slug}", "Read a public post by its slug, a former slug or its id", {
    returns: post,
    handle(visit) {
      const row = findBySlug(visit, "/blog", {
        bySlug: (slug) => getPublicPost(visit.app, { slug }),
        byId: (id) => getPublicPost(visit.app, { id }),
      });
      if (!row) throw new Refusal("not-found", "The blog post you are looking for does not exist.");
      return forVisitor(visit.app, row);
    },
  }),
  adminCall(
    "GET /blog/admin/all",
    "List all posts, drafts and archived ones included",
    listing({
      collection: "posts",
      item: post,
      filter: postFilter,
      list: ({ app, admin }, filter, page) =>
        withTexts(listPosts(app, admin, filter, page), (id) => {
          const row = findPost(app, admin, id);
          return row && forAdmin(row);
        }),
    }),
  ),
  adminCall("POST /blog/admin", "Create a post", {
    ...writing,
    input: postBody,
    creates: true,
    handle: ({ app, admin, input, uploads }) =>
      saveWithImage(app, admin, input, uploads.featuredImage, (image) =>
        createPost(app, admin, { ...input, ...image }),
      ),
  }),
  adminCall("PUT /blog/admin/{id}", "Change the fields sent; the tag `archived` archives", {
    ...writing,
    input: postBody.partial(),
    async handle({ app, admin, id, input, uploads }) {
      // A text that stays is indexed again too.
      if (!input.content) await cleanAhead(app, getPost(app, admin, id).content);
      return saveWithImage(app, admin, input, uploads.featuredImage, (image) =>
        editPost(app, admin, id, { ...input, ...image }),
      );
    },
  }),
  adminCall(
    "GET /blog/admin/{id}/versions",
    "List a post's versions, newest first, the present one included",
    {
      returns: z.array(version),
      handle: ({ app, admin, id }) => listVersions(app, admin, "post", id),
    },
  ),
  adminCall("POST /blog/admin/{id}/versions/{versionId}/restore", "Save a version's text as the newest", {
    returns: post,
    message: remarkOf,
    async handle({ app, admin, id, params }) {
      const remark = await restoreVersion(
        app,
        admin,
        { kind: "post", id, edit: editPost },
        idParam(params, "versionId"),
      );
      return { ...forAdmin(getPost(app, admin, id)), remark };
    },
  }),
  adminCall("DELETE /blog/admin/{id}", "Delete a post", deletingOne(deletePosts)),
  adminCall("DELETE /blog/admin/bulk", "Delete posts, all or none", deletingMany("posts", deletePosts)),
  adminCall("GET /blog/admin/export/csv", "Download posts as CSV", exporting(postFilter, exportPosts)),
  adminCall("POST /admin/blog/upload", "Add an image to the media library", uploadingImage),
];
