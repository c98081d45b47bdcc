import { expect } from "vitest";
import { createClient } from "~/features/clients/mutations.server";
import { askClient } from "~/features/requests/ask.server";
import { PASSWORD } from "~tests/support/app";
import {
  downloadedBy,
  expectAccessible,
  field,
  journey,
  PHONE,
  press,
  sees,
  setStatus,
} from "~tests/support/browser";
import { addProject, sharedProject } from "~tests/support/projects";
import { linkIn } from "~tests/support/smtp";
import { PDF } from "~tests/support/writing";

const [VERA, COLIN] = ["vera@acme.test", "colin@acme.test"];

const file = (name, content) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(content),
});
const dialog = (page) => page.getByRole("dialog");
const textOf = (page) => page.locator("main").textContent();

async function acceptInvitation(site, page, email) {
  await page.goto(linkIn(await site.smtp.mailTo(email, /invitation/)));
  for (const label of ["New Password", "Confirm New Password"]) await field(page, label).fill(PASSWORD);
  await press(page, "Set Password");
  await sees(page, "Pricing review");
}

journey(
  "two people of one client go from their invitations to a published reference",
  async ({ site, open }) => {
    const { app, admin, smtp } = site;
    const client = await createClient(app, admin, {
      firstName: "Vera",
      lastName: "Visitor",
      email: VERA,
      company: "Acme",
    });
    const { id } = addProject(app, admin, client, {
      budget: 9000,
      serviceType: "Data Analytics",
      milestones: [{ title: "Plan" }, { title: "Rollout", dueDate: "2020-01-01" }],
    });
    const [owner, vera, colin] = [await open({ as: admin }), await open(), await open({ viewport: PHONE })];
    const follow = async (page, email, subject) =>
      page.goto(linkIn(await smtp.mailTo(email, subject), /projects/).split("#")[0]);
    const project = `/admin/projects/${id}`;

    await owner.goto(project);
    await press(owner, "Add Colleague");
    await field(owner, "Email").fill(COLIN);
    await press(owner, "Add to Project");
    await sees(owner, "enter their first and last name");
    await field(owner, "First Name").fill("Colin");
    await field(owner, "Last Name").fill("Clerk");
    await press(owner, "Add to Project");
    await sees(owner, `An invitation is on its way to ${COLIN}`);
    await acceptInvitation(site, vera, VERA);
    await acceptInvitation(site, colin, COLIN);

    await press(owner, "New Request");
    await field(owner, "Title").fill("The plan");
    await field(owner, "File").setInputFiles(file("plan.txt", "First plan"));
    await field(owner, "An approval completes").selectOption({ label: "Plan" });
    await expectAccessible(owner);
    await press(owner, "Send Request");
    await sees(owner, "The request is in the portal");

    await colin.goto("/client/dashboard");
    await sees(colin, "Waiting on you");
    await expectAccessible(colin);
    await press(colin, "The plan");
    expect(await downloadedBy(colin, () => press(colin, "plan.txt"))).toBe("First plan");
    await press(colin, "Request Changes");
    await sees(colin, /^Say what should change/);
    await field(colin, "Comment").fill("Shorter, please.");
    await expectAccessible(colin);
    await press(colin, "Request Changes");
    await sees(colin, "We have your answer");

    await follow(owner, admin.email, /Colin Clerk asked for changes/);
    await sees(owner, "Shorter, please.");
    await press(owner, "The plan");
    await press(owner, "New Version");
    await field(owner, "File").setInputFiles(file("plan.txt", "Second plan"));
    await press(owner, "Send Version");
    await sees(owner, "Version 2 is in the portal");

    await follow(vera, VERA, /version 2/);
    await sees(vera, "Shorter, please.");
    await press(vera, "Approve");
    await sees(vera, "We have your approval");
    for (const text of ["50%", "Late"]) await sees(vera, text);

    await press(owner, "New Request");
    await field(owner, "Ask the client to").selectOption("upload");
    await field(owner, "Title").fill("Your ledgers");
    await press(owner, "Send Request");
    await follow(colin, COLIN, /Please send/);
    await field(colin, "Your files").setInputFiles([file("2029.csv", "Old"), file("2030.csv", "New")]);
    await press(colin, "Send Files");
    await sees(colin, "We have your answer");
    await follow(owner, admin.email, /answered/);
    expect(await downloadedBy(owner, () => press(owner, "2030.csv"))).toBe("New");

    await press(owner, "Add payment: Plan");
    await field(owner, "Amount").fill("4,500");
    await field(owner, "Payment link").fill("not a link");
    await press(owner, "Save Payment");
    await sees(owner, owner.javaScript ? /^Payment link must/ : "choose it again");
    await field(owner, "Invoice").setInputFiles(file("invoice.pdf", PDF));
    await field(owner, "Payment link").fill("https://pay.test/1");
    await field(owner, "Email it to those who see money").check();
    await press(owner, "Save Payment");
    await sees(owner, `Payment saved, with an email to ${VERA}`);
    await follow(vera, VERA, /^Invoice/);
    expect(await vera.getByRole("link", { name: "Pay for Plan" }).getAttribute("href")).toBe(
      "https://pay.test/1",
    );
    await expectAccessible(vera);
    await press(owner, "Mark paid: Plan");
    await sees(owner, "Payment marked paid");
    await expectAccessible(owner);
    await vera.goto(`/client/projects/${id}`);
    expect(await textOf(vera)).toMatch(/\$4,500.*Paid/);
    await colin.goto(`/client/projects/${id}`);
    expect(await textOf(colin)).not.toMatch(/\$|invoice/i);

    await setStatus(owner, "Pricing review", "completed");
    await sees(dialog(owner), "Rollout");
    await press(owner, "Mark as Completed");
    await sees(owner, "1 milestone marked Completed");
    await press(owner, "Ask for a reference");
    await sees(owner, "Here is a draft");
    await press(owner, "Send to the client");
    await press(dialog(owner), "Send");
    await sees(owner, "The case study is in the portal for approval");

    await follow(vera, VERA, /May we write/);
    await field(vera, "Your quote").fill("They listened.");
    await field(vera, "Comment").fill("Between us");
    await press(vera, "Preview");
    await press(vera, "Approve");
    await sees(vera, "Please choose whether we may name you");
    await field(vera, "May we name you?").selectOption("true");
    await press(vera, "Preview");
    await sees(vera.locator("blockquote"), "They listened.");
    await expectAccessible(vera);
    expect([await field(vera, "Comment").inputValue(), vera.url()]).toEqual([
      "Between us",
      expect.stringMatching(/reference$/),
    ]);
    const seen = await vera.locator("main article").textContent();
    await press(vera, "Approve");
    await sees(vera, "Vera Visitor approved this case study");

    await follow(owner, admin.email, /approved the reference/);
    await press(owner, "Publish");
    await press(owner, "View on Site");
    await sees(owner.locator("blockquote"), "They listened.");
    expect(await owner.locator("main article").textContent()).toBe(seen);
    const isPublic = async () => [
      (await site.visitor().get(owner.url())).status === 200,
      (await site.visitor().get("/")).text.includes("They listened."),
    ];
    expect(await isPublic()).toEqual([true, true]);

    await press(vera, "Withdraw Approval");
    await sees(vera, "Vera Visitor withdrew this case study");
    expect(await isPublic()).toEqual([false, false]);
  },
);

