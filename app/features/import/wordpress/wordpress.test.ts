import { eq } from "drizzle-orm";
import iconv from "iconv-lite";
import { expect } from "vitest";
import { listPublicPosts } from "~/features/blog/public.server";
import { insertPost } from "~/features/blog/store.server";
import { addRedirect, findRedirect } from "~/features/redirects/redirects.server";
import { tryLock } from "~/platform/data-folder/lock.server";
import { SHINGLE } from "~/platform/identity";
import { pageOf } from "~/platform/lists/paging";
import { pages, posts, redirects } from "~db/schema";
import { test } from "~tests/support/app";
import { byReason, importText, OLD_SITE, wxr } from "~tests/support/exports";

const allPosts = (app) => app.db.select().from(posts).orderBy(posts.id).all();
const publicTitles = (app) => listPublicPosts(app, {}, pageOf({})).rows.map(({ title }) => title);

const attachment = (id, more = "") => ({
  id,
  type: "attachment",
  more: `<wp:attachment_url>${OLD_SITE}/${id}.jpg</wp:attachment_url>${more}`,
});

test("a post keeps its title, slug, author, date, tags, excerpt and featured image", async ({ app }) => {
  const more = `<excerpt:encoded><![CDATA[<p>In short&hellip;</p>]]></excerpt:encoded>
    <category domain="category">Uncategorized</category><category domain="post_format">Aside</category>
    <category domain="post_tag"><![CDATA[R&amp;D]]></category><category>Plans, long</category>`;
  await importText(
    app,
    wxr(
      { title: "Fish &amp; <em>chips</em>", name: "%e6%97%a5%e6%9c%ac", meta: { _thumbnail_id: 9 }, more },
      attachment(9),
    ),
  );

  expect(allPosts(app)).toMatchObject([
    {
      title: "Fish & chips",
      slug: "日本",
      author: "Ann Author",
      publishedAt: new Date("2020-03-04T05:06:07Z"),
      tags: ["R&D", "Plans long"],
      excerpt: "In short…",
      featuredImage: `${OLD_SITE}/9.jpg`,
    },
  ]);
});

test("nothing private becomes public, not even as the target of a redirect", async ({ app }) => {
  const receipt = await importText(
    app,
    wxr(
      { title: "Open" },
      { title: "Later", status: "future", date: "2030-06-16 00:00:00" },
      ...["draft", "pending", "private", "acme-review"].map((status) => ({ status })),
      { more: "<wp:post_password>sesame</wp:post_password>" },
      { content: "Free part [restrict]Paid part[/restrict]" },
      { meta: { _jetpack_newsletter_access: "paid_subscribers" } },
      { status: "future", date: "0000-00-00 00:00:00" },
      { type: "page", name: "soon", status: "future", date: "2031-01-01 00:00:00" },
      { title: "Binned", status: "trash" },
    ),
  );

  expect(publicTitles(app)).toEqual(["Open"]);
  expect(allPosts(app)).toHaveLength(10);
  expect(app.db.select().from(pages).where(eq(pages.slug, "soon")).get().published).toBe(false);
  expect(byReason(receipt.skipped)).toEqual({ "In the trash": ["Binned"] });
  expect([2, 5, 11].map((id) => findRedirect(app, `/?p=${id}`))).toEqual([undefined, undefined, undefined]);

  app.clock.advance(24 * 3600 * 1000);
  expect(publicTitles(app)).toEqual(["Later", "Open"]);
  expect(findRedirect(app, "/?p=2")).toBe("/blog/post-2");
});

