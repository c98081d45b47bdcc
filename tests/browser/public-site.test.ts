import { expect } from "vitest";
import { insertPost } from "~/features/blog/store.server";
import { storeCompanyTexts } from "~/features/company/texts.server";
import { inquiries, subscribers } from "~db/schema";
import { expectAccessible, field, journey, PHONE, press, sees } from "~tests/support/browser";

const NARROWEST = { width: 320, height: 700 };
const LONG_WORD = "Donaudampfschifffahrt".repeat(5);

const AWKWARD_POST = {
  title: LONG_WORD,
  slug: "awkward",
  author: LONG_WORD,
  excerpt: LONG_WORD,
  tags: [LONG_WORD],
  published: true,
  content: `<h2>${LONG_WORD}</h2><p><a href="/about">${LONG_WORD}</a> <code>${LONG_WORD}</code></p><pre>${LONG_WORD}</pre>
    <table><tr>${"<th>Heading</th>".repeat(9)}</tr><tr>${"<td>Cell</td>".repeat(9)}</tr></table>`,
};

const heading = (page, name) => page.getByRole("heading", { level: 1, name }).waitFor();
const titles = (page) => page.locator("article h2").allTextContents();

journey(
  "a visitor reads the site on the narrowest phone",
  async ({ site, open, javaScript }) => {
    insertPost(site.app, AWKWARD_POST);
    storeCompanyTexts(site.app, { company_name: "Featherstonehaugh Cholmondeley Partners" });
    const page = await open({ viewport: NARROWEST });
    const menu = page.getByRole("navigation", { name: "Main" });
    const footer = page.getByRole("contentinfo");
    async function arriveAt(name) {
      await heading(page, name);
      // Both modes draw the same pages, so the slower audit is spared.
      if (javaScript) await expectAccessible(page);
    }
    async function choose(link) {
      await menu.getByText("Menu").click();
      await press(menu, link);
    }

    await page.goto("/");
    await arriveAt("Clear thinking");
    if (javaScript) {
      for (const [link, key] of [
        ["Blog", "Escape"],
        ["Get Started", "Tab"],
      ]) {
        await menu.getByText("Menu").click();
        await menu.getByRole("link", { name: link }).press(key);
        expect(await menu.getByRole("link").count(), `links after ${key}`).toBe(0);
      }
    }
    await choose("About");
    await arriveAt("About Featherstonehaugh");
    await choose("Services");
    await arriveAt("Our Expertise");
    expect(await page.title()).toMatch(/^Services · /);
    await press(footer, "Organizational Development");
    await arriveAt("Organizational Development");
    await expect.poll(() => page.evaluate(() => window.scrollY)).toBe(0);
    expect(await menu.locator("details [aria-current]").allTextContents()).toEqual(["Services"]);
    await press(footer, "Case Studies");
    await arriveAt("Case Studies");
    await press(footer, "Cookie Policy");
    await arriveAt("Cookie Policy");
    await choose("Blog");
    await arriveAt("Notes from the work");
    await press(page, LONG_WORD);
    await arriveAt(LONG_WORD);
    await page.goto("/nowhere");
    await arriveAt("Page Not Found");
    await press(page, "Go Home");
    await heading(page, "Clear thinking");
    expect(await page.context().cookies()).toEqual([]);
  },
  { sample: true },
);

journey(
  "a reader pages, searches, follows a tag and shares",
  async ({ site, open, javaScript }) => {
    const page = await open();
    await page.goto("/blog");
    expect(await titles(page)).toHaveLength(6);
    await press(page, "Next");
    await expect.poll(() => titles(page)).toHaveLength(2);

    async function search(text) {
      await field(page, "Search posts").fill(text);
      if (!javaScript) await press(page, "Search");
      await sees(page, `matching “${text}”`);
    }
    await search("it's \"C++");
    await sees(page, "No blog posts found matching your search.");
    await search("dashb");
    expect(await titles(page)).toEqual(["The dashboard nobody opens"]);
    expect(page.url()).toBe(`${site.url}/blog?search=dashb`);

    await press(page, "Data");
    await sees(page, "2 posts tagged “Data”");
    expect(await field(page, "Search posts").inputValue()).toBe("");
    await press(page, "The dashboard nobody opens");
    await heading(page, "The dashboard nobody opens");
    const address = `${site.url}/blog/the-dashboard-nobody-opens`;
    for (const name of ["Post on X", "Share on LinkedIn"])
      expect(
        new URL(await page.getByRole("link", { name }).getAttribute("href")).searchParams.get("url"),
      ).toBe(address);

    if (!javaScript) return;
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    // Chrome has a share sheet on some systems.
    await page.evaluate(() => delete Navigator.prototype.share);
    const alerted = page
      .waitForEvent("dialog")
      .then(async (dialog) => dialog.accept().then(() => dialog.message()));
    await press(page, "Share");
    expect(await alerted).toBe("Link copied to clipboard!");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(address);

    await press(page, "All posts");
    await heading(page, "Notes from the work");
    await page.route("**/blog.data?search=*", (route) => route.abort());
    await field(page, "Search posts").fill("dashb");
    await sees(page, "Network error - please check your connection");
    await press(page, "Try Again");
    await sees(page, "1 post matching “dashb”");
  },
  { sample: true },
);

journey("a visitor writes to the firm and subscribes", async ({ site, open, javaScript }) => {
  const page = await open({ viewport: PHONE });
  await page.goto("/services/data-analytics");
  await press(page, "Discuss a project");
  await field(page, "First name").fill("V");
  await field(page, "Email").fill("vera@");
  await field(page, "Message").fill("Too short");
  await press(page, "Send Message");
  for (const message of [
    "First name must be at least 2 characters",
    "Last name is required",
    "Please enter a valid email address",
    "Message must be at least 10 characters",
  ])
    await sees(page, message);
  expect(await field(page, "Message").inputValue()).toBe("Too short");
  await expectAccessible(page);

  async function send(message) {
    await field(page, "First name").fill("Vera");
    await field(page, "Last name").fill("Visitor");
    await field(page, "Email").fill("vera@visitor.test");
    await field(page, "Message").fill(message);
    await press(page, "Send Message");
    await expect.poll(() => field(page, "Message").inputValue()).toBe("");
    await expect
      .poll(() => page.locator(":focus").textContent())
      .toBe("Thank you for your message! We'll get back to you within 24 hours.");
    for (const label of ["First name", "Email", "Service"])
      expect(await field(page, label).inputValue()).toBe("");
  }
  await send("Our figures never agree.");
  await send("And one more thing.");
  expect(site.app.db.select().from(inquiries).all()).toMatchObject([
    { serviceInterest: "data", spam: false },
    { serviceInterest: "", message: "And one more thing." },
  ]);

  const footer = page.getByRole("contentinfo");
  await field(page, "Message").fill("Half a thought");
  await field(footer, "Email address").fill("vera");
  await press(footer, "Subscribe");
  await sees(page, "Please enter a valid email address");
  if (javaScript) expect(await field(page, "Message").inputValue()).toBe("Half a thought");

  await page.goto("/");
  await field(page.getByRole("main"), "Email address").fill("vera@visitor.test");
  await press(page.getByRole("main"), "Subscribe");
  await sees(page, "Successfully subscribed! Check your email for confirmation.");
  if (javaScript) await expect.poll(() => page.locator(":focus").textContent()).toMatch(/^Successfully/);
  expect(site.app.db.select().from(subscribers).all()).toMatchObject([{ email: "vera@visitor.test" }]);
});
