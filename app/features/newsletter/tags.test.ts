import { expect } from "vitest";
import { drawArticle } from "~/features/blocks/page.server";
import { pageOf } from "~/platform/lists/paging";
import { events } from "~db/schema";
import { test, textOf, visitorAt } from "~tests/support/app";
import { articleHtml } from "~tests/support/html";
import { addSubscriber } from "~tests/support/newsletter";
import { restoreAll } from "~tests/support/trash";
import { subscribe } from "./consent.server";
import { deleteSubscribers } from "./mutations.server";
import { exportSubscribers, getSubscriber, listSubscribers } from "./queries.server";
import { changeTags, listTags, setTags } from "./tags.server";

const two = (app) => ["a@x.test", "b@x.test"].map((email) => addSubscriber(app, email).id);

test("a tag has one spelling, and filters the list and its export", async ({ app, admin }) => {
  const [a, b] = two(app);
  changeTags(app, admin, [a], { add: ["Ärzte"] });
  expect(changeTags(app, admin, [a, b], { add: ["ärzte"] })).toBe(1);
  changeTags(app, admin, [b], { add: ["Board"] });

  expect(listTags(app)).toEqual(["Board", "Ärzte"]);
  expect(listSubscribers(app, admin, { tag: "board" }, pageOf({})).rows).toMatchObject([{ id: b }]);
  expect(await textOf(exportSubscribers(app, admin, { tag: "Board" }))).toMatch(
    /,tags\s+.*"Ärzte, Board"\s+$/,
  );
  expect(
    app.db
      .select()
      .from(events)
      .all()
      .filter(({ action }) => /tags/.test(action)),
  ).toHaveLength(3);
});

test("a bulk change is all or nothing, and an edit keeps what someone added meanwhile", ({ app, admin }) => {
  const [a] = two(app);
  expect(() => changeTags(app, admin, [a, 99], { add: ["Lost"] })).toThrow(/exist/);
  changeTags(app, admin, [a], { add: ["Old", "Meanwhile"] });
  setTags(app, admin, a, ["New"], ["Old"]);
  expect(getSubscriber(app, admin, a).tags).toEqual(["Meanwhile", "New"]);
});

test("tags go to the trash and come back with their subscriber", async ({ app, admin }) => {
  const [a] = two(app);
  changeTags(app, admin, [a], { add: ["Board"] });
  deleteSubscribers(app, admin, [a]);
  expect(listTags(app)).toEqual([]);
  await restoreAll(app, admin);
  expect(getSubscriber(app, admin, a).tags).toEqual(["Board"]);
});

test("a sign-up block gives its tag, and a visitor cannot make one up", ({ app }) => {
  const page = drawArticle(
    app,
    articleHtml('<div data-block="newsletter-form" data-tag="Q1.Webinar"></div>'),
  );
  const [, tag] = /name="tag" value="([^"]+)"/.exec(page);
  subscribe(app, visitorAt("192.0.2.1"), { email: "a@x.test", tag });
  subscribe(app, visitorAt("192.0.2.1"), { email: "b@x.test", tag: tag.replace("Webinar", "Clients") });
  subscribe(app, visitorAt("192.0.2.1"), { email: "c@x.test", tag: "Clients" });
  expect(listTags(app)).toEqual(["Q1.Webinar"]);
});
