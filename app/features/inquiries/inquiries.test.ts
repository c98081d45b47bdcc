import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect } from "vitest";
import { pageOf } from "~/platform/lists/paging";
import { writeSettings } from "~/platform/settings.server";
import { HOUR, MINUTE } from "~/platform/time/clock";
import { outbox } from "~db/schema";
import { addAdmin, OWNER, test, textOf, visitorAt } from "~tests/support/app";
import { addInquiry, INQUIRY } from "~tests/support/inquiries";
import { awkwardText, holds } from "~tests/support/property";
import { deleteInquiries, setInquiryStatus, submitInquiry } from "./mutations.server";
import { countInquiries, exportInquiries, listInquiries, listServiceInterests } from "./queries.server";
import { inquiryInput } from "./schema";

const mailed = (app) => app.db.select().from(outbox).all();
const lastNames = (app, admin, filter) =>
  listInquiries(app, admin, filter, pageOf({})).rows.map((row) => row.lastName);

test.for([
  [{ firstName: " " }, "First name is required"],
  [{ firstName: "V" }, "First name must be at least 2 characters"],
  [{ lastName: undefined }, "Last name is required"],
  [{ lastName: "😀" }, "Last name must be at least 2 characters"],
  [{ lastName: "李" }, undefined],
  [{ email: "" }, "Email is required"],
  [{ email: "vera@visitor" }, "Please enter a valid email address"],
  [{ email: "a@b.test,c@d.test" }, "Please enter a valid email address"],
  [{ email: " Zoë+tag@Bücher.test " }, undefined],
  [{ message: "" }, "Message is required"],
  [{ message: "Too short" }, "Message must be at least 10 characters"],
  [{ message: "x".repeat(10_001) }, "Message must be at most 10,000 characters"],
  [{ message: `${"x\r\n".repeat(4999)}xx` }, undefined],
  [{ company: "x".repeat(201) }, "Company must be at most 200 characters"],
])("field rule %#", ([changes, message]) => {
  const issues = inquiryInput.safeParse({ ...INQUIRY, ...changes }).error?.issues;
  expect(issues?.map((issue) => issue.message)).toEqual(message && [message]);
});

test("a new inquiry is mailed to every admin, or to those chosen, with the visitor as Reply-To", ({
  app,
  admin: _,
}) => {
  addAdmin(app, { email: "second@firm.test" });
  addAdmin(app, { email: "invited@firm.test", passwordHash: null });
  addInquiry(app);
  writeSettings(app, { inquiryRecipients: ["sales@firm.test"] });
  addInquiry(app, { lastName: "Other" });

  expect(mailed(app).map((mail) => [mail.recipient, mail.replyTo])).toEqual([
    [OWNER, INQUIRY.email],
    ["second@firm.test", INQUIRY.email],
    ["sales@firm.test", INQUIRY.email],
  ]);
});

test("the same inquiry within ten minutes is stored and mailed once", ({ app, admin }) => {
  const first = addInquiry(app);
  app.clock.advance(10 * MINUTE - 1);
  expect(addInquiry(app).id).toBe(first.id);
  expect(mailed(app)).toHaveLength(1);

  addInquiry(app, { phone: "555 0100" });
  app.clock.advance(1);
  addInquiry(app);
  expect(countInquiries(app, admin).total).toBe(3);
});

test("a filled hidden field files the inquiry under Spam, without mail, until it is given a status", ({
  app,
  admin,
}) => {
  const { id } = addInquiry(app, { website: "https://spam.test" });
  expect(mailed(app)).toEqual([]);
  expect(lastNames(app, admin, {})).toEqual([]);
  expect(lastNames(app, admin, { status: "spam" })).toEqual(["Visitor"]);

  setInquiryStatus(app, admin, { ids: [id], status: "new" });
  expect(countInquiries(app, admin)).toEqual({ total: 1, unanswered: 1, spam: 0 });
});

