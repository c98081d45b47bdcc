import { expect } from "vitest";
import { createPost } from "~/features/blog/mutations.server";
import { PASSWORD } from "~tests/support/app";
import {
  downloadedBy,
  expectAccessible,
  field,
  journey,
  openPage,
  press,
  scriptsReady,
  sees,
  setStatus,
} from "~tests/support/browser";
import { addFlood, addInquiry } from "~tests/support/inquiries";
import { addFile, addProject } from "~tests/support/projects";
import { test } from "~tests/support/site";

async function signInFrom(page, link, { email }) {
  await page.goto(link);
  await field(page, "Email").fill(email);
  await field(page, "Password").fill(PASSWORD);
  const text = await downloadedBy(page, () => press(page, "Sign In"));
  await sees(page, "You are signed in");
  // The copy that is audited without scripts would start the download again.
  if (page.javaScript) await expectAccessible(page);
  await press(page, "Continue");
  return text;
}

function addPosts(site, total) {
  for (let number = 1; number <= total; number++)
    createPost(site.app, site.admin, { title: `Pricing ${number}`, content: "Text", published: true });
}

journey("signing in from a link to a file or an export downloads it, from a page", async ({ site, open }) => {
  const client = await site.addClient();
  const project = addProject(site.app, site.admin, client);
  const file = `projects/${project.id}/files/${addFile(site.app, site.admin, project).id}`;
  for (const [area, person] of [
    ["client", client],
    ["admin", site.admin],
  ]) {
    const page = await open();
    expect(await signInFrom(page, `/${area}/${file}`, person)).toBe("Findings");
    await page.waitForURL(`/${area}/projects/${project.id}`);
  }

  addFlood(site.app, 1);
  addInquiry(site.app);
  const page = await open();
  const csv = await signInFrom(page, "/admin/contact/export?search=vera", site.admin);
  expect([csv.includes("Vera"), csv.includes("Bot")]).toEqual([true, false]);
  await page.waitForURL("/admin/contact?search=vera");

  await page.goto("/admin/download?file=/admin/settings");
  await page.waitForURL("/admin");
});

journey(
  "Export CSV takes a filter that has only just been typed, and Enter only filters",
  async ({ site, open }) => {
    addFlood(site.app, 2);
    addInquiry(site.app);
    const page = await open({ as: site.admin });
    await page.goto("/admin/contact");

    await field(page, "Search").fill("vera");
    const csv = await downloadedBy(page, () => press(page, "Export CSV"));
    expect([csv.includes("Vera"), csv.includes("Bot")]).toEqual([true, false]);

    page.on("download", () => expect.unreachable("Enter exported"));
    await field(page, "Search").fill("pills");
    await field(page, "Search").press("Enter");
    await sees(page, "Showing 2 of 2");
  },
);

journey("a record's back link leads to its list as it was left", async ({ site, open }) => {
  addFlood(site.app, 60);
  addPosts(site, 1);
  const page = await open({ as: site.admin });
  const back = (name) => press(page.locator("main"), name);
  const inbox = "/admin/contact?search=pills&page=2";

  await page.goto(inbox);
  await page.locator("tbody a[href^='/admin/contact/']").first().click();
  await sees(page, "Private notes");
  await setStatus(page, await page.locator("h1").innerText(), "contacted");
  await sees(page, "Inquiry marked contacted");
  const record = page.url();
  await back("Convert to Client");
  await back("Inquiry");
  await back("Contact Inquiries");
  await page.waitForURL(inbox);

  await page.goto(record);
  await back("Contact Inquiries");
  await page.waitForURL("/admin/contact");

  await page.goto("/admin/blog?search=pricing");
  await back("Pricing 1");
  await back("Save");
  await sees(page, "Post saved");
  await back("Blog Posts");
  await page.waitForURL("/admin/blog?search=pricing");
});

test("Back to Blog leads to the search and page that the reader came from", async ({ site }) => {
  addPosts(site, 7);
  const page = await openPage(site);
  for (const list of ["/blog?search=pricing&page=2", "/blog?page=2", "/blog"]) {
    await page.goto(list);
    await page.locator("article h2 a").first().click();
    await sees(page, "Back to Blog");
    await scriptsReady(page);
    await press(page, "Back to Blog");
    await page.waitForURL(list);
  }

  addPosts(site, 6);
  await page.goto("/blog?page=3");
  for (const previous of ["/blog?page=2", "/blog"]) {
    await press(page, "Previous");
    await page.waitForURL(previous);
    await scriptsReady(page);
  }
});
