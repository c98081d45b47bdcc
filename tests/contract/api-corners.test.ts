import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { TEXT_KEYS } from "~/features/company/text-keys";
import { addRedirect } from "~/features/redirects/redirects.server";
import { transaction } from "~/platform/app.server";
import { writeSettings } from "~/platform/settings.server";
import { images, services } from "~db/schema";
import { addSecondFactor, tokenIn } from "~tests/support/accounts";
import { imageFile, LISTENERS, multipart, startApi } from "~tests/support/api";
import { addAdmin, PASSWORD } from "~tests/support/app";
import { addInquiry, INQUIRY } from "~tests/support/inquiries";
import { addSubscriber } from "~tests/support/newsletter";
import { addProject } from "~tests/support/projects";
import { linkIn } from "~tests/support/smtp";

const MEGABYTE = 1024 * 1024;
const POST = { title: "Title", content: "Text", published: true };

async function pathsAndMethods({ site, admin, nobody }, listener) {
  for (const path of ["", "/", "/nothing", "/api/admin/login", "/blog/one/two"])
    expect((await nobody(`GET ${path}`)).status, path).toBe(404);
  const unusual = listener === "front" ? ["PROPFIND /team"] : [];
  for (const request of [
    "OPTIONS /team",
    "DELETE /team",
    "POST /openapi.json",
    "PUT /blog/admin/all",
    ...unusual,
  ]) {
    const { status, headers } = await admin(request);
    expect([status, headers.get("Allow")], request).toEqual([405, "GET, HEAD"]);
  }
  expect((await admin("GET /contact/admin/bulk")).headers.get("Allow")).toBe("DELETE");
  expect((await site.visitor().send("/api/team/", { method: "HEAD" })).status).toBe(200);

  site.app.db.update(services).set({ slug: "admin" }).where(eq(services.key, "data")).run();
  expect((await nobody("GET /services/admin")).data.key).toBe("data");
  for (const slug of ["admin", "日本語", "1"]) {
    const { data } = await admin("POST /blog/admin", { ...POST, slug });
    for (const name of [slug, data.id === 1 ? slug : data.id])
      expect((await nobody(`GET /blog/${encodeURIComponent(name)}`)).data.id).toBe(data.id);
  }
}

async function formerSlugs({ site, admin, nobody }) {
  const { id } = (await admin("POST /blog/admin", { ...POST, slug: "以前" })).data;
  const former = () => nobody(`GET /blog/${encodeURIComponent("以前")}`);
  for (const slug of ["between", "東京"]) await admin(`PUT /blog/admin/${id}`, { slug });
  expect((await former()).data).toMatchObject({ id, slug: "東京" });
  await admin(`PUT /blog/admin/${id}`, { published: false });
  expect((await former()).status).toBe(404);

  const service = (await nobody("GET /services/strategy-consulting")).data;
  addRedirect(site.app, "/services/planning", "/services/strategy-consulting");
  for (const name of ["planning", service.id])
    expect((await nobody(`GET /services/${name}`)).data).toEqual(service);
}

async function whatIsPublic({ site, admin, client, nobody }) {
  const shown = (await nobody("GET /blog")).data.pagination.totalCount;
  for (const hidden of [
    { published: false },
    { tags: ["archived"] },
    { published_date: "2999-01-01T00:00:00Z" },
  ]) {
    const { data } = await admin("POST /blog/admin", { ...POST, ...hidden });
    for (const name of [data.slug, data.id]) expect((await nobody(`GET /blog/${name}`)).status).toBe(404);
  }
  expect((await nobody("GET /blog")).data.posts).toHaveLength(shown);

  const member = await admin("POST /team/admin", { name: "Ina", role: "Former", active: false });
  expect((await nobody(`GET /team/${member.data.id}`)).status).toBe(404);
  expect((await nobody("GET /team")).data).toEqual([]);

  writeSettings(site.app, { mailFrom: "private@firm.test" });
  expect(Object.keys((await nobody("GET /company/info")).data)).toEqual(
    "hero basic general newsletter about contact values".split(" "),
  );
  expect(Object.keys((await nobody("GET /company/info?category=hero")).data)).toEqual(["hero"]);
  const { values: _, ...sections } = (await nobody("GET /company/info")).data;
  const listed = Object.values(sections).flatMap((texts) => texts.map(({ key }) => key));
  expect(listed.sort()).toEqual([...TEXT_KEYS].sort());
  for (const key of ["mailFrom", "constructor"])
    expect((await nobody(`GET /company/info/${key}`)).status).toBe(404);

  const others = addProject(site.app, site.admin, await site.addClient());
  expect((await client(`GET /client/projects/${others.id}`)).status).toBe(404);
}

