import fc from "fast-check";
import { describe, expect, vi } from "vitest";
import { shownTags } from "~/features/articles/status";
import { findRedirect } from "~/features/redirects/redirects.server";
import { SHINGLE } from "~/platform/identity";
import { pageOf } from "~/platform/lists/paging";
import { writeSettings } from "~/platform/settings.server";
import { DAY } from "~/platform/time/clock";
import { test, textOf } from "~tests/support/app";
import { createPost, deletePosts, editPost, previewPost, setPostsArchived } from "./mutations.server";
import { getPublicPost } from "./public.server";
import { countPosts, exportPosts, getPost, listPosts } from "./queries.server";
import { postFilter, postInput } from "./schema";
import { insertPost } from "./store.server";

const add = (app, admin, values = {}) =>
  createPost(app, admin, postInput.parse({ title: "Title", content: "Text", ...values }));

const edit = (app, admin, id, values) => editPost(app, admin, id, postInput.partial().parse(values));

describe("writing", () => {
  test("an edit changes only the fields that it is given, and ends a post's being a sample", ({
    app,
    admin,
  }) => {
    const values = { title: "Old", content: "<p>Text</p>", tags: ["a"], published: true, sample: true };
    const post = insertPost(app, SHINGLE, {
      ...values,
      excerpt: "Short",
      featuredImage: "https://old.test/a.png",
    });

    expect(edit(app, admin, post.id, { title: "New" })).toEqual({
      ...post,
      title: "New",
      revision: 2,
      sample: false,
    });
  });

  test("a date without a zone is on the site's clock, to the second", ({ app, admin }) => {
    writeSettings(app, { timeZone: "Asia/Tokyo" });
    const post = add(app, admin, { publishedAt: "2020-01-01T09:00:42" });
    expect(post.publishedAt).toEqual(new Date("2020-01-01T00:00:42Z"));
  });

  test("an imported post can be saved while its image has yet to be fetched", ({ app, admin }) => {
    const featuredImage = "/content/images/a.png";
    const { id } = insertPost(app, SHINGLE, { title: "T", content: "Text", featuredImage });
    expect(edit(app, admin, id, { title: "New", featuredImage })).toMatchObject({
      title: "New",
      featuredImage,
    });
  });

  test("a form sent back as it was shown changes neither seconds nor a tag with a comma", ({
    app,
    admin,
  }) => {
    writeSettings(app, { timeZone: "Asia/Tokyo" });
    const publishedAt = new Date("2020-01-01T00:00:42Z");
    const { id } = insertPost(app, SHINGLE, {
      title: "T",
      content: "Text",
      tags: ["Paris, Texas"],
      publishedAt,
    });

    const saved = edit(app, admin, id, { tags: "Paris, Texas", publishedAt: "2020-01-01T09:00" });
    expect(saved).toMatchObject({ tags: ["Paris, Texas"], publishedAt });
  });

  test.for([
    ["2030-07-01T09:00", "2030-07-01T13:00:00Z"],
    ["2030-12-01T09:00", "2030-12-01T14:00:00Z"],
    ["2030-07-01", "2030-07-01T04:00:00Z"],
    ["2030-07-01T09:00:00-01:00", "2030-07-01T10:00:00Z"],
  ])("%s in New York schedules a post for %s", ([typed, moment], { app, admin }) => {
    writeSettings(app, { timeZone: "America/New_York" });
    const { id, publishedAt } = add(app, admin, { published: true, publishedAt: typed });

    expect(publishedAt).toEqual(new Date(moment));
    expect(getPublicPost(app, { id })).toBeUndefined();
    app.clock.advance(200 * DAY);
    expect(getPublicPost(app, { id })?.id).toBe(id);
  });

  test.for(["2030-02-30T09:00", "soon", "0030-01-01T09:00"])("%s is no date", (publishedAt) => {
    expect(postInput.partial().safeParse({ publishedAt }).error?.issues[0].message).toMatch(/^Date must be/);
  });

  test("tags come as a list, as JSON or between commas, and mean the same", () => {
    const tagsOf = (tags) => postInput.partial().parse({ tags }).tags;
    const word = fc.stringMatching(/^ ?[a-cé東]{0,3} ?$/);
    fc.assert(
      fc.property(fc.array(word), (words) => {
        const wanted = [...new Set(words.map((one) => one.trim()).filter(Boolean))];
        for (const sent of [words, JSON.stringify(words), words.join()]) expect(tagsOf(sent)).toEqual(wanted);
      }),
      { seed: 1 },
    );
  });

  test("the tag 'archived' archives a post, and a list without it brings the post back", ({ app, admin }) => {
    const { id } = add(app, admin, { tags: ["a"], published: true });

    const archived = edit(app, admin, id, { tags: ["a", "archived"] });
    expect([archived.archived, archived.tags, shownTags(archived)]).toEqual([true, ["a"], ["a", "archived"]]);
    expect(edit(app, admin, id, { title: "New" }).archived).toBe(true);
    expect(edit(app, admin, id, { tags: ["a"] }).archived).toBe(false);
  });

  test("an editor opened before a post was archived is stopped", ({ app, admin }) => {
    const { id, revision } = add(app, admin);
    setPostsArchived(app, admin, { ids: [id], archived: true });

    expect(() => edit(app, admin, id, { tags: "", revision })).toThrow(
      "This post was archived after you opened it",
    );
  });

  test("a typed slug is never changed silently, and a changed one leaves a redirect", ({ app, admin }) => {
    const [first, second] = [add(app, admin), add(app, admin)];
    expect([first.slug, second.slug]).toEqual(["title", "title-2"]);

    expect(() => edit(app, admin, second.id, { slug: "Title", excerpt: "Lost" })).toThrow("already in use");
    expect(getPost(app, admin, second.id)).toEqual(second);
    edit(app, admin, second.id, { slug: "Привет мир" });
    expect(findRedirect(app, "/blog/title-2"), "while it is a draft").toBeUndefined();
    edit(app, admin, second.id, { published: true });
    expect(findRedirect(app, "/blog/title-2")).toBe(encodeURI("/blog/привет-мир"));
  });

  test.for([
    [{ content: "<script>alert(1)</script><p> </p>" }, "Title and content are required"],
    [{ featuredImage: `/uploads/${"0".repeat(20)}-1x1.png` }, "no longer in the library"],
    [{ featuredImage: "/content/images/a.png" }, "not in the library"],
    [{ featuredImage: "//old.test/a.png" }, "Featured image must be"],
    [{ featuredImage: "javascript:alert(1)" }, "Featured image must be"],
    [{ slug: "???" }, "Slug must have a letter or a digit"],
  ])("%j is refused and nothing is stored", ([values, message], { app, admin }) => {
    expect(() => add(app, admin, values)).toThrow(message);
    expect(countPosts(app, admin).total).toBe(0);
  });

  test("a preview is sanitised and stores nothing", ({ app, admin }) => {
    const { content } = previewPost(app, admin, { title: "T", content: '<p onclick="x()">Hi</p>' });
    expect([content, countPosts(app, admin).total]).toEqual(["<p>Hi</p>", 0]);
  });
});