test.for([
  [
    "paragraphs",
    "One\nline two\n\n<em>Three</em>\n<ul>\n<li>a</li>\n</ul>",
    "<p>One<br />line two</p>\n<p><em>Three</em></p>\n<ul>\n<li>a</li>\n</ul>",
  ],
  [
    "blocks",
    '<!-- wp:group --><div class="x"><!-- wp:paragraph -->\n<p>a\nb</p><!-- /wp:paragraph --></div>',
    "<p>a b</p>",
  ],
  [
    "code",
    "<pre>a\n\n[x y=1]</pre>\n[code]<b> && c[/code]",
    "<pre>a\n\n[x y=1]</pre>\n<pre><code>&lt;b&gt; &amp;&amp; c</code></pre>",
  ],
  [
    "a caption",
    '[caption width="9"]<img src="/a.png" alt="A" /> Look[/caption]',
    `<figure><img src="${OLD_SITE}/a.png" alt="A" />\n<figcaption>Look</figcaption></figure>`,
  ],
  [
    "an old caption",
    '[caption caption="Look [1]"]<img src="/a.png">[/caption]',
    `<figure><img src="${OLD_SITE}/a.png" />\n<figcaption>Look [1]</figcaption></figure>`,
  ],
  [
    "a gallery",
    "[gallery]",
    `<figure class="gallery"><figure><img src="${OLD_SITE}/9.jpg" alt="" /></figure></figure>`,
  ],
  [
    "a gallery block",
    '<ul class="wp-block-gallery"><li><figure><img src="/a.png"><figcaption>A</figcaption></figure></li></ul>',
    `<figure class="gallery"><figure><img src="${OLD_SITE}/a.png" /><figcaption>A</figcaption></figure></figure>`,
  ],
  [
    "an embed",
    "[embed]https://v.test/?a&amp;b[/embed]",
    '<p><a href="https://v.test/?a&amp;b">https://v.test/?a&amp;b</a></p>',
  ],
  [
    "an address on its own line",
    "See\n\nhttps://v.test/1",
    '<p>See</p>\n<p><a href="https://v.test/1">https://v.test/1</a></p>',
  ],
  [
    "a frame",
    '<iframe title="Talk" src="//player.vimeo.com/video/12?x"></iframe>',
    '<div data-block="video"><p><a href="https://vimeo.com/12">Talk</a></p></div>',
  ],
  [
    "a video's address on its own line",
    "https://vimeo.com/12",
    '<div data-block="video"><p><a href="https://vimeo.com/12">Video</a></p></div>',
  ],
  [
    "Word's footnotes",
    '<a href="#_ftn1" name="_ftnref1">[1]</a>\n\n<a href="#_ftnref1">[1]</a> Note',
    '<p><a id="_ftnref1" href="#_ftn1">[1]</a></p>\n<p><a href="#_ftnref1" id="_ftn1">[1]</a> Note</p>',
  ],
  ["a heading that repeats the title", "<h1>Post 1</h1>Text", "<p>Text</p>"],
  [
    "a floated image",
    '<img class="alignleft" src="/a.png">Text',
    `<p><img src="${OLD_SITE}/a.png" /></p>\n<p>Text</p>`,
  ],
  [
    "a cover block",
    '<div style="background-image:url(/a.png)"><span class="dim"></span><p>Text</p></div>',
    `<figure><img src="${OLD_SITE}/a.png" /></figure><p>Text</p>`,
  ],
  ["a reusable block", '<!-- wp:block {"ref":8} /-->', "<p>Reused</p>"],
  ["brackets in prose", "Thier [sic] plan [1], [[gallery]]", "<p>Thier [sic] plan [1], [gallery]</p>"],
  ["scripts", '<p onclick="x()">a<script>x()</script><a href="javascript:x()">b</a></p>', "<p>a<a>b</a></p>"],
])("converts %s", async ([, content, html], { app }) => {
  const reusable = { id: 8, type: "wp_block", content: "<p>Reused</p>" };
  await importText(app, wxr({ content }, attachment(9, "<wp:post_parent>1</wp:post_parent>"), reusable));
  expect(allPosts(app)[0].content).toBe(html);
});

