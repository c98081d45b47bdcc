import { expect } from "vitest";
import { createPost } from "~/features/blog/mutations.server";
import { updateSettings } from "~/features/settings/mutations.server";
import { test } from "~tests/support/site";

test("a new language shows on the very next request, and the admin and the API stay English", async ({
  site,
}) => {
  const visitor = site.visitor();
  for (const _filled of [1, 2]) expect((await visitor.get("/contact")).text).toContain("Send Message");

  await site.admin.post("/admin/settings", { language: "de" });

  const page = await visitor.get("/contact");
  expect([page.body.includes('<html lang="de-DE"'), page.text.includes("Nachricht senden")]).toEqual([
    true,
    true,
  ]);
  expect((await visitor.get("/feed.xml")).body).toContain("<language>de-DE</language>");
  expect((await visitor.post("/contact", { email: "" })).text).toContain(
    "Bitte füllen Sie das Feld „E-Mail“ aus",
  );

  const login = await visitor.post("/admin/login", { email: "no" });
  expect(login.body).toContain('<html lang="en"');
  expect(login.text).toMatch(/Please enter a valid email address.*Sign In/);
  for (const gone of ["/admin/blog/99/preview", "/admin/proposals/99"])
    expect((await site.admin.get(gone)).text).toMatch(
      /Page Not Found.*does not exist.*Back to the Dashboard/,
    );
  const call = await visitor.send("/api/contact/submit", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: '{"company":5}',
  });
  expect(JSON.parse(call.body).errors).toMatchObject({
    email: ["Email is required"],
    company: ["Company must be text"],
  });
});

test("a page that is only read has no messages, and a hydrated one only its language's", async ({ site }) => {
  updateSettings(site.app, site.admin, { language: "de" });
  const [read, hydrated] = await Promise.all(
    ["/about", "/blog"].map(async (path) => (await site.visitor().get(path)).body),
  );
  const [german, french, portal, mail] = [
    "Nachricht senden",
    "Envoyer le message",
    "Das brauchen wir",
    "Guten Tag",
  ];
  expect(
    [german, french, portal, mail].map((text) => [read.includes(text), hydrated.includes(text)]),
  ).toEqual([
    [false, true],
    [false, false],
    [false, false],
    [false, false],
  ]);
});

test("a post can state another language than the site's", async ({ site }) => {
  const post = createPost(site.app, site.admin, {
    title: "תכנון",
    content: "<p>שלום</p>",
    published: true,
    language: "he",
  });
  const { body } = await site.visitor().get(`/blog/${encodeURIComponent(post.slug)}`);
  expect(body).toMatch(/<html lang="en-US".*<h1 lang="he" dir="rtl".*<div lang="he"/s);
  expect(
    (await site.admin.post("/admin/blog/new", { title: "T", content: "C", language: '"x' })).text,
  ).toContain("Language must be a code");
});