// biome-ignore format: a table
const BAD_INPUT = [
  ["POST /contact/submit", "{broken", 400, /not valid JSON/],
  ["POST /contact/submit", "null", 400, /must be a JSON object/],
  ["POST /contact/submit", `{"message":${"[".repeat(50_000)}${"]".repeat(50_000)}}`, 400, /message is nested too deeply/, "message"],
  ["POST /contact/submit", { ...INQUIRY, company: "x".repeat(MEGABYTE) }, 413, /limit is 1 MB/],
  ["POST /contact/submit", { ...INQUIRY, firstName: undefined }, 400, /^First name is required$/, "firstName"],
  ["POST /contact/submit", { ...INQUIRY, firstName: undefined, first_name: "V" }, 400, /at least 2/, "first_name"],
  ["POST /contact/submit", { ...INQUIRY, service_interest: null }, 400, /Service must be text/, "service_interest"],
  ["POST /admin/login", { password: PASSWORD }, 400, /fill in all fields \(username\)/, "username"],
  ["GET /contact/admin/one", undefined, 400, /id in the path/, "id"],
  ["GET /contact/admin/99999999999999999999", undefined, 404, /does not exist/],
  ["GET /contact/admin?status=lost", undefined, 400, /Status must be one of/, "status"],
  ["GET /contact/admin?dateFrom=2030-02-30", undefined, 400, /dateFrom/, "dateFrom"],
  ["GET /contact/admin?page=two", undefined, 400, /Page must be/, "page"],
  ["GET /contact/admin/export/csv?ids=1,x", undefined, 400, /ids/, "ids[1]"],
  ["GET /company/info?category=secrets", undefined, 400, /Category/, "category"],
  ["DELETE /contact/admin/bulk", undefined, 400, /ids/, "ids"],
  ["DELETE /contact/admin/bulk", { ids: [] }, 400, /ids/, "ids"],
  ["DELETE /contact/admin/bulk", { ids: Array.from({ length: 1001 }, (_, n) => n + 1) }, 400, /1,000/, "ids"],
  ["DELETE /contact/admin/bulk", { ids: [1, 999] }, 404, /nothing was changed/],
  ["POST /admin/projects", { title: "A", client_id: 999 }, 400, /client does not exist/, "client_id"],
  ["POST /admin/projects", { title: "A", client_id: 1, start_date: "2030-02-02", due_date: "2030-01-01" }, 400, /before the start/, "due_date"],
  ["POST /admin/projects", { title: "A", client_id: 1, milestones: [{ title: "B", due_date: 5 }] }, 400, /date/, "milestones[0].due_date"],
  ["POST /blog/admin", { ...POST, content: "x".repeat(2 * MEGABYTE) }, 413, /limit is 2 MB/],
  ["POST /blog/admin", { ...POST, published_date: "9999-12-31T23:59:59-23:59" }, 400, /Date must be/, "published_date"],
  ["POST /blog/admin", multipart({ ...POST, published: "maybe" }), 400, /true or false/, "published"],
  ["POST /blog/admin", multipart({ ...POST, featuredImage: new File(["<svg/>"], "a.png") }), 400, /select an image/, "featuredImage"],
  ["POST /blog/admin", multipart({ ...POST, slug: "admin", featuredImage: await imageFile() }), 409, /already in use/, "slug"],
  ["POST /admin/blog/upload", multipart({ image: new File([Buffer.alloc(5 * MEGABYTE + 1)], "a.png") }), 413, /less than 5MB/, "image"],
  ["POST /team/admin", { name: "Otto", role: "Partner", image_url: "javascript:x()" }, 400, /Photo must be/, "image_url"],
  ["POST /team/admin/upload-image", {}, 400, /select an image/, "image"],
];

