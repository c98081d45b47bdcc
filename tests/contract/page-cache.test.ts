import fc from "fast-check";
import { expect } from "vitest";
import { insertPost, updatePost } from "~/features/blog/store.server";
import { storeCompanyTexts } from "~/features/company/texts.server";
import { deleteInquiries } from "~/features/inquiries/mutations.server";
import { addRedirect } from "~/features/redirects/redirects.server";
import { SHINGLE } from "~/platform/identity";
import { writeSettings } from "~/platform/settings.server";
import { companyStats, inquiries, pages, posts, services, teamMembers } from "~db/schema";
import { addInquiry } from "~tests/support/inquiries";
import { holds } from "~tests/support/property";
import { startSite, test } from "~tests/support/site";
import { restoreAll } from "~tests/support/trash";

const READS =
  "/ /?p=12 /_root.data /about /blog /blog.data /blog?search=one /blog/subject /services /privacy /feed.xml /sitemap.xml /robots.txt /api/blog".split(
    " ",
  );

/** Only the server's log can tell a cached answer from a fresh one. */
const timesDrawn = (site, path) => site.server.stderr.split(`"path":"${path}"`).length - 1;

test("after any edits, a cached answer is what a fresh one would be", async ({ site }) => {
  const { app } = site;
  const subject = () =>
    app.db.select().from(posts).get() ?? insertPost(app, SHINGLE, { title: "Subject", content: "Text" });
  const { id } = addInquiry(app);
  const edits = {
    retitle: (title) => updatePost(app, SHINGLE, subject(), { title, published: true }),
    archive: (word) => updatePost(app, SHINGLE, subject(), { archived: word === "one" }),
    remove: () => app.db.delete(posts).run(),
    company: (word) => storeCompanyTexts(app, { company_name: word }),
    service: (title) => app.db.update(services).set({ title }).run(),
    page: (title) => app.db.update(pages).set({ title }).run(),
    member: (name) => app.db.insert(teamMembers).values({ name, role: "Partner" }).run(),
    figure: (label) => app.db.insert(companyStats).values({ label, value: 1 }).run(),
    colour: (word) => writeSettings(app, { brandColor: word === "one" ? "#112233" : "#883322" }),
    redirect: (word) => addRedirect(app, "/?p=12", `/${word}`),
    adoptLastSampleRow: (notes) => site.admin.post(`/admin/contact/${id}`, { intent: "notes", notes }),
  };
  app.db.update(inquiries).set({ sample: true }).run();
  // A second server has a cache of its own, which a request with a cookie never fills.
  const uncached = await startSite({
    owner: false,
    mail: false,
    env: { DATA_DIR: site.dataDir, PUBLIC_URL: site.url },
  });
  const step = fc.tuple(
    fc.constantFrom(...Object.keys(edits)),
    fc.constantFrom("one", "two"),
    fc.subarray(READS, { minLength: 3, maxLength: 6 }),
  );

  await holds(
    fc.asyncProperty(step, async ([edit, word, paths]) => {
      for (const path of paths) await site.visitor().get(path);
      await edits[edit](word);
      for (const path of paths) {
        const [cached, fresh] = [
          await site.visitor().get(path),
          await uncached.visitor().get(path, { Cookie: "a=1" }),
        ];
        expect([path, cached.status, cached.location, cached.body]).toEqual([
          path,
          fresh.status,
          fresh.location,
          fresh.body,
        ]);
      }
    }),
    50,
  );
});

test("a scheduled post appears on time in a list that was cached", async ({ site }) => {
  const publishedAt = new Date(Date.now() + 2000);
  insertPost(site.app, SHINGLE, { title: "Embargoed", content: "Text", published: true, publishedAt });
  let shown = false;
  while (!shown) {
    const asked = Date.now();
    shown = (await site.visitor().get("/blog")).text.includes("Embargoed");
    if (shown) expect(Date.now()).toBeGreaterThanOrEqual(publishedAt.getTime());
    else expect(asked).toBeLessThan(publishedAt.getTime());
  }
});

test("a page is drawn once, revalidates by its ETag, and outlasts a flood of queries", async () => {
  const site = await startSite({ env: { LOG_LEVEL: "debug" } });
  const get = (path, headers) => site.visitor().get(path, { "Accept-Encoding": "identity", ...headers });
  const first = await get("/about");
  expect(first.headers.get("Cache-Control")).toBe("public, no-cache");
  const revalidate = () => get("/about", { "If-None-Match": first.headers.get("ETag") });

  await get("/contact?first");
  // More than the cache for unusual addresses holds.
  for (let bytes = 0, n = 0; bytes < 2.1 * 1024 * 1024; n++)
    bytes += (await get(`/services?flood=${n}`)).bytes.length;
  expect((await revalidate()).status).toBe(304);
  await get("/contact?first");
  await expect.poll(() => timesDrawn(site, "/contact")).toBe(2);
  expect(timesDrawn(site, "/about")).toBe(1);

  storeCompanyTexts(site.app, { company_name: "Renamed" });
  expect((await revalidate()).text).toContain("Renamed");
});

test("a CDN may keep public pages, but never a private one or a form's result", async () => {
  const site = await startSite({ env: { CDN_SECONDS: "30" } });
  const caching = async (answer) => (await answer).headers.get("Cache-Control");
  expect(await caching(site.visitor().get("/contact"))).toBe("public, max-age=0, s-maxage=30");
  expect(await caching(site.admin.get("/admin/contact"))).toBe("no-store");
  expect(await caching(site.visitor().post("/contact", { firstName: "Typed" }))).toBe("no-store");
  expect((await site.visitor().get("/contact")).body).not.toContain("Typed");
  expect((await site.visitor().get("/admin/contact")).status).toBe(302);
});

test("pages say so again when the last sample row comes back from the trash", async ({ site }) => {
  const { app, admin } = site;
  const isHidden = async () => (await site.visitor().get("/")).body.includes("noindex");
  const { id } = addInquiry(app);
  app.db.update(inquiries).set({ sample: true }).run();
  deleteInquiries(app, admin, [id]);
  expect(await isHidden()).toBe(false);
  await restoreAll(app, admin);
  expect(await isHidden()).toBe(true);
});
