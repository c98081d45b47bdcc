import { is } from "drizzle-orm";
import { SQLiteTable } from "drizzle-orm/sqlite-core";
import { expect } from "vitest";
import { deliverDueMail } from "~/features/mail/delivery.server";
import { sendTestMail } from "~/features/mail/mutations.server";
import { describeSample, removeSample } from "~/features/setup/sample.server";
import { countRows } from "~/platform/database/rows.server";
import { SHINGLE } from "~/platform/identity";
import { readSettings } from "~/platform/settings.server";
import * as schema from "~db/schema";
import { addAdmin, createApp, test } from "~tests/support/app";
import { smtpError, startSmtp } from "~tests/support/smtp";
import { regionChoices } from "./choices";
import { updateSettings } from "./mutations.server";
import { getSettings } from "./queries.server";
import { settingsInput } from "./schema";

const SERVER = { mailHost: "smtp.firm.test", mailUser: "firm", mailPassword: " s3cret " };

const save = (app, admin, values) => updateSettings(app, admin, settingsInput.parse(values));

test("the mail password is kept when left blank, and never comes back", ({ app, admin }) => {
  save(app, admin, SERVER);
  save(app, admin, { ...SERVER, mailPassword: "", mailEncryption: "tls", mailPort: "" });
  save(app, admin, { currency: "eur" });
  expect(readSettings(app)).toMatchObject({
    currency: "EUR",
    mailServer: { port: 465, implicitTls: true, password: " s3cret " },
  });
  expect(JSON.stringify(getSettings(app, admin))).not.toContain("s3cret");

  save(app, admin, { ...SERVER, mailHost: "", mailPassword: "" });
  expect(readSettings(app).mailServer).toBeNull();
});

test.for([{ mailHost: "smtp.other.test" }, { mailUser: "other" }])(
  "the password does not follow to %j",
  (change, { app, admin }) => {
    save(app, admin, SERVER);
    expect(() => save(app, admin, change)).toThrow("Enter the password again");
  },
);

test("mail that a wrong password held up leaves as soon as it is corrected", async ({ app, admin }) => {
  const smtp = await startSmtp({
    onAuth: ({ password }, _session, done) =>
      password === "right" ? done(null, { user: "firm" }) : done(smtpError(535, "No")),
  });
  save(app, admin, { mailHost: "127.0.0.1", mailPort: smtp.port, mailUser: "firm", mailPassword: "wrong" });
  sendTestMail(app, admin);
  await deliverDueMail(app);
  expect(smtp.received).toHaveLength(0);

  save(app, admin, { mailPassword: "right", mailFrom: "Firm <hello@firm.test>" });
  await deliverDueMail(app);
  expect(smtp.received).toMatchObject([{ from: { value: [{ address: "hello@firm.test" }] } }]);
});

test("the page learns that SMTP_URL wins, but not its password", () => {
  const app = createApp({ env: { SMTP_URL: "smtp://firm:s3cret@relay.firm.test" } });
  const settings = getSettings(app, addAdmin(app));
  expect(settings.environment.mailHost).toBe("relay.firm.test");
  expect(JSON.stringify(settings)).not.toContain("s3cret");
});

test("the second of two saves is stopped, even when the first changed only the password", ({
  app,
  admin,
}) => {
  save(app, admin, SERVER);
  const { revision } = getSettings(app, admin);
  save(app, admin, { mailPassword: "another" });
  expect(() => save(app, admin, { locale: "fr-FR", revision })).toThrow("Someone else saved");
});

test("recipients may be typed with commas or on lines", () => {
  const { inquiryRecipients } = settingsInput.parse({
    inquiryRecipients: "A@firm.test, b@firm.test\r\na@firm.test;",
  });
  expect(inquiryRecipients).toEqual(["a@firm.test", "b@firm.test"]);
});

test.for([
  ["brandColor", "red; }", "written like #1f5c4a"],
  ["locale", "english", "such as en-GB"],
  ["currency", "EURO", "such as EUR"],
  ["timeZone", "Mars/Olympus", "such as Europe/Paris"],
  ["mailHost", "smtp://mail.firm.test:587", "without smtp:// or a port"],
  ["mailPort", "70000", "from 1 to 65,535"],
  ["mailFrom", "Firm", "such as hello@example.com"],
  ["inquiryRecipients", "a@firm.test bob", '"bob" is not an email address'],
])("%s refuses %j", ([name, value, message]) => {
  expect(settingsInput.safeParse({ [name]: value }).error.issues).toMatchObject([
    { path: [name], message: expect.stringContaining(message) },
  ]);
});

test("the time zone menu always has the stored zone", () => {
  expect(regionChoices("US/Eastern").timeZones.map(({ value }) => value)).toContain("US/Eastern");
  expect(regionChoices("UTC").timeZones.map(({ label }) => label)).toContain("Europe/Kyiv");
});

test("the confirmation counts every row that removing the sample deletes", () => {
  const app = createApp({ sample: true });
  const admin = addAdmin(app);
  const flagged = Object.values(schema).filter((table) => is(table, SQLiteTable) && "sample" in table);
  const rows = () => flagged.reduce((sum, table) => sum + countRows(app, table), 0);
  const announced = describeSample(app, admin).reduce((sum, line) => sum + Number.parseInt(line, 10), 0);
  const before = rows();
  removeSample(app, SHINGLE);
  expect(announced).toBeGreaterThan(0);
  expect(before - rows()).toBe(announced);
  expect(describeSample(app, admin)).toEqual([]);
});
