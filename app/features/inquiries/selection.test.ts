import { eq } from "drizzle-orm";
import fc from "fast-check";
import { expect } from "vitest";
import { changeInBatches } from "~/platform/database/batches.server";
import {
  chooseRows,
  chosenRows,
  exportFilter,
  matchingIds,
  newestId,
  packIds,
} from "~/platform/lists/selection.server";
import { parseInput } from "~/platform/refusal";
import { inquiries } from "~db/schema";
import { test, textOf } from "~tests/support/app";
import { addFlood, addInquiry } from "~tests/support/inquiries";
import { awkwardText, holds } from "~tests/support/property";
import { deleteInquiries, setInquirySpam, setInquiryStatus } from "./mutations.server";
import { countInquiries, exportInquiries, getInquiry, matchingInquiries } from "./queries.server";

/** The query string of a list that counted `total` rows just now. */
const counted = (app, total, filter = {}) => ({
  ...filter,
  matching: `${total}-${newestId(app, matchingInquiries)}`,
});

/** Opens the dialog, and returns the press of its button. */
async function openDialog(app, query) {
  const matched = packIds(await matchingIds(app, matchingInquiries, query));
  return () => chooseRows(app, matchingInquiries, query, parseInput(chosenRows, { matched }));
}

test("100,000 rows that match change together or not at all", async ({ app, admin }) => {
  addFlood(app, 100_000);
  const confirm = await openDialog(app, counted(app, 100_000, { search: "pills" }));
  const { ids } = await confirm();

  app.db.$client.exec(`CREATE TEMP TRIGGER fails BEFORE DELETE ON inquiries WHEN old.id = 40000
    BEGIN SELECT RAISE(FAIL, 'midway'); END`);
  expect(() => deleteInquiries(app, admin, ids)).toThrow("midway");
  app.db.$client.exec("DROP TRIGGER fails");

  expect(setInquirySpam(app, admin, { ids, spam: true })).toBe(100_000);
  expect(countInquiries(app, admin)).toEqual({ total: 0, unanswered: 0, spam: 100_000 });
  expect(deleteInquiries(app, admin, ids)).toBe(100_000);
  expect(countInquiries(app, admin).spam).toBe(0);
});

test("a row that arrives after the count is left out, even in the place of one that went", async ({
  app,
  admin,
}) => {
  addFlood(app, 3);
  const query = counted(app, 3);
  deleteInquiries(app, admin, [3]);
  addInquiry(app, { lastName: "BeforeDialog" });
  const confirm = await openDialog(app, query);
  addInquiry(app, { lastName: "BehindDialog" });

  expect((await confirm()).ids).toEqual([1, 2]);
  const csv = await textOf(exportInquiries(app, admin, await exportFilter(app, matchingInquiries, query)));
  expect(csv.match(/^\d+/gm)).toEqual(["2", "1"]);
});

test("an older row that comes to match is never taken, and one that stops matching is spared", async ({
  app,
  admin,
}) => {
  addFlood(app, 4);
  setInquiryStatus(app, admin, { ids: [1], status: "contacted" });
  const query = counted(app, 3, { status: "new" });
  const confirm = await openDialog(app, query);

  setInquiryStatus(app, admin, { ids: [1], status: "new" });
  await expect(openDialog(app, query)).rejects.toThrow("More rows match than the list showed");
  setInquiryStatus(app, admin, { ids: [3], status: "contacted" });
  expect((await confirm()).ids).toEqual([2, 4]);

  app.db.delete(inquiries).where(eq(inquiries.status, "new")).run();
  await expect(confirm).rejects.toThrow("None of the selected rows matches any more");
});

test("a row that a colleague takes out of the filter between two batches is spared", async ({
  app,
  admin,
}) => {
  addFlood(app, 500);
  const confirm = await openDialog(app, counted(app, 500, { status: "new" }));
  const chosen = await confirm();

  setImmediate(() => setInquiryStatus(app, admin, { ids: [500], status: "completed" }));
  const changed = await changeInBatches(app, inquiries, chosen, (ids) =>
    setInquiryStatus(app, admin, { ids, status: "contacted" }),
  );
  expect(changed).toBe(499);
  expect(getInquiry(app, admin, 500).status).toBe("completed");
});

test("a garbled filter or selection is refused, where a list would ignore it", async ({ app }) => {
  addFlood(app, 3);
  addInquiry(app);
  for (const read of [matchingIds, exportFilter]) {
    const select = (query) => () => read(app, matchingInquiries, query);
    await expect(select(counted(app, 4, { status: "spma" }))).rejects.toThrow("Status must be one of");
    await expect(select(counted(app, 4, { dateTo: "2030-02-30" }))).rejects.toThrow("dateTo must be a date");
    await expect(select(counted(app, 4, { search: "x".repeat(201) }))).rejects.toThrow(
      "at most 200 characters",
    );
    await expect(select(counted(app, 3, { serach: "pills" }))).rejects.toThrow("More rows match");
    for (const matching of ["all", "4", "4-", "-4", "4-4,4-4", "4-1e9"])
      await expect(select({ matching })).rejects.toThrow("The selection could not be read");
  }
});

test("packed ids come back the same, and other text is refused", async () => {
  await holds(
    fc.property(fc.uniqueArray(fc.integer({ min: 1 }), { minLength: 1 }), (ids) => {
      ids.sort((one, other) => one - other);
      expect(chosenRows.parse({ matched: packIds(ids) }).matched).toEqual(ids);
    }),
  );
  await holds(fc.property(awkwardText, (matched) => !chosenRows.safeParse({ matched }).success));
});
