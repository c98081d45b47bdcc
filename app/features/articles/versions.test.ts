import { expect } from "vitest";
import { removeAdmins } from "~/features/accounts/admins.server";
import { createPost, deletePosts, editPost, setPostsArchived } from "~/features/blog/mutations.server";
import { getPost } from "~/features/blog/queries.server";
import { listImages } from "~/features/media/library.server";
import { deleteImages } from "~/features/media/mutations.server";
import { createPage, editPage } from "~/features/pages/mutations.server";
import { erasePersonalData } from "~/features/personal-data/erase.server";
import { exportPersonalData } from "~/features/personal-data/export.server";
import { deleteForGood } from "~/features/trash/purge.server";
import { restoreFromTrash } from "~/features/trash/restore.server";
import { findInTrash } from "~/platform/database/trash.server";
import { pageOf } from "~/platform/lists/paging";
import { HOUR } from "~/platform/time/clock";
import { images, posts } from "~db/schema";
import { addAdmin, createApp, test } from "~tests/support/app";
import { addLibraryImage } from "~tests/support/writing";
import {
  changesOfVersion,
  getVersionText,
  listVersions,
  restoreVersion,
  withEarlierUses,
} from "./versions.server";

const KINDS = [
  { kind: "post", create: createPost, edit: editPost },
  { kind: "page", create: createPage, edit: editPage },
];

for (const { kind, create, edit } of KINDS) {
  test(`a ${kind} keeps who saved which text and when, and Restore is a version of its own`, async ({
    app,
    admin,
  }) => {
    const bea = addAdmin(app, { email: "bea@firm.test", name: "Bea" });
    const began = app.clock.now();
    const { id } = create(app, admin, { title: "One", content: "We charge by the hour." });
    app.clock.advance(HOUR);
    edit(app, bea, id, { title: "Two", content: "We charge by the result." });
    edit(app, admin, id, { slug: "moved", published: true });

    const [second, first, ...rest] = listVersions(app, admin, kind, id);
    expect([second, first, rest]).toMatchObject([
      { title: "Two", savedBy: "Bea", createdAt: app.clock.now() },
      { title: "One", savedBy: "Olive Owner", createdAt: began },
      [],
    ]);
    const [title, content] = await changesOfVersion(app, admin, kind, id, second.id);
    expect([title.label, content.passages[0].filter(({ change }) => change)]).toEqual([
      "Title",
      [
        { text: "hour", change: "removed" },
        { text: "result", change: "added" },
      ],
    ]);

    for (const _click of [1, 2]) await restoreVersion(app, admin, { kind, id, edit }, first.id);
    expect(listVersions(app, admin, kind, id).map(({ title }) => title)).toEqual(["One", "Two", "One"]);
    expect(getVersionText(app, admin, kind, id, second.id).content).toBe("<p>We charge by the result.</p>");
    expect(edit(app, admin, id, {})).toMatchObject({
      content: "<p>We charge by the hour.</p>",
      slug: "moved",
      published: true,
    });

    const other = create(app, admin, { title: "Other", content: "Text" });
    await expect(restoreVersion(app, admin, { kind, id: other.id, edit }, first.id)).rejects.toThrow(
      "does not exist",
    );
  });
}

test("restoring leaves an archived post in the archive, with its tags and date", async ({ app, admin }) => {
  const { id, publishedAt } = createPost(app, admin, { title: "One", content: "Text", published: true });
  app.clock.advance(HOUR);
  editPost(app, admin, id, { title: "Two", tags: ["kept"] });
  setPostsArchived(app, admin, { ids: [id], archived: true });
  await restoreVersion(
    app,
    admin,
    { kind: "post", id, edit: editPost },
    listVersions(app, admin, "post", id)[1].id,
  );
  expect(getPost(app, admin, id)).toMatchObject({
    title: "One",
    archived: true,
    tags: ["kept"],
    publishedAt,
  });
});

test("the last 50 are kept, and an image counts as shown until its last version goes", async ({
  app,
  admin,
}) => {
  const url = await addLibraryImage(app);
  const uses = () => withEarlierUses(app, listImages(app, admin, {}, pageOf({})).rows)[0].earlierUses;
  const { id } = createPost(app, admin, { title: "1", content: `<img src="${url}">` });
  editPost(app, admin, id, { title: "2" });
  expect(uses()).toEqual([]);

  for (let n = 3; n <= 51; n++) editPost(app, admin, id, { title: String(n), content: "Words" });
  const titles = listVersions(app, admin, "post", id).map(({ title }) => title);
  expect([titles.length, titles[0], titles.at(-1)]).toEqual([50, "51", "2"]);
  expect(uses()).toEqual([{ kind: "post", id, title: "51" }]);

  editPost(app, admin, id, { title: "52" });
  expect(uses()).toEqual([]);
});