journey(
  "whoever answers second is shown the first answer, and a refused message keeps its text",
  async ({ site, open }) => {
    const { app, admin } = site;
    const { as, project, ...people } = sharedProject(app, admin, { clientCanWrite: true });
    const [cleo, colin] = [
      await open({ as: people.cleo }),
      await open({ as: people.colin, viewport: PHONE }),
    ];
    const page = `/client/projects/${project.id}`;
    const { id } = await askClient(app, admin, as(admin), { kind: "question", title: "Which day?" });

    for (const [person, day] of [
      [cleo, "Monday suits"],
      [colin, "Friday suits"],
    ]) {
      await person.goto(`${page}/requests/${id}`);
      await field(person, "Your answer").fill(day);
    }
    if (cleo.javaScript) {
      await cleo.context().setOffline(true);
      await press(cleo, "Send Answer");
      await sees(cleo, "Network error");
      await cleo.context().setOffline(false);
    }
    await press(cleo, "Send Answer");
    await sees(cleo, "We have your answer");
    await press(colin, "Send Answer");
    for (const text of ["Cleo Customer already answered this", "Monday suits"]) await sees(colin, text);
    expect(await field(colin, "Your answer").inputValue()).toBe("Friday suits");

    await field(cleo, "Your message").fill("See https://acme.test/notes, <b>please</b>");
    await field(cleo, "Attachments").setInputFiles([file("a.txt", "A"), file("b.txt", "B")]);
    await press(cleo, "Send Message");
    await sees(cleo, "Message sent");
    expect(await cleo.getByRole("link", { name: "https://acme.test/notes" }).getAttribute("href")).toBe(
      "https://acme.test/notes",
    );
    expect(await field(cleo, "Your message").inputValue()).toBe("");
    expect((await site.smtp.mailTo(admin.email, /^Message from Cleo/)).text).toMatch(
      /<b>please<\/b>.*a\.txt.*b\.txt/s,
    );

    await field(cleo, "Your message").fill("One more thing");
    await admin.post(`/admin/projects/${project.id}`, { intent: "messages", id: project.id, on: "false" });
    await press(cleo, "Send Message");
    await sees(cleo, "Messages are not turned on");
    expect(await field(cleo, "Your message").inputValue()).toBe("One more thing");
  },
);
