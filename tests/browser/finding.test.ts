import { expect } from "vitest";
import { pages, posts } from "~db/schema";
import { expectAccessible, field, journey, PHONE, press, sees } from "~tests/support/browser";
import { addFlood, addInquiry } from "~tests/support/inquiries";
import { addProject } from "~tests/support/projects";

const BOX = "Find a lead, client, project, post or page";

async function find(page, words) {
  await field(page, BOX).fill(words);
  await field(page, BOX).press("Enter");
  await page.getByRole("heading", { name: `Search for “${words}”` }).waitFor();
}

function addArticles({ db, clock }) {
  const written = { content: "<p>Text</p>", createdAt: clock.now(), updatedAt: clock.now() };
  const post = { ...written, author: "Olive" };
  db.insert(posts)
    .values({ ...post, title: "What Müller taught us", slug: "taught" })
    .run();
  db.insert(posts)
    .values({ ...post, title: "Müller, the early years", slug: "early", archived: true })
    .run();
  db.insert(pages)
    .values({ ...written, title: "Welcome, Müller staff", slug: "welcome" })
    .run();
}

journey("one box finds a lead, client, project, post or page", async ({ site, open, javaScript }) => {
  const { app, admin } = site;
  addInquiry(app, { lastName: "Müller" });
  addProject(app, admin, await site.addClient({ company: "Müller & Söhne" }), { title: "Müller audit" });
  addArticles(app);
  addFlood(app, 7);
  const page = await open({ as: admin });
  const headings = () => page.locator("main h2").allTextContents();

  await page.goto("/admin/team");
  expect(await page.getByRole("navigation", { name: "Admin" }).locator("a:not(.grid a)").count()).toBe(14);
  await find(page, "MÜLLER");
  expect(await headings()).toEqual([
    "1 lead",
    "1 client",
    "1 project",
    "1 post",
    "1 archived post",
    "1 page",
  ]);
  if (javaScript) await expect.poll(() => page.evaluate(() => document.activeElement.tagName)).toBe("MAIN");
  const links = page.locator("main li a");
  expect(await links.allTextContents()).toEqual([
    "Vera Müller",
    "Cleo Customer",
    "Müller audit",
    "What Müller taught us",
    "Müller, the early years",
    "Welcome, Müller staff",
  ]);
  for (const link of await links.all())
    expect((await admin.get(await link.getAttribute("href"))).body).toContain(await link.textContent());
  await expectAccessible(page);
  await press(page, "View all : 1 archived post");
  await sees(page.locator("tbody"), "Müller, the early years");
  expect(await field(page, BOX).inputValue()).toBe("");

  await find(page, `<b>"100%_ & OR`);
  expect(await headings()).toEqual(["Nothing matches"]);

  await page.setViewportSize(PHONE);
  await page.goto("/admin");
  await page.locator("header summary").click();
  await find(page, "pills");
  expect([await headings(), await links.count()]).toEqual([["7 leads"], 5]);
  expect(await field(page, BOX).inputValue()).toBe("pills");
  await press(page, "View all : 7 leads");
  await sees(page, "Showing 7 of 7 inquiries");
});

journey("a list shows 10 rows, and keeps a larger number through its filters", async ({ site, open }) => {
  addFlood(site.app, 120);
  const page = await open({ as: site.admin });

  await page.goto("/admin/contact?page=12&limit=100000");
  await sees(page, "Showing 10 of 120 inquiries");
  await press(page, "100 per page");
  await sees(page, "Showing 100 of 120 inquiries");
  await press(page, "25 per page");
  await sees(page, "Page 1 of 5");
  await press(page, "Next");
  await sees(page, "Page 2 of 5");

  await field(page, "Search").fill("bot1");
  await field(page, "Search").press("Enter");
  await sees(page, "Showing 25 of 32 inquiries");
  await press(page, "Clear Filters");
  await sees(page, "Showing 25 of 120 inquiries");

  await page.goto("/admin/clients?limit=25");
  await sees(page, "No clients yet");
  expect(
    await field(page, "Search")
      .or(page.getByRole("button", { name: "Export CSV" }))
      .count(),
  ).toBe(0);
  await page.goto("/admin/clients?search=nobody");
  expect(await field(page, "Search").inputValue()).toBe("nobody");
});
