import fc from "fast-check";
import { expect } from "vitest";
import { findRedirect } from "~/features/redirects/redirects.server";
import { transaction } from "~/platform/app.server";
import { SHINGLE } from "~/platform/identity";
import { pageOf } from "~/platform/lists/paging";
import { writeSettings } from "~/platform/settings.server";
import { fromNow, HOUR } from "~/platform/time/clock";
import { test } from "~tests/support/app";
import { awkwardText, holds } from "~tests/support/property";
import { getPublicPost, listPublicPosts } from "./public.server";
import { insertPost, updatePost } from "./store.server";

const publish = (app, title, values = {}) =>
  insertPost(app, SHINGLE, { title, content: "Filler", published: true, ...values });
const titles = (app, filter) => listPublicPosts(app, filter, pageOf({})).rows.map((post) => post.title);

test.for([
  ["it's", ["Apostrophes"]],
  ["C++", ["Systems"]],
  ["c#", ["Sharps"]],
  ["e-mail", ["Apostrophes"]],
  ['"', []],
  ["strat", ["Stratégie"]],
  ["STRATEGIE", ["Stratégie"]],
  ["cafe zurich", ["Stratégie"]],
  ["経営", ["Japanese"]],
  ["戦略", ["Japanese"]],
  ["営経", []],
  ["filler NOT", []],
])("searching for %j finds %j", ([search, found], { app }) => {
  publish(app, "Apostrophes", { content: "It’s time to send an e-mail, as a consultant can." });
  publish(app, "Systems", { content: "We write C++ daily." });
  publish(app, "Sharps", { content: "We write C# daily." });
  publish(app, "Stratégie", { content: "Un café à Zürich." });
  publish(app, "Japanese", { content: "日本企業の経営戦略について" });
  expect(titles(app, { search })).toEqual(found);
});

test("a match in the title comes before a newer one in the body, and markup never matches", ({ app }) => {
  publish(app, "Pricing for growth");
  app.clock.advance(HOUR);
  publish(app, "Other", { content: "<blockquote>Some pricing advice</blockquote>" });
  expect(titles(app, { search: "pricing" })).toEqual(["Pricing for growth", "Other"]);
  expect(titles(app, { search: "blockquote" })).toEqual([]);
});

test("whatever is typed can be searched for, and finds a post that says it", async ({ app }) => {
  const post = publish(app, "Start");
  await holds(
    fc.property(awkwardText, (typed) => {
      updatePost(app, SHINGLE, post, { title: `${typed} anchor` });
      expect(titles(app, { search: typed }).length).toBeLessThanOrEqual(1);
      expect(titles(app, { search: `anchor ${typed}` })).toHaveLength(1);
    }),
    100,
  );
});

test("drafts, archived and future posts appear nowhere, until a future one falls due", ({ app }) => {
  const tags = ["Shared"];
  publish(app, "Now", { tags });
  publish(app, "Draft", { tags, published: false });
  publish(app, "Archived", { tags, archived: true });
  publish(app, "Later", { tags, publishedAt: fromNow(app.clock, HOUR) });

  for (const filter of [{}, { tag: "Shared" }, { search: "filler" }]) {
    expect(titles(app, filter)).toEqual(["Now"]);
    expect(listPublicPosts(app, filter, pageOf({})).pagination.totalCount).toBe(1);
  }
  for (const slug of ["draft", "archived", "later"]) expect(getPublicPost(app, { slug })).toBeUndefined();

  app.clock.advance(HOUR);
  expect(titles(app, {})).toEqual(["Later", "Now"]);
});

test("every earlier slug leads straight to the present one, even after moving back", ({ app }) => {
  let post = publish(app, "One");
  for (const slug of ["two", "三", "one"]) post = updatePost(app, SHINGLE, post, { slug });

  expect(findRedirect(app, "/blog/two/?utm_source=mail")).toBe("/blog/one");
  expect(findRedirect(app, "/blog/%E4%B8%89")).toBe("/blog/one");
  expect(findRedirect(app, "/blog/one")).toBeUndefined();
  expect(publish(app, "One").slug).toBe("one-2");
});