async function badInput({ site, admin }) {
  addInquiry(site.app);
  const before = (await admin("GET /admin/dashboard/stats")).data;
  for (const [request, body, status, message, field] of BAD_INPUT) {
    const { errors = {}, ...answer } = await admin(request, body);
    expect([answer.status, answer.message, Object.keys(errors)], request).toEqual([
      status,
      expect.stringMatching(message),
      field ? [field] : [],
    ]);
  }
  const asText = await admin("POST /contact/submit", INQUIRY, { "Content-Type": "text/plain" });
  expect(asText.message).toContain("Content-Type");
  expect((await admin("GET /admin/dashboard/stats")).data).toEqual(before);
  expect(site.app.db.select().from(images).all()).toEqual([]);
}

async function lenientInput({ site, admin, nobody }) {
  const snake = {
    first_name: "Sam",
    last_name: "Snake",
    email: "sam@visitor.test",
    message: INQUIRY.message,
    service_interest: "Odd",
  };
  const { data } = await nobody("POST /contact/submit", {
    ...snake,
    id: 77,
    status: "completed",
    notes: "Mine",
    website: "x",
  });
  expect((await admin(`GET /contact/admin/${data.id}`)).data).toMatchObject({
    ...snake,
    status: "new",
    notes: "",
    spam: false,
  });

  const member = (
    await admin("PUT /team/admin/1", multipart({ expertise: '["A","B"]', bio: "[1]", sort_order: "4" }))
  ).data;
  expect(member).toMatchObject({ name: "Ina", expertise: ["A", "B"], bio: "[1]", sort_order: 4 });
  expect((await admin("PUT /team/admin/1", member)).data).toEqual(member);
  const reader = addSubscriber(site.app, "kept@list.test");
  expect(await admin(`PUT /newsletter/admin/${reader.id}`, { email: "other@list.test" })).toMatchObject({
    status: 200,
    data: { email: reader.email, active: true },
  });
  const elsewhere = { name: "Otto", role: "Partner", image_url: "https://elsewhere.test/otto.jpg" };
  expect((await admin("POST /team/admin", elsewhere)).data).toMatchObject(elsewhere);
  const about = await site.visitor().get("/about");
  expect(about.text).toContain("Otto");
  expect(about.body).not.toMatch(/<(img|link)[^>]+elsewhere\.test/);
  const [post] = (await admin("GET /blog/admin/all")).data.posts;
  expect((await admin(`PUT /blog/admin/${post.id}`, post)).data).toEqual({
    ...post,
    updated_at: expect.any(String),
  });

  transaction(site.app, () => {
    for (let n = 0; n < 100; n++) addInquiry(site.app, { lastName: `Number${n}`, website: "spam" });
    addInquiry(site.app, { website: "spam" });
  });
  const spam = async (query) => (await admin(`GET /contact/admin?status=spam&${query}`)).data;
  expect((await spam("page=0&limit=1000000")).inquiries).toHaveLength(100);
  expect(await spam("page=12")).toMatchObject({
    inquiries: [],
    pagination: { currentPage: 12, totalPages: 11, hasNext: false },
  });
}

