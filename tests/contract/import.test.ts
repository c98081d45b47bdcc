import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { posts, subscribers } from "~db/schema";
import { createApp } from "~tests/support/app";
import { fileOf, wxr } from "~tests/support/exports";
import { launchShingle, shingle } from "~tests/support/process";
import { startSite } from "~tests/support/site";

const EXPORT = wxr({ id: 12, title: "Pricing", name: "pricing" }, { title: "Secret", status: "private" });

test("the command previews, imports beside a running server, and old links then redirect", async () => {
  const site = await startSite({ mail: false });
  const run = (...args) => shingle(["import", ...args, "--data", site.dataDir]);
  const file = fileOf(EXPORT);
  const visitor = site.visitor();

  const preview = await run(file, "--dry-run", "--json");
  expect(JSON.parse(preview.stdout)).toMatchObject({
    kind: "wordpress",
    dryRun: true,
    created: { posts: 2 },
  });
  expect((await visitor.get("/?p=12")).status).toBe(200);

  expect(await run(file)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Created 2 posts, 4 redirects"),
  });
  for (const old of ["/?p=12", "/2020/03/pricing/"])
    expect(await visitor.get(old)).toMatchObject({ status: 301, location: "/blog/pricing" });
  expect((await visitor.get("/blog/pricing")).text).toContain("Some words.");
  expect((await visitor.get("/2020/03/post-2/")).status).toBe(404);

  expect(await run(fileOf(EXPORT.slice(0, -30)))).toMatchObject({
    code: 1,
    stdout: "",
    stderr: expect.stringMatching(/^The file is cut short.*\n$/),
  });
  expect((await run()).code).toBe(2);
});

test("the command's receipt is short and leads with husks, and old feeds and archives answer", async () => {
  const site = await startSite({ mail: false });
  const more = '<category domain="category" nicename="tax">Tax</category>';
  const meta = { _yoast_wpseo_metadesc: "For searchers.", "_yoast_wpseo_meta-robots-noindex": 1 };
  const drafts = Array.from({ length: 50 }, () => ({ status: "draft" }));
  const file = fileOf(
    wxr({ title: "שלום", more, meta }, { type: "page", title: "Work", content: "" }, ...drafts),
  );
  const visitor = site.visitor();

  const lines = (await shingle(["import", file, "--data", site.dataDir])).stdout.split("\n").filter(Boolean);
  expect(lines.slice(2)).toEqual([
    "Needs attention: Kept as a draft, because too little of the page came over",
    "  Work: came out empty (/admin/pages/6)",
    "Changed: Kept as a draft, because it was a draft: Post 3; Post 4; Post 5; and 47 more",
    "With --json the receipt names every item.",
    expect.stringMatching(/^Created 51 posts, 1 page/),
  ]);

  for (const old of ["/feed/", "/blog/feed/", "/rss/", "/?feed=rss2", "/blog?format=rss"])
    expect(await visitor.get(old), old).toMatchObject({ status: 301, location: "/feed.xml" });
  expect((await visitor.get("/category/tax/")).location).toBe("/blog?tag=Tax");
  expect((await visitor.get("/index.php?p=1")).location).toBe("/blog/post-1");
  const { body } = await visitor.get("/blog/post-1");
  expect(body).toContain('<meta name="description" content="For searchers."/>');
  expect(body).toContain('<meta name="robots" content="noindex"/>');
  expect(body).toMatch(/<h1 dir="rtl"[^>]*>שלום/);
});

test("the command names the encoding, takes another, and refuses one that it does not know", async () => {
  const app = createApp();
  const file = fileOf(iconv.encode("Email,Name\nolga@x.test,Ольга\n", "windows-1251"));
  const run = (...args) => shingle(["import", file, ...args, "--data", app.files.root]);

  expect((await run("--dry-run")).stdout).toContain("Read as windows-1252, which gives “Îëüãà”.");
  expect(await run("--encoding", "klingon")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("no encoding “klingon”"),
  });
  const { stdout } = await run("--encoding", "Windows-1251", "--json");
  expect(JSON.parse(stdout)).toMatchObject({ encoding: "windows-1251", warnings: [] });
  expect(app.db.select().from(subscribers).all()).toMatchObject([{ firstName: "Ольга" }]);
});

test("an import that is killed is finished by running it again", async () => {
  const app = createApp();
  const total = 20_000;
  const file = fileOf(Array.from({ length: total }, (_, number) => `reader${number}@x.test`).join("\n"));
  const args = ["import", file, "--data", app.files.root];

  const first = launchShingle(args);
  await expect.poll(() => app.db.$count(subscribers), { interval: 5 }).toBeGreaterThan(0);
  await first.stop("SIGKILL");
  expect(await app.db.$count(subscribers)).toBeLessThan(total);

  expect((await shingle(args)).code).toBe(0);
  expect(await app.db.$count(subscribers)).toBe(total);
});

test("the Import page works under remix-serve", async () => {
  const { app, admin } = await startSite({ mail: false, listener: "remix-serve" });
  const form = new FormData();
  form.set("file", new File([EXPORT], "old.xml"));

  const { location } = await admin.post("/admin/import", form);
  const pageText = async () => (await admin.get(location)).text;
  await expect.poll(pageText).toContain("Nothing has been written yet");
  expect(await app.db.$count(posts)).toBe(0);

  await Promise.all([1, 2].map(() => admin.post(location, { intent: "import" })));
  await expect.poll(pageText).toContain("The import is finished");
  expect((await admin.get(`${location}/receipt`)).body).toContain("Created 2 posts");
});