test.for([
  [200, 1],
  [201, 2],
])("%i words take %i minutes to read", ([words, minutes], { app }) => {
  expect(publish(app, "Long", { content: `<p>${"word ".repeat(words)}</p>` }).readingMinutes).toBe(minutes);
});

test.for([
  ["en", "strategy", "strategies"],
  ["en", "pricing", "prices"],
  ["en", "day", "days"],
  ["en", "paying", "pay"],
  ["de", "Kundin", "Kundinnen"],
  ["de", "Workshop", "Workshops"],
  ["de", "Haus", "Häuser"],
  ["de", "Strategie", "Strategien"],
  ["de", "Beraterin", "Beraterinnen"],
  ["fr", "cheval", "chevaux"],
  ["fr", "développer", "développées"],
  ["fr", "financiers", "financière"],
  ["es", "organización", "organizaciones"],
  ["es", "tecnología", "tecnologías"],
])("in %s, %s and %s find each other", ([language, one, other], { app }) => {
  publish(app, "One", { content: one });
  publish(app, "Other", { content: other });
  publish(app, "Neither", { content: "Stratford, haust, chevron, organs" });
  writeSettings(app, { language });
  for (const search of [one, other])
    expect(
      titles(app, { search })
        .filter((title) => title !== "Neither")
        .sort(),
    ).toEqual(["One", "Other"]);
  expect(titles(app, { search: other })).not.toContain("Neither");
});

test("the word as typed comes before its other forms, and news is not new", ({ app }) => {
  publish(app, "Plans", { content: "Our organization has news" });
  publish(app, "Goals", { content: "Your organization" });
  publish(app, "Organizing", { content: "Something new" });
  expect(titles(app, { search: "organization" })).toEqual(["Goals", "Plans", "Organizing"]);
  expect(titles(app, { search: "news" })).toEqual(["Plans"]);
});

test("a form is found however many words start almost like it", ({ app }) => {
  const letters = [..."abcdefghijklmnopqrst"];
  publish(app, "Others", {
    content: letters.flatMap((one) => letters.map((two) => `cosm${one}${two}`)).join(" "),
  });
  publish(app, "One", { content: "The cost" });
  expect(titles(app, { search: "costs" })).toEqual(["One"]);
});

test("a long Japanese word leaves room for the next", ({ app }) => {
  publish(app, "Both", { content: "デジタルトランスフォーメーションの失敗" });
  publish(app, "First", { content: "デジタルトランスフォーメーションの成功" });
  expect(titles(app, { search: "デジタルトランスフォーメーション 失敗" })).toEqual(["Both"]);
});

test("the forms follow the site's language at once, and a post's own language for that post alone", ({
  app,
}) => {
  publish(app, "Unstated", { content: "Ein Haus" });
  publish(app, "German", { content: "Ein Haus", language: "de-CH" });
  publish(app, "Hebrew", { content: "אסטרטגיה", language: "he" });
  expect(titles(app, { search: "Häuser" })).toEqual(["German"]);
  expect(titles(app, { search: "אסטר" })).toEqual(["Hebrew"]);

  writeSettings(app, { language: "de" });
  expect(titles(app, { search: "Häuser" }).sort()).toEqual(["German", "Unstated"]);
});

test("two letters are the start of a word only at the end of a search, and one letter never", ({ app }) => {
  publish(app, "Plan B", { content: "Pricing" });
  publish(app, "Plan Budget", { content: "Pricing" });
  expect(titles(app, { search: "pri b" })).toEqual(["Plan B"]);
  expect(titles(app, { search: "pri bu" })).toEqual(["Plan Budget"]);
  expect(titles(app, { search: "bu pri" })).toEqual([]);
});

test("among too many matches to weigh, titles still come first and all that are public are counted", ({
  app,
}) => {
  transaction(app, () => {
    publish(app, "Fillers in the title");
    publish(app, "Fillers in a draft", { published: false });
    for (let number = 1; number <= 501; number++) publish(app, `Post ${number}`);
  });
  const { rows, pagination } = listPublicPosts(app, { search: "filler" }, pageOf({}, 2));
  expect(rows.map((post) => post.title)).toEqual(["Fillers in the title", "Post 501"]);
  expect(pagination.totalCount).toBe(502);
});
