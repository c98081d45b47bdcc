import { expect } from "vitest";
import { listVersions, restoreVersion } from "~/features/articles/versions.server";
import { erasePersonalData } from "~/features/personal-data/erase.server";
import { createProof } from "~/features/proof/mutations.server";
import { findRedirect } from "~/features/redirects/redirects.server";
import { deleteServices } from "~/features/services/mutations.server";
import { test } from "~tests/support/app";
import { restoreAll } from "~tests/support/trash";
import { createCaseStudy, editCaseStudy } from "./mutations.server";
import { getPublicCaseStudy, listPublicCaseStudies } from "./public.server";
import { caseStudyInput } from "./schema";

const add = (app, admin, values) =>
  createCaseStudy(app, admin, { title: "A win", content: "Text", published: true, ...values });

test("a draft is shown nowhere, and an old address leads on", ({ app, admin }) => {
  const { id } = add(app, admin, { published: false });
  expect([listPublicCaseStudies(app), getPublicCaseStudy(app, "a-win")]).toEqual([[], undefined]);
  editCaseStudy(app, admin, id, { published: true });
  editCaseStudy(app, admin, id, { slug: "won" });
  expect(findRedirect(app, "/case-studies/a-win")).toBe("/case-studies/won");
  expect(() => add(app, admin, { content: "" })).toThrow("Write a summary or some content");
});

test("it outlives its service and its quote", async ({ app, admin }) => {
  const quote = createProof(app, admin, { client: "Acme", quote: "Good", email: "ann@acme.test" });
  add(app, admin, { serviceId: 1, quoteId: quote.id });
  deleteServices(app, admin, [1]);
  expect(getPublicCaseStudy(app, "a-win")).toMatchObject({ service: undefined, quote: { quote: "Good" } });
  expect(() => add(app, admin, { serviceId: 1 })).toThrow("That service no longer exists");
  await restoreAll(app, admin);
  erasePersonalData(app, admin, { email: "ann@acme.test" });
  expect(getPublicCaseStudy(app, "a-win")).toMatchObject({ service: { key: "strategy" }, quote: undefined });
});

test("an earlier version brings back its summary and figures too", async ({ app, admin }) => {
  const first = { description: "First", figures: "1 | one", content: "<p>Text</p>" };
  const { id } = add(app, admin, first);
  editCaseStudy(app, admin, id, { description: "Second", figures: "", content: "" });
  await restoreVersion(
    app,
    admin,
    { kind: "case study", id, edit: editCaseStudy },
    listVersions(app, admin, "case study", id).at(-1).id,
  );
  expect(getPublicCaseStudy(app, "a-win")).toMatchObject(first);
});

test.for([
  ["28% lower bill", "on a line of its own"],
  ["Twenty-eight percent | lower", "at most 12 characters"],
  ["1 | a\n".repeat(5), "at most 4 key figures"],
])("the key figures %j are refused", ([figures, message]) => {
  expect(caseStudyInput.safeParse({ title: "A", content: "", figures }).error.issues[0].message).toContain(
    message,
  );
});