test("footnotes stand where their block did, linked both ways", async ({ app }) => {
  const content =
    '<!-- wp:paragraph --><p>Fell<sup><a href="#n1" id="n1-link">1</a></sup></p><!-- wp:footnotes /--><p>End</p>';
  const footnotes = '<![CDATA[[{"content":"A <em>survey</em>, $&.","id":"n1"}]]]>';
  const { attention } = await importText(app, wxr({ content, meta: { footnotes } }));
  expect(allPosts(app)[0].content).toContain(
    '<ol><li id="n1">A <em>survey</em>, $&amp;. <a href="#n1-link">↩︎</a></li></ol>\n<p>End</p>',
  );
  expect(attention).toEqual([]);
});

test("lists what cannot be carried over", async ({ app }) => {
  const content = '[box color="red"]Kept[/box]<form></form><!-- wp:latest-posts /-->';
  const receipt = await importText(
    app,
    wxr(
      { content, more: "<wp:comment></wp:comment>" },
      { type: "product" },
      { content: "x".repeat(2_100_000) },
      { content: "<b>".repeat(20_000) },
      { content: `[et_pb_toggle title="Why?"]${"So. ".repeat(60_000)}[/et_pb_toggle]` },
    ),
  );

  expect(allPosts(app)).toMatchObject([{ content: "<p>Kept</p>" }]);
  expect(Object.keys(byReason(receipt.changed)).join()).toMatch(/comments.*forms/);
  expect(receipt.attention).toMatchObject([{ items: ["Post 1: [latest-posts]"] }]);
  expect(byReason(receipt.skipped)).toEqual({
    "Neither a post nor a page, but of type “product”": ["Post 2"],
    "Its text is over the limit of 2 MB": ["Post 3"],
    "Its markup is nested too deeply": ["Post 4"],
    "Its blocks hold more than 200 KB together": ["Post 5"],
  });
});

test.for(["<font size=2>", "<b>"])(
  "a post that leaves %s open on every line keeps its lines",
  async (tag, { app }) => {
    await importText(app, wxr({ content: `${tag}Line<br>`.repeat(120) }));
    expect(allPosts(app)[0].content.match(/Line<br \/>/g)).toHaveLength(120);
  },
);

test("old addresses redirect, and links between posts lead straight to the new ones", async ({ app }) => {
  const hrefs = [
    "http://www.old.test/2020/03/post-2/#end",
    "/?page_id=3",
    `${OLD_SITE}/tag/x/`,
    "https://else.test/?p=2",
  ];
  const content = hrefs.map((href) => `<a href="${href}">x</a>`).join("");
  await importText(
    app,
    wxr(
      { content },
      { meta: { _wp_old_slug: "first-name" } },
      { type: "page", name: "team", link: `${OLD_SITE}/firm/team/` },
    ),
  );

  expect(allPosts(app)[0].content.match(/(?<=href=")[^"]+/g)).toEqual([
    "/blog/post-2#end",
    "/team",
    hrefs[2],
    hrefs[3],
  ]);
  for (const old of ["/2020/03/post-2/", "/?p=2&utm_source=x", "/2020/03/first-name"])
    expect(findRedirect(app, old)).toBe("/blog/post-2");
  expect(findRedirect(app, "/firm/team/")).toBe("/team");
});

test("replaces no route, page, post or redirect that is already there", async ({ app }) => {
  const mine = insertPost(app, SHINGLE, { title: "Mine", slug: "plan", content: "Mine", published: true });
  addRedirect(app, "/offer", "/contact");
  const page = (name) => ({ type: "page", name, link: `${OLD_SITE}/${name}/` });
  const receipt = await importText(
    app,
    wxr(
      { name: "plan", link: `${OLD_SITE}/blog/plan/` },
      { name: "plan-2" },
      page("about"),
      { ...page("privacy"), status: "draft" },
      page("offer"),
      { ...page("home"), link: `${OLD_SITE}/` },
    ),
  );

  expect(allPosts(app)[0]).toEqual(mine);
  expect(byReason(receipt.changed)["Given another address, because its own is taken"]).toEqual([
    "Post 1: /blog/plan-3",
    "Post 3: /about-2",
    "Post 4: /privacy-2",
    "Post 5: /offer-2",
  ]);
  expect(["/", "/about", "/privacy", "/blog/plan", "/offer"].map((path) => findRedirect(app, path))).toEqual([
    ...Array(4).fill(undefined),
    "/contact",
  ]);
});

