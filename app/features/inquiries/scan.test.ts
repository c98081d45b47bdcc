import fc from "fast-check";
import { expect } from "vitest";
import { test, textOf } from "~tests/support/app";
import { addFlood } from "~tests/support/inquiries";
import { holds } from "~tests/support/property";
import { exportInquiries, listInquiries, scanInquiries } from "./queries.server";

/** 1,300 rows whose dates do not follow their ids, with a gap wider than a stretch. */
function addUnevenRows(app) {
  addFlood(app, 2000);
  app.db.$client.exec(`
    DELETE FROM inquiries WHERE id BETWEEN 501 AND 1200;
    UPDATE inquiries SET created_at = id * 7919 % 400, last_name = iif(id % 3, 'Miller', 'MÜLLER'),
      status = iif(id % 5, 'new', 'contacted')`);
}

test("a scan gives the very page that one query would", async ({ app, admin }) => {
  addUnevenRows(app);
  const filters = fc.record(
    {
      search: fc.constantFrom("müller", "ller pills", "nobody"),
      status: fc.constantFrom("new", "contacted", "spam"),
    },
    { requiredKeys: [] },
  );
  const pages = fc.record({
    page: fc.integer({ min: 1, max: 20 }),
    limit: fc.constantFrom(10, 100),
    pastEnd: fc.constantFrom("last", "empty"),
  });
  await holds(
    fc.asyncProperty(filters, pages, async (filter, page) => {
      expect(await scanInquiries(app, admin, filter, page)).toEqual(listInquiries(app, admin, filter, page));
    }),
    60,
  );
});

test("an export has each match once, by falling id", async ({ app, admin }) => {
  addUnevenRows(app);
  const csv = await textOf(exportInquiries(app, admin, { search: "Müller" }));
  const thirds = Array.from({ length: 666 }, (_, position) => 1998 - 3 * position);
  expect(csv.match(/^\d+/gm).map(Number)).toEqual(thirds.filter((id) => id <= 500 || id > 1200));
});