describe("the list", () => {
  function addFour(app, admin) {
    return [
      { title: "Pricing", author: "Émile", published: true },
      { title: "=Draft", content: "About harbours" },
      { title: "Old news", tags: "archived", published: true },
      { title: "Old draft", tags: "archived" },
    ].map((values) => {
      app.clock.advance(DAY);
      return add(app, admin, values);
    });
  }

  test.for([
    [{}, ["Old draft", "Old news", "=Draft", "Pricing"]],
    [{ archived: "false" }, ["=Draft", "Pricing"]],
    [{ archived: "true" }, ["Old draft", "Old news"]],
    [{ published: "true" }, ["Old news", "Pricing"]],
    [{ archived: "false", published: "false" }, ["=Draft"]],
    [{ archived: "true", published: "true" }, ["Old news"]],
    [{ search: "ricin" }, ["Pricing"]],
    [{ search: "harbour" }, ["=Draft"]],
    [{ search: '"%' }, []],
    [{ author: "émile" }, ["Pricing"]],
    [{ dateFrom: "2030-06-17", dateTo: "2030-06-18" }, ["Old news", "=Draft"]],
  ])("%j gives the same posts to page, count and export", async ([query, titles], { app, admin }) => {
    addFour(app, admin);
    const filter = postFilter.parse(query);
    const { rows, pagination } = listPosts(app, admin, filter, pageOf({}));
    const lines = (await textOf(exportPosts(app, admin, filter))).trim().split("\r\n").slice(1);

    expect(rows.map((row) => row.title)).toEqual(titles);
    expect(pagination.totalCount).toBe(titles.length);
    expect(lines.map((line) => line.split(",")[1])).toEqual(titles.map((title) => title.replace("=", "'=")));
  });

  test("a selection with a deleted post in it changes nothing", ({ app, admin }) => {
    const ids = addFour(app, admin).map(({ id }) => id);
    deletePosts(app, admin, [ids[3]]);

    expect(() => deletePosts(app, admin, ids)).toThrow("no longer exists");
    expect(() => setPostsArchived(app, admin, { ids, archived: true })).toThrow("no longer exists");
    expect(countPosts(app, admin)).toEqual({ total: 3, published: 1, drafts: 1, archived: 1 });
  });

  test.for([{}, { archived: false }, { archived: true }, { archived: false, published: false }])(
    "the first page of %j neither counts nor sorts the posts",
    (filter, { app, admin }) => {
      const sqlite = app.db.$client;
      const prepare = vi.spyOn(sqlite, "prepare");
      listPosts(app, admin, filter, pageOf({}));
      const reads = prepare.mock.calls
        .map(([query]) => query)
        .filter((query) => query.includes('from "posts"'));

      expect(reads).toHaveLength(1);
      const plan = sqlite.prepare(`EXPLAIN QUERY PLAN ${reads[0].replaceAll("?", "1")}`).all();
      expect(plan.map(({ detail }) => detail)).toEqual([expect.stringContaining("USING INDEX")]);
    },
  );
});
