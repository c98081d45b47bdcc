import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { saveInquiryNotes } from "~/features/inquiries/mutations.server";
import { addRedirect } from "~/features/redirects/redirects.server";
import { askForReference, draftReference, publishReference } from "~/features/references/ask.server";
import { decideReference } from "~/features/references/decide.server";
import { findReference } from "~/features/references/queries.server";
import { writeSettings } from "~/platform/settings.server";
import { events, inquiries, projects, proposals, visitTotals } from "~db/schema";
import { addInquiry, INQUIRY } from "~tests/support/inquiries";
import { sharedProject } from "~tests/support/projects";
import { propose, READER } from "~tests/support/proposals";
import { startSite, test } from "~tests/support/site";

const rows = (site, table) => site.app.db.select().from(table).all();

async function sources(site, by = "source") {
  const { body } = await site.admin.get(`/admin/sources/export?by=${by}`);
  return body
    .trim()
    .split("\r\n")
    .slice(1)
    .map((row) => row.split(",").slice(0, 3).join())
    .sort();
}

test("readers are counted by how they came, and robots, prefetches, admins and private pages are not", async () => {
  const site = await startSite({ env: { TRUST_PROXY: "1" } });
  addRedirect(site.app, "/old", "/about");
  const from = (ip, more) => ({ "User-Agent": READER, "X-Forwarded-For": `203.0.113.${ip}`, ...more });
  const { get, post } = site.visitor();

  const moved = await get("/old?utm_source=LinkedIn&utm_campaign=<b>Spring</b>", from(1));
  await get(moved.location, from(1));
  await get("/services", from(1));
  await get("/about", from(2, { Referer: "https://www.google.com/search?q=private" }));
  await post("/contact", INQUIRY, from(1));
  await get("/about", from(3, { "User-Agent": "Googlebot/2.1 (+http://www.google.com/bot.html)" }));
  await get("/about", from(4, { "Sec-Purpose": "prefetch" }));
  await site.admin.get("/about", from(5));
  for (const path of ["/nowhere", "/feed.xml", "/admin/login", "/client/proposal?token=x"])
    await get(path, from(6));

  expect(rows(site, visitTotals), "a page view writes nothing").toEqual([]);
  expect(await sources(site)).toEqual(["google.com,1,0", "linkedin,1,1"]);
  expect(await sources(site, "page")).toEqual(["/about,2,1"]);
  expect((await site.admin.get("/admin/sources?by=campaign")).body).not.toContain("<b>Spring");

  await get("/about", from(7));
  writeSettings(site.app, { countVisits: false });
  await get("/about", from(8));
  await site.server.stop();
  expect(rows(site, visitTotals).find(({ name }) => name === "Direct").visits).toBe(1);
  site.app.db.$client.pragma("wal_checkpoint(TRUNCATE)");
  expect(readFileSync(join(site.dataDir, "shingle.db"), "latin1")).not.toMatch(
    /203\.0\.113|Macintosh|q=private/,
  );
});

test("a tagged link gets the page that is cached for the plain one", async ({ site }) => {
  const { get } = site.visitor();
  const plain = await get("/contact?service=data");
  // Changed behind the cache's back, so that only a cached answer can still be the same.
  site.app.db.$client.exec("DROP TRIGGER services_version_update; UPDATE services SET title = 'Changed'");
  expect((await get("/contact?utm_source=a&service=data&fbclid=b")).body).toBe(plain.body);
  expect((await get("/contact?service=digital&utm_source=a")).text).toContain("Changed");
});

test("a proposal's page is private, changes nothing, and is accepted once by two tabs at the same time", async ({
  site,
}) => {
  const { app, admin } = site;
  const { id } = addInquiry(app);
  saveInquiryNotes(app, admin, id, { notes: "PRIVATE" });
  const { url } = propose(app, admin, id, {
    title: "<i>Terms</i>",
    content: "<p>Plan</p><script>alert(1)</script>",
  });
  const before = rows(site, events);

  for (const address of [url, url.replace("?", ".data?")]) {
    const { status, headers, body } = await site.visitor().get(address);
    expect([status, headers.get("Cache-Control"), headers.get("X-Robots-Tag")]).toEqual([
      200,
      "no-store",
      "noindex",
    ]);
    expect(body).not.toMatch(/PRIVATE|alert\(1\)|help with our pricing|owner@firm|<h1[^>]*><i>/);
  }
  expect(rows(site, events)).toEqual(before);
  expect((await site.visitor().get(`${url}x`)).text).toContain("Proposal Not Found");

  const answers = await Promise.all(
    [1, 2].map(() => site.visitor().post(url, { intent: "accept", name: "Vera Visitor" })),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([303, 409]);
  expect(answers.find(({ status }) => status === 409).text).toContain("Accepted by Vera Visitor");
  expect([rows(site, projects).length, rows(site, inquiries)[0].outcome]).toEqual([1, "won"]);
});

test("a proposal of which nothing would be left is not sent, and one that loses something says so", async ({
  site,
}) => {
  const { id } = addInquiry(site.app);
  const send = (content) =>
    site.admin.post(`/admin/contact/${id}/proposal`, { title: "Plan", amount: "100", content });
  const embed = '<iframe src="https://slides.test/plan"></iframe>';

  expect((await send(embed)).text).toMatch(/Write the proposal, or choose a PDF.*1 embedded frame/);
  expect(rows(site, proposals)).toEqual([]);
  expect((await (await send(`<p>Our plan.</p>${embed}`)).follow()).text).toMatch(
    /on its way.*1 embedded frame/,
  );
});

test("the preview of an approved reference has the name and quote that its client gave", async ({ site }) => {
  const { app, admin } = site;
  const { as, cleo } = sharedProject(app, admin, { status: "completed" });
  const id = draftReference(app, admin, as(admin));
  askForReference(app, admin, as(admin), { name: "Acme Works", unnamedAs: "A maker" });
  const seen = findReference(app, as(admin)).revision;
  decideReference(app, cleo, as(cleo), { decision: "approve", seen, named: true, quote: "They listened." });
  publishReference(app, admin, as(admin));

  const { text } = await admin.post(`/admin/case-studies/${id}/preview`, {
    title: "Edited",
    content: "Text",
  });
  for (const part of ["Edited", "Acme Works", "They listened."]) expect(text).toContain(part);
});
