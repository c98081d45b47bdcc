import { expect, test } from "vitest";
import { createCaseStudy } from "~/features/case-studies/mutations.server";
import { storeCompanyTexts } from "~/features/company/texts.server";
import { createProof } from "~/features/proof/mutations.server";
import { updateService } from "~/features/services/mutations.server";
import { readSettings, writeSettings } from "~/platform/settings.server";
import { companyStats } from "~db/schema";
import {
  expectAccessible,
  field,
  journey,
  openPage,
  PHONE,
  press,
  scriptsReady,
  sees,
} from "~tests/support/browser";
import { addProject } from "~tests/support/projects";
import { startSite } from "~tests/support/site";
import { addLibraryImage, imageFile } from "~tests/support/writing";

const LONG = "Featherstonehaugh Cholmondeley Unternehmensberatungsgesellschaft";
const lookOf = (page) => page.locator("html").getAttribute("data-look");

test.each([
  ["editorial", "#ffff00", ["inter-common", "newsreader-common"]],
  ["modern", "#00d0ff", ["inter-common"]],
  ["bold", "#101060", ["archivo-common", "inter-common"]],
])(
  "the %s look is accessible in %s on the narrowest phone, and loads only its own fonts",
  async (look, brandColor, fonts) => {
    const site = await startSite({ sample: true });
    const { app, admin } = site;
    const image = await addLibraryImage(app);
    writeSettings(app, { look, brandColor, logoUrl: image });
    storeCompanyTexts(app, { company_name: LONG, hero_tagline: LONG, hero_image: image, about_image: image });
    updateService(app, admin, 1, { title: LONG, image });
    const quoteId = createProof(app, admin, { client: LONG, quote: LONG, logoUrl: image, serviceId: 1 }).id;
    createCaseStudy(app, admin, {
      title: LONG,
      slug: "long",
      client: LONG,
      content: "Text",
      figures: `123456789012 | ${LONG}`,
      image,
      quoteId,
      serviceId: 1,
      published: true,
    });
    const client = await site.addClient();
    const project = addProject(app, admin, client);

    const page = await openPage(site, { viewport: { width: 320, height: 700 }, as: client });
    await page.goto("/");
    const loaded = await page.evaluate(async () => {
      await document.fonts.ready;
      return performance
        .getEntriesByType("resource")
        .flatMap(({ name }) => name.match(/(?<=assets\/).*(?=-.{8}\.woff2)/) ?? []);
    });
    expect(loaded.sort()).toEqual(fonts);
    for (const path of [
      ...[
        "/",
        "/about",
        "/services",
        "/services/strategy-consulting",
        "/case-studies",
        "/case-studies/long",
        "/blog",
        "/blog/things-you-will-not-do",
      ],
      ...[
        "/reviews/pricing",
        "/contact",
        "/contact/download/five-pricing-questions",
        "/admin/login",
        `/client/projects/${project.id}`,
      ],
    ]) {
      expect((await page.goto(path)).status(), path).toBe(200);
      await expectAccessible(page);
      // The bold look clips what is too wide, which would hide it from the check for sideways scroll.
      const cut = await page
        .locator("h1, h2, h3, p, dd, li")
        .evaluateAll((all) =>
          all.filter((one) => one.getBoundingClientRect().right > innerWidth + 1).map((one) => one.outerHTML),
        );
      expect(cut, path).toEqual([]);
    }
  },
);

journey(
  "an owner previews a look on their own site, and then saves it",
  async ({ site, open, javaScript }) => {
    const page = await open({ as: site.admin, viewport: PHONE });
    await page.goto("/admin/settings");
    await page.getByRole("radio", { name: /^Modern/ }).check();
    const opening = page.context().waitForEvent("page");
    await press(page, "Preview Your Site");
    const preview = await opening;
    await sees(preview, "Preview of the modern look");
    if (javaScript) await scriptsReady(preview);
    await press(preview, javaScript ? "Privacy Policy" : "Services");
    await preview.waitForURL(/\/(privacy|services)\?preview=/);
    expect([await lookOf(preview), readSettings(site.app).look]).toEqual(["modern", "editorial"]);
    await preview.close();

    await field(page, "Logo").setInputFiles(await imageFile());
    if (javaScript) await sees(page, "Image uploaded successfully");
    await field(page, "Show the name beside the logo").uncheck();
    await press(page, "Save Settings");
    await sees(page, "Settings saved");
    await page.goto("/");
    const home = page.getByRole("banner").getByRole("link").first();
    expect([
      await lookOf(page),
      await home.innerText(),
      await home.getByRole("img").getAttribute("alt"),
    ]).toEqual(["modern", "", "Your Firm"]);
  },
);