test("a dry run writes nothing, and a second import adds only what the first did not get to", async ({
  app,
}) => {
  const items = [{ name: "same" }, { name: "same", link: `${OLD_SITE}/b/` }, { type: "page" }];
  const preview = await importText(app, wxr(...items), { dryRun: true });
  expect(preview.created).toMatchObject({ posts: 2, pages: 1, redirects: 7 });
  expect(allPosts(app)).toEqual([]);

  await importText(app, wxr(items[0]));
  app.db.update(posts).set({ title: "Edited" }).run();
  await importText(app, wxr(...items));
  const again = await importText(app, wxr(...items));

  expect(allPosts(app)).toMatchObject([{ title: "Edited", slug: "same" }, { slug: "same-2" }]);
  expect(app.db.select().from(redirects).all()).toHaveLength(7);
  expect(Object.values(again.created).every((amount) => amount === 0)).toBe(true);
  expect(byReason(again.skipped)).toEqual({ "Already imported": ["Post 1", "Post 2", "Post 3"] });
});

const CLEAN = wxr({ title: "Café – “menu”", content: "One\n\nTwo" });

test.for([
  ["a byte-order mark and a blank line", `\uFEFF\n${CLEAN}`],
  ["UTF-16", iconv.encode(CLEAN, "utf-16")],
  ["Windows-1252", iconv.encode(CLEAN, "windows-1252")],
  ["CR LF", CLEAN.replaceAll("\n", "\r\n")],
  ["CR", CLEAN.replaceAll("\n", "\r")],
  ["CR CR LF", CLEAN.replaceAll("\n", "\r\r\n")],
  ["control characters", CLEAN.replace("One", "O\x08n\x00e")],
  ["a warning from PHP", `<b>Warning</b>: deprecated<br>${CLEAN}`],
  ["a bare ampersand", CLEAN.replace("Old Firm", "Old & Firm")],
])("reads a file with %s", async ([, file], { app }) => {
  await importText(app, file);
  expect(allPosts(app)).toMatchObject([{ title: "Café – “menu”", content: "<p>One</p>\n<p>Two</p>" }]);
});

const TWO = wxr({}, {});

test.for([
  ["cut short", TWO.slice(0, TWO.lastIndexOf("<wp:status")), /cut short.*item 2/],
  ["an open item", TWO.replace("</item>", ""), /item 1 is never closed/],
  ["an open field", TWO.replace("</wp:status>", ""), /<wp:status> in item 1 is never closed/],
  ["entities", TWO.replace("<rss", '<!DOCTYPE rss [<!ENTITY a "aaaa">]><rss'), /XML entities/],
  ["a feed", TWO.replace(/<wp:wxr_version>.*/, ""), /RSS feed, not a WordPress export/],
  ["another version", TWO.replace(">1.2<", ">2.0<"), /version is “2.0”/],
  ["no channel", TWO.replaceAll("channel", "canal"), /no <channel>/],
  ["no items", wxr(), /no posts or pages/],
  ["other XML", '<?xml version="1.0"?><feed/>', /no <rss> element/],
])("refuses a file that is or has %s, and stores nothing", async ([, file, message], { app }) => {
  await expect(importText(app, file)).rejects.toThrow(message);
  expect(allPosts(app)).toEqual([]);
});

test("one import runs at a time", async ({ app }) => {
  const other = tryLock(app.files.root, "import");
  await expect(importText(app, TWO)).rejects.toThrow(/Another import is running/);
  other.release();
  expect((await importText(app, TWO)).created.posts).toBe(2);
});
