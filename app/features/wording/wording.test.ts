import { expect } from "vitest";
import { drawArticle } from "~/features/blocks/page.server";
import { plainArticle } from "~/features/blocks/plain.server";
import { listPublicValues } from "~/features/company/public.server";
import { readCompanyTexts, storeCompanyTexts } from "~/features/company/texts.server";
import { readFirstSteps } from "~/features/dashboard/first-steps.server";
import { INQUIRY_RECEIVED } from "~/features/inquiries/messages";
import { readThanks } from "~/features/inquiries/thanks.server";
import { editPage } from "~/features/pages/mutations.server";
import { getPublicPage } from "~/features/pages/public.server";
import { updateSettings } from "~/features/settings/mutations.server";
import { setUpSite } from "~/features/setup/setup.server";
import { readHeader } from "~/features/site/layout.server";
import { wordsOf } from "~/platform/language/words.server";
import { pageOf } from "~/platform/lists/paging";
import { readSettings, writeSettings } from "~/platform/settings.server";
import { events } from "~db/schema";
import { PASSWORD, test } from "~tests/support/app";
import { refusal } from "~tests/support/projects";
import { reword } from "./mutations.server";
import { getWording, listWordings } from "./queries.server";

const listed = (app, admin, filter = {}) => listWordings(app, admin, filter, pageOf({}, 1000)).rows;
const idOf = (app, admin, message) => listed(app, admin).find((one) => one.message === message).id;
const say = (app, admin, message, text, more) =>
  reword(app, admin, idOf(app, admin, message), { text, ...more });
const menuOf = (app) => readHeader(app).links.map(({ label }) => label);

test("what the owner has not edited follows the language, and the rest stays", ({ app, admin }) => {
  storeCompanyTexts(app, { hero_tagline: "Ours alone" });
  writeSettings(app, {
    menu: [
      { label: "About", to: "/about" },
      { label: "Journal", to: "/blog" },
    ],
  });
  const before = { texts: readCompanyTexts(app), values: listPublicValues(app) };
  const shown = () => {
    const { hero_tagline, services_title, office_hours } = readCompanyTexts(app);
    return [
      hero_tagline,
      services_title,
      office_hours,
      listPublicValues(app)[1].title,
      ...menuOf(app),
      readHeader(app).button.label,
    ];
  };

  updateSettings(app, admin, { language: "de" });
  expect(shown()).toEqual([
    "Ours alone",
    "Unsere Expertise",
    "Montag bis Freitag, 9 bis 18 Uhr",
    "Nachhaltigkeit",
    "Über uns",
    "Journal",
    "Jetzt anfragen",
  ]);
  updateSettings(app, admin, { language: "es" });
  expect(shown()).toEqual([
    "Ours alone",
    "Nuestra experiencia",
    expect.stringMatching(/^De lunes/),
    "Sostenibilidad",
    "Nosotros",
    "Journal",
    "Consúltenos",
  ]);
  updateSettings(app, admin, { language: "en" });
  expect({ texts: readCompanyTexts(app), values: listPublicValues(app) }).toEqual(before);
});

test.for([
  ["en-US", { language: "de" }, "de-DE", "de-DE"],
  ["de-CH", { language: "fr", locale: "de-CH" }, "fr-CH", "fr-CH"],
  ["en-US", { language: "de", locale: "en-GB" }, "en-GB", "de"],
  ["en-US", { locale: "de-DE" }, "de-DE", "en"],
])("from %s, %o gives the locale %s and pages marked %s", ([from, input, locale, tag], { app, admin }) => {
  writeSettings(app, { locale: from });
  updateSettings(app, admin, input);
  expect([readSettings(app).locale, wordsOf(app).tag]).toEqual([locale, tag]);
});

test("a new site starts in its language", async ({ app }) => {
  await setUpSite(app, { email: "chef@firm.test", password: PASSWORD, language: "fr" });
  expect([readCompanyTexts(app).services_title, menuOf(app)[0], readSettings(app).locale]).toEqual([
    "Notre expertise",
    "Accueil",
    "fr-FR",
  ]);
});

test("the checklist names the starters that are still English, and their pages say so", ({ app, admin }) => {
  expect(readFirstSteps(app, admin).english).toEqual({ services: [], pages: [] });
  updateSettings(app, admin, { language: "de" });
  editPage(app, admin, 1, { title: "Karriere" });

  const { english, done } = readFirstSteps(app, admin);
  expect(english.pages).toEqual(["Resources", "Privacy Policy", "Terms of Service", "Cookie Policy"]);
  expect(english.services).toHaveLength(5);
  expect(done.texts).toBe(false);
  expect(["careers", "privacy"].map((slug) => getPublicPage(app, slug).language)).toEqual(["", "en"]);
});