journey(
  "a photograph keeps its alt text and focal point, and ticks off its step",
  async ({ site, open, javaScript }) => {
    const page = await open({ as: site.admin, viewport: PHONE });
    await page.goto("/admin");
    await sees(page, "2 of 9 done");
    await press(page, "Put a photograph on the home page");
    await field(page, "Home page photograph").setInputFiles(await imageFile());
    await field(page, "Home page photograph alt text").fill("Our yard");
    if (!javaScript) await press(page, "Save Changes");
    await field(page, "75% across, 25% down").check();
    await expectAccessible(page);
    await Promise.all([
      page.waitForResponse((answer) => answer.request().method() === "POST"),
      press(page, "Save Changes"),
    ]);
    await sees(page, "Company details saved");

    await page.goto("/");
    expect(
      await page.getByAltText("Our yard").evaluate((photo) => getComputedStyle(photo).objectPosition),
    ).toBe("75% 25%");
    await page.goto("/admin");
    await sees(page, "3 of 9 done");
    await press(page, "Hide Getting Started");
    await sees(page, "Getting Started is hidden");
    expect(await page.getByText("of 9 done").count()).toBe(0);
  },
);

test.each(["editorial", "modern", "bold"])(
  "in the %s look no figure breaks, and no client's name is cut off",
  async (look) => {
    const site = await startSite();
    const { app, admin } = site;
    writeSettings(app, { look });
    const stats = [250_000, 12_500, 3].map((value, position) => ({
      prefix: "£",
      value,
      suffix: "+",
      label: "saved",
      position,
    }));
    app.db.insert(companyStats).values(stats).run();
    createProof(app, admin, { client: "Northumberland County Council Pension Fund" });
    const figures = "$1,200,000 | a\n£1,250,000m | b\n28% | c\n£4.2m | d";
    createCaseStudy(app, admin, { title: "Saved", slug: "saved", figures, content: "Text", published: true });

    for (const width of [320, 1280]) {
      const page = await openPage(site, { viewport: { width, height: 800 } });
      for (const path of ["/", "/case-studies", "/case-studies/saved"]) {
        await page.goto(path);
        await page.evaluate(() => document.fonts.ready);
        const lines = await page
          .locator("dd > span > span")
          .evaluateAll((all) =>
            all.map((figure) =>
              Math.round(figure.clientHeight / Number.parseFloat(getComputedStyle(figure).fontSize)),
            ),
          );
        expect(new Set(lines), `${path} at ${width}`).toEqual(new Set([1]));
      }
      await page.goto("/");
      expect(await page.locator(".logos li").evaluate((tile) => tile.scrollHeight - tile.clientHeight)).toBe(
        0,
      );
    }
  },
);

function wordsBrokenInHeadings() {
  const texts = [...document.querySelectorAll(":is(h1, h2, h3), :is(h1, h2, h3) *")]
    .flatMap((element) => [...element.childNodes])
    .filter((node) => node instanceof Text);
  return texts.flatMap((text) =>
    [...text.data.matchAll(/\p{L}+/gu)].flatMap(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      return range.getClientRects().length > 1 ? word : [];
    }),
  );
}

test("the widest type breaks no word of a starter's heading, at any width", async () => {
  const site = await startSite({ sample: true });
  writeSettings(site.app, { look: "bold" });
  const page = await openPage(site);
  for (const path of ["/services", "/services/organizational-development", "/case-studies"]) {
    await page.goto(path);
    await page.evaluate(() => document.fonts.ready);
    for (const width of [320, 768, 1024, 1150, 1280, 1600]) {
      await page.setViewportSize({ width, height: 800 });
      expect(await page.evaluate(wordsBrokenInHeadings), `${path} at ${width}`).toEqual([]);
    }
  }
});