async function tokens({ site, nobody, withToken }) {
  const account = addAdmin(site.app, { email: "second@firm.test" });
  const signIn = (fields) =>
    nobody("POST /admin/login", { username: account.email, password: PASSWORD, ...fields });
  const works = async (token) => (await withToken(token)("GET /admin/profile")).status === 200;

  const [ended, kept] = [(await signIn()).data.token, (await signIn()).data.token];
  await withToken(ended)("POST /admin/logout");
  expect([await works(ended), await works(kept), await works(account.token)]).toEqual([false, true, false]);
  expect((await site.visitor().get("/admin", { Authorization: `Bearer ${kept}` })).status).toBe(302);

  const { code } = await addSecondFactor(site.app, account);
  expect(await signIn()).toMatchObject({
    status: 401,
    errors: { code: [expect.stringContaining("needs a code")] },
  });
  const sent = code(1);
  const { token } = (await signIn({ code: sent })).data;
  expect([await works(token), (await signIn({ code: sent })).status]).toEqual([true, 401]);

  await nobody("POST /admin/forgot-password", { email: account.email });
  const reset = {
    token: tokenIn(linkIn(await site.smtp.mailTo(account.email, /Reset/))),
    password: "a new password",
  };
  expect((await nobody("POST /admin/reset-password", reset)).status).toBe(200);
  expect([(await nobody("POST /admin/reset-password", reset)).status, await works(token)]).toEqual([
    400,
    false,
  ]);

  for (let n = 0; n < 5; n++) {
    await signIn();
    await site.visitor().post("/admin/login", { email: account.email, password: PASSWORD });
  }
  const throttled = await signIn({ password: reset.password });
  expect([throttled.status, throttled.headers.has("Retry-After")]).toEqual([429, true]);
}

async function sharedLimits({ site, nobody }) {
  const subscribe = () => nobody("POST /newsletter/subscribe", { email: "reader@visitor.test" });
  await subscribe();
  expect(await subscribe()).toMatchObject({
    status: 409,
    message: "This email is already subscribed to our newsletter.",
  });

  const inquire = async () => (await nobody("POST /contact/submit", INQUIRY)).status;
  await Promise.all(Array.from({ length: 28 }, () => site.visitor().post("/contact", INQUIRY)));
  expect([await inquire(), await inquire()]).toEqual([201, 429]);
}

async function bounces({ site, admin }) {
  const { id } = addSubscriber(site.app, "bounced@list.test", {
    bouncedAt: new Date(),
    bounceReason: "550 5.1.1",
  });
  const put = (body) => admin(`PUT /newsletter/admin/${id}`, body);
  const { data: read } = await admin(`GET /newsletter/admin/${id}`);
  expect((await put(read)).data).toMatchObject({ bounced: true, bounce_reason: "550 5.1.1" });

  const cleared = { ...read, bounced: false, bounced_at: null, bounce_reason: null };
  expect((await put({ bounced: false })).data).toEqual(cleared);
  expect(await put({ bounced: true, active: false })).toMatchObject({
    status: 400,
    errors: { bounced: ["A bounce can be cleared, but not set"] },
  });
  expect((await put({})).data).toEqual(cleared);
}

// One server for all of these, since starting it costs more than they do.
test.for(LISTENERS)("under %s, the API's corners hold", async (listener) => {
  const api = await startApi({ listener });
  for (const corner of [
    pathsAndMethods,
    formerSlugs,
    whatIsPublic,
    badInput,
    lenientInput,
    tokens,
    sharedLimits,
    bounces,
  ])
    await corner(api, listener);
});

test.for(LISTENERS)(
  "under %s, a page of long posts is streamed, and reads like any other",
  async (listener) => {
    const { admin, nobody } = await startApi({ listener });
    const content = `<p>${"Wörter “so”. ".repeat(60_000)}</p>`;
    for (const title of ["One", "Two", "Three", "Four"])
      await admin("POST /blog/admin", { ...POST, title, content });
    for (const [ask, list] of [
      [nobody, "/blog"],
      [admin, "/blog/admin/all"],
    ]) {
      const [short, long] = [await ask(`GET ${list}?limit=2`), await ask(`GET ${list}?limit=3`)];
      expect(long.data.posts.map((post) => [post.title, post.content === content])).toEqual([
        ["Four", true],
        ["Three", true],
        ["Two", true],
      ]);
      expect(Object.keys(long.data.posts[0])).toEqual(Object.keys(short.data.posts[0]));
      expect(long.data.pagination).toEqual(short.data.pagination);
      if (listener === "front")
        expect([short, long].map(({ headers }) => headers.has("Content-Length"))).toEqual([true, false]);
    }
  },
);
