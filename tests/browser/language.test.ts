import { expect, test } from "vitest";
import { createPost } from "~/features/blog/mutations.server";
import { submitInquiry } from "~/features/inquiries/mutations.server";
import { postMessage } from "~/features/projects/updates.server";
import { askClient } from "~/features/requests/ask.server";
import { updateSettings } from "~/features/settings/mutations.server";
import { LOOKS } from "~db/schema/statuses";
import { visitorAt } from "~tests/support/app";
import { expectAccessible, field, journey, openPage, PHONE, press, sees } from "~tests/support/browser";
import { sharedProject } from "~tests/support/projects";
import { startSite } from "~tests/support/site";

journey("an owner makes the site German and rewords it, and a visitor writes", async ({ site, open }) => {
  const [owner, reader] = [await open({ as: site.admin }), await open({ viewport: PHONE })];
  await owner.goto("/admin/settings");
  await field(owner, "Language").selectOption("de");
  await press(owner, "Save Settings");
  await sees(owner, "Settings saved");
  expect(await field(owner, "Locale").inputValue()).toBe("de-DE");
  await owner.goto("/admin");
  await sees(owner, "Privacy Policy");

  await owner.goto("/admin/wording");
  const own = await owner.getByRole("columnheader", { name: "Your wording" }).boundingBox();
  expect(own.width).toBeGreaterThan(300);

  await owner.goto("/admin/wording?search=24+stunden");
  await owner.getByRole("link", { name: /^Edit.*Vielen Dank/ }).click();
  await field(owner, "Your wording").fill("Danke, {name}!");
  await press(owner, "Save Wording");
  await sees(owner, "There is no placeholder {name}");
  await expectAccessible(owner);
  await field(owner, "Your wording").fill("<b>Danke!</b>");
  await press(owner, "Save Wording");
  await sees(owner, "Wording saved");

  await reader.goto("/contact");
  await field(reader, "Vorname").fill("Jörg");
  await press(reader, "Nachricht senden");
  await sees(reader, "Bitte füllen Sie das Feld „Nachname“ aus");
  await expectAccessible(reader);
  await field(reader, "Nachname").fill("Müller");
  await field(reader, "E-Mail").fill("joerg@kunde.test");
  await field(reader, "Nachricht").fill("Wir brauchen Ihren Rat.");
  if (reader.javaScript) {
    await reader.context().setOffline(true);
    await press(reader, "Nachricht senden");
    await sees(reader, "Netzwerkfehler");
    await reader.context().setOffline(false);
  }
  await press(reader, "Nachricht senden");
  await sees(reader, "<b>Danke!</b>");

  await owner.getByRole("link", { name: /^Edit.*Vielen Dank/ }).click();
  await press(owner, "Use Standard Text");
  await sees(owner, "The site uses the standard text");
  await reader.goto("/contact?sent=1");
  await sees(reader, "innerhalb von 24 Stunden");
});

test("scripts change language between the admin and the portal's preview, and keep it offline", async () => {
  const site = await startSite();
  const { cleo } = sharedProject(site.app, site.admin);
  updateSettings(site.app, site.admin, { language: "fr" });
  const page = await openPage(site, { as: site.admin });
  await page.goto(`/admin/clients/${cleo.id}/preview/dashboard`);
  await sees(page, "En préparation");
  await press(page, "Exit Preview");
  await sees(page, "Planning");
  expect(await page.locator("html").getAttribute("lang")).toBe("en");

  await page.goto("/blog?search=a");
  await page.context().setOffline(true);
  await page.getByRole("searchbox").fill("b");
  await sees(page, "Pas de connexion");
});

const LONG = "Unternehmensnachfolgeberatungsgesellschaftsvertrag";

test("long German words widen no page at 320 px, in any look", async () => {
  const site = await startSite({ sample: true });
  const { app, admin } = site;
  const { cleo, project, as } = sharedProject(app, admin, {
    title: LONG,
    serviceType: LONG,
    clientCanWrite: true,
    milestones: [{ title: LONG, dueDate: "2031-01-01" }],
  });
  const request = await askClient(app, admin, as(admin), { kind: "approval", title: LONG });
  const { slug } = createPost(app, admin, {
    title: LONG,
    excerpt: LONG,
    tags: [LONG],
    content: `<h2>${LONG}</h2>`,
    published: true,
  });
  app.db.$client.exec(`
    UPDATE services SET title = '${LONG}'; UPDATE service_items SET title = '${LONG}';
    UPDATE company_values SET title = '${LONG}'; UPDATE company_stats SET label = '${LONG}';
    UPDATE team_members SET role = '${LONG}'; UPDATE case_studies SET title = '${LONG}';
    UPDATE company_texts SET content = '${LONG}' WHERE key LIKE '%_title' OR key = 'hero_tagline'`);
  const service = app.db.$client.prepare("SELECT slug FROM services").pluck().get();
  const paths = [
    ...[
      "/",
      "/about",
      "/services",
      `/services/${service}`,
      "/case-studies",
      "/blog",
      `/blog/${slug}`,
      "/contact",
      "/newsletter/confirm",
    ],
    ...[
      "dashboard",
      "account",
      `projects/${project.id}`,
      `projects/${project.id}/requests/${request.id}`,
    ].map((path) => `/client/${path}`),
  ];
  const page = await openPage(site, { as: cleo, javaScript: false, viewport: { width: 320, height: 640 } });

  const widened = [];
  for (const look of LOOKS) {
    updateSettings(app, admin, { language: "de", look });
    for (const path of paths) {
      await page.goto(path);
      if ((await page.evaluate(() => document.documentElement.scrollWidth)) > 320)
        widened.push(`${look} ${path}`);
    }
  }
  expect(widened).toEqual([]);
});

test("Hebrew and Arabic run right to left in posts and in people's messages", async () => {
  const site = await startSite();
  const { app, admin } = site;
  const [hebrew, arabic] = ["SAP והטמעה בחברות משפחתיות", "SAP: نحتاج إلى مشورة في التسعير"];
  const { slug } = createPost(app, admin, { title: hebrew, content: `<p>${hebrew}!</p>`, published: true });
  const { cleo, project, as } = sharedProject(app, admin, { clientCanWrite: true });
  postMessage(app, cleo, as(cleo), { body: arabic });
  const lead = submitInquiry(app, visitorAt("192.0.2.1"), {
    firstName: "Noor",
    lastName: "Haddad",
    email: "noor@out.test",
    message: arabic,
  });
  const page = await openPage(site, { as: [admin, cleo] });

  for (const [path, text, total] of [
    [`/blog/${encodeURIComponent(slug)}`, hebrew, 2],
    [`/client/projects/${project.id}`, arabic, 1],
    [`/admin/contact/${lead.id}`, arabic, 1],
  ]) {
    await page.goto(path);
    const directions = await page
      .locator("main")
      .getByText(text)
      .evaluateAll((all) => all.map((one) => getComputedStyle(one).direction));
    expect(directions, path).toEqual(Array(total).fill("rtl"));
  }
});
