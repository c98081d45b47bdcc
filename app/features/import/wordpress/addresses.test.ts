import { eq } from "drizzle-orm";
import { expect } from "vitest";
import { editPage } from "~/features/pages/mutations.server";
import { getPublicPage } from "~/features/pages/public.server";
import { createRedirect } from "~/features/redirects/mutations.server";
import { findRedirect } from "~/features/redirects/redirects.server";
import { sitemapXml } from "~/features/seo/crawlers.server";
import { readHeader } from "~/features/site/layout.server";
import { atOnce } from "~/platform/time/turns.server";
import { pages, posts } from "~db/schema";
import { test } from "~tests/support/app";
import { byReason, ghostExport, importText, menuItem, OLD_SITE, oldPage, wxr } from "~tests/support/exports";

const pageAt = (app, slug) => app.db.select().from(pages).where(eq(pages.slug, slug)).get();

test("nested pages keep their addresses, or are redirected from below the program's own", async ({ app }) => {
  await importText(
    app,
    wxr(
      oldPage("audit", { content: `<a href="${OLD_SITE}/fees/">x</a><a href="fees/">y</a>` }),
      oldPage("audit/fees", { parent: 1 }),
      oldPage("fees"),
      oldPage("audit/fees/small", { parent: 2, link: `${OLD_SITE}/?page_id=4` }),
      oldPage("left/out", { parent: 99 }),
      oldPage("services"),
      oldPage("services/tax", { parent: 6 }),
      oldPage("round", { parent: 8 }),
    ),
  );
  const titles = ["audit/fees", "fees", "audit/fees/small", "left/out", "round"].map(
    (slug) => getPublicPage(app, slug)?.title,
  );
  expect(titles).toEqual(["Post 2", "Post 3", "Post 4", "Post 5", "Post 8"]);
  expect(pageAt(app, "audit").content).toBe('<p><a href="/fees">x</a><a href="/audit/fees">y</a></p>');
  expect(findRedirect(app, "/services/tax/")).toBe("/services-tax");
});

test("old feed addresses lead to the feed without any import, unless the owner says otherwise", ({
  app,
  admin,
}) => {
  const feeds =
    "/feed/ /blog/feed/ /rss/ /?feed=rss2 /feed/atom/ /blog?format=rss /category/tax/feed/ /index.php/feed/";
  for (const old of feeds.split(" ")) expect(findRedirect(app, old), old).toBe("/feed.xml");
  expect(findRedirect(app, "/feedback")).toBeUndefined();
  createRedirect(app, admin, { fromPath: "/rss", toPath: "/blog" });
  expect(findRedirect(app, "/rss/")).toBe("/blog");
});

test("archives lead to the posts with their tag, and index.php is no obstacle", async ({ app, admin }) => {
  const filed = (domain, slug, name) => `<category domain="${domain}" nicename="${slug}">${name}</category>`;
  const declared = (id, slug) =>
    `<wp:category><wp:term_id>${id}</wp:term_id><wp:category_nicename>${slug}</wp:category_nicename><wp:cat_name>${slug}</wp:cat_name></wp:category>`;
  const file = wxr(
    {
      content: `<a href="/tag/rd/">x</a>`,
      more: filed("category", "tax", "tax") + filed("post_tag", "rd", "R&amp;D"),
    },
    { status: "private", more: filed("post_tag", "merger", "Merger") },
  ).replace("<item>", `${declared(3, "tax")}${declared(4, "unused")}<item>`);
  await importText(app, file);
  await importText(
    app,
    ghostExport([{}], {
      tags: [{ id: 1, name: "Ideas", slug: "idea" }],
      posts_tags: [{ post_id: 1, tag_id: 1 }],
    }),
  );

  const expected = {
    "/category/tax/": "/blog?tag=tax",
    "/blog/category/money/tax/page/2/": "/blog?tag=tax",
    "/?cat=3": "/blog?tag=tax",
    "/news?category=Tax": "/blog?tag=tax",
    "/tag/rd/": "/blog?tag=R%26D",
    "/tag/idea/": "/blog?tag=Ideas",
    "/category/unused/": "/blog",
    "/index.php?p=1": "/blog/post-1",
    "/tag/merger/": undefined,
    "/blog?tag=rd": undefined,
  };
  for (const [old, to] of Object.entries(expected)) expect(findRedirect(app, old), old).toBe(to);
  expect(app.db.select().from(posts).get().content).toContain('href="/blog?tag=R%26D"');
  expect(createRedirect(app, admin, { fromPath: "/tag/new", toPath: "/blog?tag=new" }).toPath).toBe(
    "/blog?tag=new",
  );
});

