import { readdirSync } from "node:fs";
import fc from "fast-check";
import { expect } from "vitest";
import { inquiries } from "~db/schema";
import { addInquiry, INQUIRY } from "~tests/support/inquiries";
import { awkwardText, holds } from "~tests/support/property";
import { startSite, test } from "~tests/support/site";

const MEGABYTE = 1024 * 1024;

function multipart(fields) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  return form;
}

test("no address or query gives a 500", async () => {
  const site = await startSite({ sample: true });
  const paths = [
    "/",
    "/blog",
    "/blog/%E0%A4%A",
    "/%",
    "/services/%00",
    "//twice",
    "/uploads/..%2Fshingle.db",
    "/admin/contact/1e9",
  ];
  const lists = [
    "contact",
    "contact/export",
    "contact/delete",
    "mail",
    "blog",
    "newsletter",
    "clients",
    "projects",
  ].map((list) => `/admin/${list}`);
  const names = ["page", "search", "status", "tag", "dateFrom", "dateTo", "ids", "to", "active", "__proto__"];
  const values = fc.oneof(
    awkwardText.map(encodeURIComponent),
    fc.constantFrom("0", "-1", "9".repeat(400), "%", "%ff", "0000-01-01", "9999-12-31", "2030-02-30"),
  );
  const query = fc
    .array(fc.tuple(fc.constantFrom(...names), values), { maxLength: 3 })
    .map((pairs) => pairs.map((pair) => pair.join("=")).join("&"));
  await holds(
    fc.asyncProperty(fc.constantFrom(...paths, ...lists), query, async (path, search) => {
      const { status, body } = await site.admin.get(`${path}?${search}`);
      expect(status).toBeLessThan(500);
      expect(body).not.toContain("SQLite format");
    }),
    150,
  );
});

test("a refused form comes back as typed, with the reason, and stores nothing", async ({ site }) => {
  const visitor = site.visitor();
  const wrong = await visitor.post("/contact", { ...INQUIRY, email: "nope", company: 'Quote "&" Co' });
  expect(wrong.status).toBe(400);
  expect(wrong.text).toContain("Please enter a valid email address");
  expect(wrong.text).toContain(INQUIRY.message);
  expect(wrong.body).toContain('value="Quote &quot;&amp;&quot; Co"');

  const long = { ...INQUIRY, message: "x".repeat(MEGABYTE) };
  for (const fields of [long, multipart(long)]) {
    const { status, text } = await visitor.post("/contact", fields);
    expect([status, text.includes("the limit is 1 MB"), text.includes(long.message)]).toEqual([
      413,
      true,
      true,
    ]);
  }
  expect((await visitor.post("/contact", { ...INQUIRY, message: "x".repeat(4 * MEGABYTE) })).status).toBe(
    413,
  );

  const broken = {
    method: "POST",
    body: "--x\r\nContent-Disposition: form-data; name=a",
    headers: { "Content-Type": "multipart/form-data; boundary=x" },
  };
  expect((await visitor.send("/contact", broken)).status).toBe(400);
  expect((await visitor.post("/contact", { ...INQUIRY, __intent__: "{" })).status).toBe(400);
  expect(site.app.db.select().from(inquiries).all()).toEqual([]);

  const padded = multipart({ ...INQUIRY, "a[999999999]": "x", stray: new Blob(["not wanted"]) });
  expect((await visitor.post("/contact", padded)).status).toBe(303);
  expect(readdirSync(site.app.files.scratch)).toEqual([]);
});

test("acting on a row that is gone, or on none, says so", async ({ site }) => {
  const { id } = addInquiry(site.app);
  await site.admin.post("/admin/contact/delete", { ids: id });
  const again = await site.admin.post("/admin/contact?status=new", { ids: id, status: "archived" });
  expect(again.location).toBe("/admin/contact?status=new");
  expect((await again.follow()).text).toContain("That inquiry does not exist");
  expect((await (await site.admin.get("/admin/contact/delete")).follow()).text).toContain(
    "Select at least one row",
  );
  expect((await site.admin.get(`/admin/contact/${id}`)).status).toBe(404);
});

test("a form may have 5,000 fields, in either encoding", async ({ site }) => {
  for (const encode of [(fields) => fields, multipart]) {
    const statusWith = async (total) => {
      const others = Array.from({ length: total - Object.keys(INQUIRY).length }, (_, index) => [
        `f${index}`,
        "",
      ]);
      return (await site.visitor().post("/contact", encode({ ...INQUIRY, ...Object.fromEntries(others) })))
        .status;
    };
    expect([await statusWith(5000), await statusWith(5001)]).toEqual([303, 413]);
  }
});
