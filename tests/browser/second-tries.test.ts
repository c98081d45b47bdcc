import { expect } from "vitest";
import { saveInquiryNotes } from "~/features/inquiries/mutations.server";
import { getInquiry } from "~/features/inquiries/queries.server";
import { projectFor } from "~/features/projects/access.server";
import { postUpdate } from "~/features/projects/updates.server";
import { projects } from "~db/schema";
import { field, journey, openPage, press, sees } from "~tests/support/browser";
import { addInquiry } from "~tests/support/inquiries";
import { addProject } from "~tests/support/projects";
import { test } from "~tests/support/site";
import { imageFile, NOT_AN_IMAGE } from "~tests/support/writing";

journey("a button that appears under a double click is out of its reach", async ({ site, open }) => {
  const { id } = addInquiry(site.app);
  const page = await open({ as: site.admin });
  await page.goto(`/admin/contact/${id}`);
  await field(page, "Notes").fill("Mine");
  saveInquiryNotes(site.app, site.admin, id, { notes: "Theirs" });
  // Time stands still for the page's animations, so the click comes at once however slow the machine is.
  const browser = await page.context().newCDPSession(page);
  await browser.send("Animation.enable");
  await browser.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await press(page, "Save Notes");
  const replace = page.getByRole("button", { name: "Replace Their Version" });
  await replace.click({ force: true });
  await press(page, "Save Notes");
  await sees(page, "Someone else saved this note");
  expect(getInquiry(site.app, site.admin, id).notes).toBe("Theirs");
});

journey("a typed update outlasts Undo, and a cancelled Delete of its project", async ({ site, open }) => {
  const { app, admin } = site;
  const { id, title } = addProject(app, admin, await site.addClient());
  postUpdate(app, admin, projectFor(app, admin, id), { body: "Earlier" });
  const page = await open({ as: admin });
  await page.goto(`/admin/projects/${id}`);
  await field(page, "New update").fill("Half a thought");
  await press(page, "Delete update: Earlier");
  await press(page.getByRole("dialog"), "Delete");
  await press(page, "Undo");
  await sees(page, "1 update restored");
  // Scripts ask before they leave the page instead.
  if (!page.javaScript) {
    await press(page, `Delete ${title}`);
    await press(page, "Cancel");
  }
  expect(await field(page, "New update").inputValue()).toBe("Half a thought");
});

test("a conversion that is sent again changes the project that it made", async ({ site }) => {
  const { id, firstName, lastName, email } = addInquiry(site.app);
  const send = (title) =>
    site.admin.post(`/admin/contact/${id}/convert`, { formKey: "one", firstName, lastName, email, title });
  await send("First title");
  expect((await (await send("Second title")).follow()).text).toContain("The project now has your changes");
  expect(site.app.db.select().from(projects).all()).toMatchObject([{ title: "Second title" }]);
});

test("text that was autosaved beside half a date comes back as a draft", async ({ site }) => {
  const page = await openPage(site, { as: site.admin });
  await page.goto("/admin/blog/new");
  await field(page, "Date").pressSequentially("0430");
  await field(page, "Publish immediately").check();
  await field(page, "Title").fill("Embargoed");
  await sees(page, "Autosaved");
  const later = await openPage(site, { as: site.admin });
  await later.goto("/admin/blog/new");
  await press(later, "Restore Text");
  await sees(later, "This is your unsaved text");
  expect(await field(later, "Publish immediately").isChecked()).toBe(false);
});

test("a paste that holds a frame says that it was left out", async ({ site }) => {
  const page = await openPage(site, { as: site.admin });
  await page.goto("/admin/blog/new");
  await page.locator(".ProseMirror").evaluate((editor) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/html", '<p>See</p><iframe src="/about"></iframe>');
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await sees(page, "An embedded frame or player was left out");
});

test("images chosen during an upload do not hide what became of it", async ({ site }) => {
  const page = await openPage(site, { as: site.admin });
  await page.goto("/admin/media");
  const held = [];
  await page.route("**/admin/media/library", (route) => held.push(route));
  for (const file of [NOT_AN_IMAGE, await imageFile()])
    await field(page, "Upload Images").setInputFiles(file);
  await expect.poll(() => held.length).toBe(2);
  await held[0].continue();
  await sees(page, NOT_AN_IMAGE.name);
  await held[1].continue();
  await sees(page, "Image uploaded successfully");
  await sees(page, NOT_AN_IMAGE.name);
});

test("a block whose choices did not arrive says so, not that there are none", async ({ site }) => {
  const page = await openPage(site, { as: site.admin });
  await page.route("**/admin/blocks/library", (route) => route.fulfill({ status: 502 }));
  await page.goto("/admin/blog/new");
  await press(page, "Block");
  await page.getByRole("radio", { name: "Client’s quote" }).check();
  await expect
    .poll(async () => {
      await press(page, "Add Block");
      return page.getByRole("dialog").innerText();
    })
    .toContain("Failed to load the choices");
});