test("a wording is kept for its language, is logged, and can go back", ({ app, admin }) => {
  say(app, admin, "Blog", "Insights");
  expect([wordsOf(app)("Blog"), menuOf(app)[3]]).toEqual(["Insights", "Insights"]);
  expect(listed(app, admin, { own: true })).toMatchObject([{ standard: "Blog", text: "Insights" }]);
  expect(app.db.select().from(events).all().at(-1).action).toBe("changed the wording of “Blog”");

  updateSettings(app, admin, { language: "de" });
  expect(wordsOf(app)("Blog")).toBe("Blog");
  updateSettings(app, admin, { language: "en" });
  expect(menuOf(app)[3]).toBe("Insights");

  expect(say(app, admin, "Blog", "Insights", { intent: "standard" })).toBe(true);
  expect([wordsOf(app)("Blog"), menuOf(app)[3], listed(app, admin, { own: true })]).toEqual([
    "Blog",
    "Blog",
    [],
  ]);
});

test("a label that was worded like another goes back to its own standard text", ({ app, admin }) => {
  const labels = () => [...menuOf(app), readHeader(app).button.label];
  const before = labels();
  say(app, admin, "Get Started", "Contact");
  say(app, admin, "Blog", "About");
  expect(labels()).toEqual(["Home", "About", "Services", "About", "Contact", "Contact"]);

  for (const message of ["Get Started", "Blog"]) say(app, admin, message, "");
  expect(labels()).toEqual(before);
});

test("a text that has a field elsewhere is one text on both screens", ({ app, admin }) => {
  say(app, admin, "Our Expertise", "What we do");
  say(app, admin, INQUIRY_RECEIVED, "We answer within a week.");
  expect([readCompanyTexts(app).services_title, readThanks(app).text]).toEqual([
    "What we do",
    "We answer within a week.",
  ]);

  storeCompanyTexts(app, { services_title: "Practice areas" });
  expect(listed(app, admin, { search: "PRACTICE" })).toMatchObject([
    { standard: "Our Expertise", text: "Practice areas" },
  ]);
  for (const message of ["Our Expertise", INQUIRY_RECEIVED]) say(app, admin, message, "");
  expect([readCompanyTexts(app).services_title, readSettings(app).thankYou]).toEqual(["Our Expertise", ""]);
  expect(() => say(app, admin, "Our Expertise", "x".repeat(201))).toThrow(/at most 200/);
});

test.for([
  ["About {firm}", "About {firm", /broken.*can use \{firm\}/],
  ["About {firm}", "About firm}", /broken/],
  ["About {firm}", "About {company}", /no placeholder \{company\}.*can use \{firm\}/],
  ["About {firm}", "About {firm, date}", /broken/],
  ["About {firm}", "{firm, plural, other {us}}", /not a number/],
  ["Our Expertise", "Our {firm}", /has no placeholders/],
  ["Get Started", "Book a first conversation with us", /at most 24/],
])("for “%s”, “%s” is refused at its field", ([message, text, why], { app, admin }) => {
  expect(() => say(app, admin, message, text)).toThrow(
    expect.objectContaining({ message: expect.stringMatching(why), details: { field: "text" } }),
  );
  expect(listed(app, admin, { own: true })).toEqual([]);
});

test("a save is stopped if the text or the language has changed since its form was opened", ({
  app,
  admin,
}) => {
  const id = idOf(app, admin, "Our Team");
  for (const meanwhile of [
    () => say(app, admin, "Our Team", "People"),
    () => updateSettings(app, admin, { language: "de" }),
  ]) {
    const { revision } = getWording(app, admin, id);
    meanwhile();
    expect(() => reword(app, admin, id, { text: "Partners", revision })).toThrow(refusal("conflict"));
  }
});

test("a wording stays text in an article's blocks", ({ app, admin }) => {
  for (const message of ["Table", "Send us a message"]) say(app, admin, message, '"><script>$&</script>');
  const html = drawArticle(app, '<table><tr><td>1</td></tr></table><div data-block="inquiry-form"></div>');
  expect(html.match(/&quot;&gt;&lt;script&gt;\$&amp;/g)).toHaveLength(2);
});

test.for([
  ["on its page", drawArticle],
  ["in mail, the feed and a proposal's record", plainArticle],
])(
  "each part of an article with Hebrew or Arabic runs in its own direction %s",
  ([_where, draw], { app }) => {
    expect(
      draw(
        app,
        '<p>SAP והטמעה בחברות</p><ul><li><a href="/a/long/latin/path">תכנון</a></li></ul><p>In English</p><p dir="ltr">שלום</p>',
      ),
    ).toBe(
      '<p dir="rtl">SAP והטמעה בחברות</p><ul dir="rtl"><li><a href="/a/long/latin/path">תכנון</a></li></ul><p dir="ltr">In English</p><p dir="ltr">שלום</p>',
    );
  },
);