test("the 31st message from one address in ten minutes is refused, and nothing stored", ({ app, admin }) => {
  const send = (number, address = "one") =>
    submitInquiry(app, visitorAt(address), { ...INQUIRY, company: String(number) });
  for (let number = 1; number <= 30; number++) send(number);
  expect(() => send(31)).toThrow("the limit is 30 in 10 minutes");
  expect(countInquiries(app, admin).total).toBe(30);

  send(32, "another");
  app.clock.advance(10 * MINUTE);
  send(31);
  expect(countInquiries(app, admin).total).toBe(32);
});

test("date filters take whole days in the site's zone", ({ app, admin }) => {
  writeSettings(app, { timeZone: "Asia/Tokyo" });
  app.clock.advance(3 * HOUR - 1);
  addInquiry(app, { lastName: "Before midnight" });
  app.clock.advance(1);
  addInquiry(app, { lastName: "At midnight" });

  expect(lastNames(app, admin, { dateFrom: "2030-06-15", dateTo: "2030-06-15" })).toEqual([
    "Before midnight",
  ]);
  expect(lastNames(app, admin, { dateFrom: "2030-06-16" })).toEqual(["At midnight"]);
});

test.for([
  ["Müller", "muller"],
  ["Muller", "MÜLLER"],
  ["Müller", "Müller, Vera"],
  ["García", "Garcia"],
  ["O’Brien", "O'Brien"],
  ["O'Brien", "O’Brien"],
  ["İlker", "ilker"],
  ["Жуков", "жуков"],
  ["Pasted", "<pasted@client.test>"],
])("a lead named %s is found by %s", ([lastName, search], { app, admin }) => {
  addInquiry(app, { lastName, email: "pasted@client.test" });
  addInquiry(app, { lastName: "Søren" });
  expect(lastNames(app, admin, { search })).toEqual([lastName]);
});

test("a word with an accent is found in a long message too", ({ app, admin }) => {
  addInquiry(app, { lastName: "Long", message: `${"Hello. ".repeat(100)}Unsere PRÜFUNG` });
  expect(lastNames(app, admin, { search: "prüfung" })).toEqual(["Long"]);
});

test("search ignores case in any script, and takes wildcards as text", ({ app, admin }) => {
  addInquiry(app, { lastName: "Émile", company: "100% Wool" });
  addInquiry(app, { lastName: "Other", company: "1000 Sheep" });
  for (const search of ["éMILE", "vera 100%"]) expect(lastNames(app, admin, { search })).toEqual(["Émile"]);
  expect(lastNames(app, admin, { search: "_" })).toEqual([]);
});

test("the list, its count and its export agree for any filter", async ({ app, admin }) => {
  for (const [index, status] of ["new", "contacted", "archived", "new", "completed"].entries()) {
    const { id } = addInquiry(app, { company: `'${index}"%`, service: index % 2 ? "data" : "Other" });
    setInquiryStatus(app, admin, { ids: [id], status });
  }
  addInquiry(app, { website: "x" });
  const filters = fc.record(
    {
      search: awkwardText,
      status: fc.constantFrom("new", "archived", "spam"),
      serviceInterest: fc.constantFrom("data", "Other"),
    },
    { requiredKeys: [] },
  );
  await holds(
    fc.asyncProperty(filters, async (filter) => {
      const { rows, pagination } = listInquiries(app, admin, filter, pageOf({}));
      const exported = parse(await textOf(exportInquiries(app, admin, filter)), { bom: true, columns: true });
      expect(pagination.totalCount).toBe(rows.length);
      expect(exported.map((row) => Number(row.id))).toEqual(rows.map((row) => row.id));
    }),
  );
  expect(listServiceInterests(app, admin)).toContainEqual({ value: "Other", label: "Other" });
});

test("a bulk action with one missing row changes none", ({ app, admin }) => {
  const { id } = addInquiry(app);
  expect(() => deleteInquiries(app, admin, [id, 999])).toThrow("no longer exists");
  expect(() => setInquiryStatus(app, admin, { ids: [id, 999], status: "archived" })).toThrow(
    "no longer exists",
  );
  expect(countInquiries(app, admin).unanswered).toBe(1);
});