test("a text that has no version yet is kept when it is saved over", ({ app, admin }) => {
  const then = new Date("2020-01-01");
  const old = { slug: "old", title: "Old", content: "<p>Old</p>", createdAt: then, updatedAt: then };
  const { id } = app.db.insert(posts).values(old).returning().get();
  editPost(app, admin, id, { content: "New" });
  const [, first] = listVersions(app, admin, "post", id);
  expect(first).toMatchObject({ savedBy: "Not recorded", createdAt: then });
  expect(getVersionText(app, admin, "post", id, first.id).content).toBe("<p>Old</p>");
});

test("erasing a former admin takes their name off their versions, and keeps the text", ({ app, admin }) => {
  const bea = addAdmin(app, { email: "bea@firm.test", name: "Bea" });
  const { id } = createPost(app, bea, { title: "Hers", content: "Text", author: "The firm" });
  editPost(app, admin, id, { title: "Mine" });
  removeAdmins(app, admin, [bea.id]);
  expect(JSON.parse(exportPersonalData(app, admin, bea.email).json).savedVersions).toMatchObject([
    { title: "Hers" },
  ]);

  erasePersonalData(app, admin, { email: bea.email });
  expect(listVersions(app, admin, "post", id)).toMatchObject([
    { title: "Mine", savedBy: "Olive Owner" },
    { title: "Hers", savedBy: "An erased admin" },
  ]);
  expect(JSON.parse(exportPersonalData(app, admin, bea.email).json).savedVersions).toEqual([]);
});

test("a sample post has versions that differ, and is still sample", async () => {
  const app = createApp({ sample: true });
  const admin = addAdmin(app);
  const { id, sample } = app.db
    .select()
    .from(posts)
    .all()
    .find(({ slug }) => slug === "things-you-will-not-do");
  const changed = [];
  for (const version of listVersions(app, admin, "post", id))
    changed.push((await changesOfVersion(app, admin, "post", id, version.id))?.map(({ label }) => label));
  expect([sample, changed]).toEqual([true, [["Content"], ["Title", "Content"], undefined]]);
});

test("versions go to the trash and come back with their post, erased meanwhile or not", async ({
  app,
  admin,
}) => {
  const bea = addAdmin(app, { email: "bea@firm.test", name: "Bea" });
  const { id } = createPost(app, bea, { title: "Hers", content: 'Her "text"' });
  editPost(app, admin, id, { title: "Mine", content: "My text" });
  const [mine, hers] = listVersions(app, admin, "post", id);
  await deletePosts(app, admin, [id]);
  expect(() => listVersions(app, admin, "post", id)).toThrow("does not exist");
  removeAdmins(app, admin, [bea.id]);
  await erasePersonalData(app, admin, { email: bea.email });

  await restoreFromTrash(app, admin, [findInTrash(app, posts, id).id]);
  expect(listVersions(app, admin, "post", id)).toEqual([mine, { ...hers, savedBy: "An erased admin" }]);
  expect(getVersionText(app, admin, "post", id, hers.id).content).toBe('<p>Her "text"</p>');
});

test("restoring a version brings its images out of the trash, and says which are past that", async ({
  app,
  admin,
}) => {
  const [featuredImage, inText] = [await addLibraryImage(app), await addLibraryImage(app)];
  const { id } = createPost(app, admin, { title: "T", content: `<img src="${inText}">`, featuredImage });
  editPost(app, admin, id, { content: "Words", featuredImage: null });
  await deleteImages(app, admin, [1, 2]);
  await deleteForGood(app, admin, [findInTrash(app, images, 1).id]);

  const first = listVersions(app, admin, "post", id)[1];
  expect(await restoreVersion(app, admin, { kind: "post", id, edit: editPost }, first.id)).toMatch(
    /^1 image in it has/,
  );
  expect(getPost(app, admin, id)).toMatchObject({
    content: expect.stringContaining(inText),
    featuredImage: null,
  });
  expect(app.db.select().from(images).all()).toMatchObject([{ id: 2 }]);
});
