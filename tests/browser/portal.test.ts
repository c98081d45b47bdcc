import { readFile } from "node:fs/promises";
import { expect } from "vitest";
import { PASSWORD } from "~tests/support/app";
import { expectAccessible, field, journey, PHONE, press, sees } from "~tests/support/browser";
import { INQUIRY } from "~tests/support/inquiries";
import { addService, PHASES } from "~tests/support/projects";
import { linkIn } from "~tests/support/smtp";

journey(
  "a visitor's message becomes a project that they follow in the portal",
  async ({ site, open, javaScript }) => {
    const service = addService(site.app);
    const vera = await open({ viewport: PHONE });
    const owner = await open({ as: site.admin });

    await vera.goto("/contact");
    const form = vera.locator("form:has([name=message])");
    for (const [name, value] of Object.entries(INQUIRY)) await form.locator(`[name=${name}]`).fill(value);
    await form.locator("[name=service]").selectOption(service.key);
    await form.getByRole("button").click();
    await sees(vera, "Thank you for your message!");

    await owner.goto(linkIn(await site.smtp.mailTo(site.admin.email), /admin/));
    await press(owner, "Convert to Client");
    await field(owner, "Budget").fill("$12,500.50");
    await field(owner, "Due Date").fill("2099-03-01");
    await field(owner, "Private notes").fill("Haggles");
    await press(owner, "Convert Inquiry");
    await sees(owner, `An invitation is on its way to ${INQUIRY.email}`);

    await vera.goto(linkIn(await site.smtp.mailTo(INQUIRY.email, /invitation/)));
    for (const label of ["New Password", "Confirm New Password"]) await field(vera, label).fill(PASSWORD);
    await press(vera, "Set Password");
    await sees(vera, "Welcome, Vera Visitor");
    for (const text of ["$12,500.50", "Mar 1, 2099", ...PHASES.slice(0, 3), "+1 more"])
      await sees(vera, text);
    expect(await vera.getByText(PHASES[3]).count()).toBe(0);
    await expectAccessible(vera);
    await press(vera, "Account");
    await sees(vera, "Your details");
    if (javaScript) await vera.locator("main:focus").waitFor();
    await press(vera, "Logout");
    await sees(vera, "You are signed out.");

    await field(owner, "Status of Listen").selectOption("completed");
    if (!javaScript) await press(owner, "Save status of Listen");
    await sees(owner, "Milestone marked Completed");
    await field(owner, "Add a file").setInputFiles({
      name: "Prüfung.txt",
      mimeType: "text/plain",
      buffer: Buffer.from("Findings"),
    });
    await press(owner, "Upload File");
    await sees(owner, "Prüfung.txt uploaded");
    await field(owner, "New update").fill("Interviews are <b>done</b>.");
    await press(owner, "Post Update");
    await sees(owner, "Update posted");
    expect(await field(owner, "New update").inputValue()).toBe("");
    await expectAccessible(owner);

    await vera.goto(linkIn(await site.smtp.mailTo(INQUIRY.email, /^Update/), /projects/));
    await field(vera, "Email").fill(INQUIRY.email);
    await field(vera, "Password").fill(PASSWORD);
    await press(vera, "Sign In");
    for (const text of ["Interviews are <b>done</b>.", "25%", ...PHASES]) await sees(vera, text);
    await expectAccessible(vera);
    const download = vera.waitForEvent("download");
    await press(vera, "Prüfung.txt");
    expect((await download).suggestedFilename()).toBe("Prüfung.txt");
    expect(await readFile(await (await download).path(), "utf8")).toBe("Findings");

    await press(owner, "View as Client");
    await sees(owner, "Preview: this is what Vera Visitor sees");
    const shown = async (page) => (await page.locator("main").textContent()).replace("Loading...", "");
    expect(await shown(owner)).toBe(await shown(vera));
    expect(await shown(owner)).not.toContain("Haggles");

    await owner.goBack();
    const file = await owner.getByRole("link", { name: "Prüfung.txt", exact: true }).getAttribute("href");
    for (const [name, done] of [
      ["Prüfung.txt", "File deleted"],
      ["update: Interviews are <b>done</b>.", "Update deleted"],
    ]) {
      await press(owner, `Delete ${name}`);
      await press(owner.getByRole("dialog"), "Delete");
      await sees(owner, done);
    }
    await press(vera, "Prüfung.txt");
    await vera.getByRole("alert").getByText("That file is not available.").waitFor();
    expect(await shown(vera)).not.toMatch(/Prüfung|Interviews/);
    await owner.evaluate((href) => location.assign(href), file);
    await owner.getByRole("alert").getByText("That file is not available.").waitFor();
  },
);
