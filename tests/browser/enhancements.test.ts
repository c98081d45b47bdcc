import { expect, test } from "vitest";
import { projectFor } from "~/features/projects/access.server";
import { postUpdate } from "~/features/projects/updates.server";
import { images } from "~db/schema";
import { PASSWORD } from "~tests/support/app";
import { field, openPage, press, scriptsReady, sees } from "~tests/support/browser";
import { addInquiry } from "~tests/support/inquiries";
import { addProject } from "~tests/support/projects";
import { startSite } from "~tests/support/site";
import { imageFile } from "~tests/support/writing";

// What scripts add must never get in the way.

async function asAdmin(siteOptions) {
  const site = await startSite(siteOptions);
  return { site, page: await openPage(site, { as: site.admin }) };
}

test("a save that succeeds clears the last refusal and the password, though nothing changed", async () => {
  const { site, page } = await asAdmin();
  await page.goto("/admin/account");
  const password = field(page, "Current Password").first();
  await field(page, "Email").fill("other@firm.test");
  await press(page, "Save Profile");
  await page.locator("[aria-invalid]").waitFor();

  await field(page, "Email").fill(site.admin.email);
  await password.fill(PASSWORD);
  await press(page, "Save Profile");
  await sees(page, "Profile saved");
  await page.locator("[aria-invalid]").waitFor({ state: "detached" });
  expect(await password.inputValue()).toBe("");
});

test("arrow keys pass through statuses without saving them", async () => {
  const { site, page } = await asAdmin();
  addInquiry(site.app);
  const saved = [];
  page.on("request", (request) => saved.push(...(request.postData()?.match(/(?<=status=)\w+/) ?? [])));
  await page.goto("/admin/contact");
  await field(page, "Status of Vera Visitor").focus();

  const save = page.getByRole("button", { name: "Save status" });
  await page.keyboard.press("ArrowDown");
  await save.waitFor();
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  await sees(page, "1 inquiry marked completed");
  await save.waitFor({ state: "hidden" });
  for (const key of ["ArrowUp", "Tab", "Enter"]) await page.keyboard.press(key);
  await sees(page, "1 inquiry marked contacted");
  expect(saved).toEqual(["completed", "contacted"]);
  expect(await page.locator("select:focus").inputValue()).toBe("contacted");
});

test("a cancelled delete returns to its record, and a dialog leaves a draft alone", async () => {
  const { site, page } = await asAdmin();
  const { id } = addProject(site.app, site.admin, await site.addClient());
  postUpdate(site.app, site.admin, projectFor(site.app, site.admin, id), { body: "Old news" });
  await page.goto(`/admin/projects/${id}`);
  await press(page, "Delete Pricing review");
  await press(page.getByRole("dialog"), "Cancel");

  const questions = [];
  page.on("dialog", (question) => questions.push(question.dismiss()));
  await field(page, "New update").fill("Draft");
  await press(page, "Delete update: Old news");
  await press(page.getByRole("dialog"), "Cancel");
  await page.waitForURL(`/admin/projects/${id}`);
  expect([questions.length, await field(page, "New update").inputValue()]).toEqual([0, "Draft"]);
  await press(page, "Edit");
  await expect.poll(() => questions.length).toBe(1);
});

test("a search that is still waiting does not close a dialog", async () => {
  const { site, page } = await asAdmin();
  await site.addClient();
  await page.clock.install();
  await page.goto("/admin/clients");
  await page.clock.pauseAt(Date.now() + 600_000);
  await field(page, "Search").fill("a");
  await press(page, "New Client");
  await page.getByRole("dialog").waitFor();
  await page.clock.runFor(1000);
  await page.clock.resume();
  await field(page, "First Name").fill("Ada");
  await press(page, "Create Client");
  await sees(page, "Last name is required");
});

test("the next page of a list is read from its start", async () => {
  const { site, page } = await asAdmin({ sample: true });
  for (let n = 0; n < 15; n++) addInquiry(site.app, { lastName: `Number${n}` });
  await page.goto("/admin/contact");
  await press(page, "Next");
  await page.locator("main:focus").waitFor();
  expect(page.url()).toContain("page=2");

  // The blog's next page is a new document.
  await page.goto("/blog");
  await press(page, "Next");
  await page.waitForURL("/blog?page=2");
  expect(await page.evaluate(() => window.scrollY)).toBe(0);
  await page.keyboard.press("Tab");
  expect(await page.locator(":focus").textContent()).toBe("Skip to content");
});

test.for([
  ["/admin/media", "Image", "Upload Image"],
  ["/admin/team/1", "Photo", "Save Member"],
])("on %s, an image chosen before the scripts arrive is still sent", async ([path, label, button]) => {
  const site = await startSite({ sample: true });
  const page = await openPage(site, { as: site.admin });
  const held = [];
  await page.route("**/entry.client-*.js", (route) => held.push(route));
  await page.mainFrame().goto(path, { waitUntil: "commit" });
  await field(page, label).setInputFiles(await imageFile("early.png"));
  await expect.poll(() => held).toHaveLength(1);
  await held[0].continue();
  await scriptsReady(page);
  await press(page, button);
  await expect.poll(() => JSON.stringify(site.app.db.select().from(images).all())).toContain("early.png");
});
