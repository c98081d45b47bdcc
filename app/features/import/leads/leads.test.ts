import { writeFileSync } from "node:fs";
import { join } from "node:path";
import iconv from "iconv-lite";
import { expect } from "vitest";
import { addLead, updateLead } from "~/features/inquiries/leads.server";
import { exportInquiries } from "~/features/inquiries/queries.server";
import { writeSettings } from "~/platform/settings.server";
import { inquiries, outbox, subscribers } from "~db/schema";
import { addAdmin, createApp, tempFolder, test, textOf } from "~tests/support/app";
import { addInquiry } from "~tests/support/inquiries";
import { importFile } from "../import.server";

function importLeads(app, content, options = {}) {
  const path = join(tempFolder(), "leads.csv");
  writeFileSync(path, content);
  return importFile(app, { path, as: "leads", ...options });
}

const stored = (app) => app.db.select().from(inquiries).all();

const SHEET = [
  ["Our pipeline"],
  [
    "Name",
    "E-mail",
    "Mobile",
    "Company",
    "Stage",
    "Deal value",
    "Owner",
    "Date",
    "Next step",
    "Follow-up",
    "Region",
    "Notes",
  ],
  [
    "Zoë Müller",
    "ZOE@lead.test",
    "",
    "Acme",
    "Closed Won",
    "$12,500",
    "olive owner",
    "25/12/2029",
    "",
    "",
    "North",
    "Two\nlines",
  ],
  [
    "Carl",
    "",
    "555 0100",
    "",
    "Negotiating",
    "5-10k",
    "Nobody Known",
    "01/02/2030",
    "Call",
    "20/06/2030",
    "",
    "",
  ],
  ["Unreachable", "none", "", "", "", "", "", "", "", "", "", ""],
];

const saved = (delimiter, end = "\n") =>
  SHEET.map((row) => row.map((cell) => `"${cell}"`).join(delimiter) + end).join("");

test.for([
  ["with commas", saved(",")],
  ["with semicolons, in Windows-1252", iconv.encode(saved(";", "\r\n"), "windows-1252")],
  ["with tabs, in UTF-16", iconv.encode(saved("\t", "\r\n"), "utf-16")],
])(
  "a spreadsheet saved %s becomes leads once, loses no cell and mails nobody",
  async ([, content], { app, admin }) => {
    const dry = await importLeads(app, content, { dryRun: true });
    expect([dry.created.leads, stored(app)]).toEqual([2, []]);
    const receipt = await importLeads(app, content);

    expect(stored(app)).toMatchObject([
      {
        firstName: "Zoë",
        lastName: "Müller",
        email: "zoe@lead.test",
        status: "completed",
        outcome: "won",
        value: 1_250_000,
        ownerId: admin.id,
        receivedOn: "2029-12-25",
        notes: "Two\nlines\nRegion: North",
        source: "Imported",
      },
      {
        phone: "555 0100",
        status: "contacted",
        value: null,
        receivedOn: "2030-02-01",
        nextStepDate: "2030-06-20",
        notes: "Deal value: 5-10k\nStage: Negotiating\nOwner: Nobody Known",
      },
    ]);
    expect([receipt.changed.length, receipt.skipped]).toEqual([
      3,
      [{ reason: "No valid email address and no phone number", items: ["Row 5: Unreachable"] }],
    ]);
    expect((await importLeads(app, content)).created.leads).toBe(0);
    expect([outbox, subscribers].map((table) => app.db.select().from(table).all())).toEqual([[], []]);
  },
);

test("Shingle's own export is known at home, and comes out of another site the same", async ({
  app,
  admin,
}) => {
  addInquiry(app, { service: "data", message: '=SUM(A1), "quoted"\nsecond line' });
  const { id } = addLead(app, admin, { firstName: "Carl", phone: "+1 555", value: 99.5, ownerId: admin.id });
  updateLead(app, admin, id, { outcome: "won" });
  const csv = await textOf(exportInquiries(app, admin, {}));
  const other = createApp();
  const otherAdmin = addAdmin(other);

  expect((await importLeads(app, csv)).created.leads).toBe(0);
  expect(await importLeads(other, csv)).toMatchObject({ changed: [], skipped: [], warnings: [] });
  const withoutIds = (text) =>
    text
      .split("\r\n")
      .map((row) => row.replace(/^\d+/, ""))
      .sort();
  expect(withoutIds(await textOf(exportInquiries(other, otherAdmin, {})))).toEqual(withoutIds(csv));
});

test.for([
  ["Ann,ann@lead.test\n", "needs a header row"],
  ["Name,Email\n", "no leads"],
  ['Name,Email\nAnn,ann@lead.test\n"Bob,bob@lead.test\n', "never closed"],
])("%j is refused with its cause, and nothing is written", async ([content, cause], { app }) => {
  await expect(importLeads(app, content)).rejects.toThrow(cause);
  expect(stored(app)).toEqual([]);
});

test("a CRM's export is known by its columns, and unclear dates are read by the locale, with a warning", async ({
  app,
}) => {
  const csv =
    "Person - Name,Person - Email - Work,Deal - Value,Deal - Status,Date\nAnn Lee,ann@lead.test,900,Lost - price,3/4/2026\n";
  const receipt = await importLeads(app, csv, { as: "either" });
  expect(receipt.warnings).toEqual([expect.stringContaining("3/4/2026 are read month first")]);
  expect(stored(app)).toMatchObject([
    { lastName: "Lee", value: 90_000, outcome: "lost", lostReason: "price", receivedOn: "2026-03-04" },
  ]);
  expect((await importLeads(app, "Email,Name\nbo@reader.test,Bo\n", { as: "either" })).kind).toBe(
    "subscribers",
  );
});

test.for(["America/New_York", "Asia/Tokyo"])(
  "in %s, a follow-up is on the day that is written",
  async (timeZone, { app }) => {
    writeSettings(app, { timeZone });
    const days = [
      "2030-12-31",
      "2030-12-31 00:00:00",
      "2030-12-31T00:30:00+02:00",
      "31/12/2030 23:30",
      "Dec 31 2030 1:00 am",
      "Tue Dec 31 01:00:00 2030",
    ];
    const rows = days.map((day, index) => `Lead ${index},lead${index}@x.test,${day}`);
    await importLeads(app, ["Name,Email,Follow-up", ...rows].join("\n"));
    expect(stored(app).map(({ nextStepDate }) => nextStepDate)).toEqual(days.map(() => "2030-12-31"));
  },
);