test("descriptions and noindex carry over from Yoast and Rank Math", async ({ app }) => {
  await importText(
    app,
    wxr(
      {
        meta: {
          _yoast_wpseo_metadesc: "%%title%% by %%sitename%%, 20% off",
          "_yoast_wpseo_meta-robots-noindex": 2,
        },
      },
      {
        meta: { rank_math_description: "%focuskw% explained", rank_math_robots: 'a:1:{i:0;s:7:"noindex";}' },
      },
      oldPage("thanks", { meta: { rank_math_description: "Sent.", "_yoast_wpseo_meta-robots-noindex": 1 } }),
    ),
  );
  expect([...app.db.select().from(posts).all(), pageAt(app, "thanks")]).toMatchObject([
    { searchDescription: "Post 1 by Old Firm, 20% off", unlisted: false },
    { searchDescription: "", unlisted: true },
    { searchDescription: "Sent.", unlisted: true },
  ]);
  expect(atOnce(sitemapXml(app)).match(/post-\d|thanks/g)).toEqual(["post-1"]);
});

test("a page takes the place of a starter only if it is whole and the starter untouched", async ({
  app,
  admin,
}) => {
  const before = Object.fromEntries(
    ["privacy", "careers", "terms", "cookies"].map((slug) => [slug, pageAt(app, slug)]),
  );
  editPage(app, admin, before.terms.id, { content: "Mine." });
  const file = wxr(
    oldPage("privacy-policy"),
    oldPage("careers", { content: "[job_board]" }),
    oldPage("terms"),
    oldPage("cookies", { status: "draft" }),
  );
  await importText(app, file);

  expect(pageAt(app, "privacy")).toMatchObject({
    id: before.privacy.id,
    title: "Post 1",
    footerGroup: "legal",
  });
  expect(findRedirect(app, "/privacy-policy/")).toBe("/privacy");
  expect([pageAt(app, "careers"), pageAt(app, "cookies")]).toEqual([before.careers, before.cookies]);
  expect(pageAt(app, "terms").content).toBe("<p>Mine.</p>");
  expect(["careers-2", "terms-2", "cookies-2"].map((slug) => pageAt(app, slug).published)).toEqual([
    false,
    true,
    false,
  ]);
  expect((await importText(app, file)).created.pages).toBe(0);
});

test("the main menu is offered with its new addresses, and replaces the site's only when asked", async ({
  app,
}) => {
  const file = wxr(
    oldPage("home", { link: `${OLD_SITE}/`, title: "Start" }),
    oldPage("tax"),
    oldPage("contact", { content: "" }),
    menuItem({ order: 2, title: "Work", url: "#" }),
    menuItem({ order: 3, page: 2, parent: 4 }),
    menuItem({ order: 1, page: 1 }),
    menuItem({ order: 4, title: "Shop", url: `${OLD_SITE}/shop/` }),
    menuItem({ order: 5, title: "Run", url: "javascript:x()" }),
    menuItem({ order: 6, title: "Write", page: 3 }),
    ...Array.from({ length: 9 }, (_, order) => menuItem({ order, menu: "Footer", page: 2 })),
  );
  const links = [
    { label: "Start", to: "/" },
    { label: "Work", to: "/tax" },
    { label: "Write", to: "/contact" },
  ];
  const own = readHeader(app).links;

  const receipt = await importText(app, file);
  expect(receipt.menu).toEqual({ links, isUsed: false });
  expect(Object.values(byReason(receipt.skipped))).toEqual([["Shop", "Run"]]);
  expect(receipt.attention.at(-1)).toMatchObject({
    reason: expect.stringContaining("home page"),
    items: ["Start: /home"],
  });
  await importText(app, file, { useMenu: true, dryRun: true });
  expect(readHeader(app).links).toEqual(own);
  await importText(app, file, { useMenu: true });
  expect(readHeader(app).links).toEqual(links);
});

test("a block theme's menu is offered too", async ({ app }) => {
  const link = (label) => `{"label":"${label}","url":"${OLD_SITE}/tax/"}`;
  const content = `<!-- wp:navigation-submenu ${link("Tax")} --><!-- wp:navigation-link ${link("Inner")} /--><!-- /wp:navigation-submenu --><!-- wp:navigation-link ${link("Last")} /-->`;
  const { menu } = await importText(app, wxr(oldPage("tax"), { type: "wp_navigation", content }));
  expect(menu.links).toEqual(["Tax", "Last"].map((label) => ({ label, to: "/tax" })));
});
