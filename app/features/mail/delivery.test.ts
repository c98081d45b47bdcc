import { expect, test } from "vitest";
import { transaction } from "~/platform/app.server";
import { pageOf } from "~/platform/lists/paging";
import { queueMail } from "~/platform/mail/outbox.server";
import { withinRate } from "~/platform/security/rate-limit.server";
import { DAY, fromNow, HOUR, MINUTE, SECOND } from "~/platform/time/clock";
import { outbox } from "~db/schema";
import { addAdmin, createApp } from "~tests/support/app";
import { freePort } from "~tests/support/process";
import { smtpError, startSmtp } from "~tests/support/smtp";
import { deliverDueMail } from "./delivery.server";
import { retryMail } from "./mutations.server";
import { listMail } from "./queries.server";
import { mailWarnings } from "./warnings.server";

const TOKEN = "a-secret-token";

const queue = (app, values = {}) =>
  queueMail(app, { urgency: "notice", to: "reader@a.test", subject: "Hello", text: "Body", ...values });
const queueLink = (app) =>
  queue(app, {
    text: `Open /?token=${TOKEN}`,
    link: { token: TOKEN, expiresAt: fromNow(app.clock, 15 * MINUTE) },
  });
const stored = (app) => app.db.select().from(outbox).all();
const statuses = (app) => stored(app).map((mail) => mail.status);
const warning = (app) => mailWarnings(app)[0]?.message;

async function appWithSmtp(options) {
  const smtp = await startSmtp(options);
  return { smtp, app: createApp({ env: { SMTP_URL: smtp.url, MAIL_FROM: "Firm <hello@firm.test>" } }) };
}

test("without a mail server, mail waits and the admin is told", async () => {
  const app = createApp();
  queue(app);
  await deliverDueMail(app);
  expect(stored(app)).toMatchObject([{ status: "waiting", attempts: 0 }]);
  expect(warning(app)).toMatch(/^Mail is not set up.*1 email is waiting/);
});

test("with a mail server but no public address, the admin is told where the links lead", () => {
  const env = { SMTP_URL: "smtp://127.0.0.1:2525", MAIL_FROM: "hello@firm.test" };
  expect(warning(createApp({ env }))).toBeUndefined();
  expect(warning(createApp({ env: { ...env, PUBLIC_URL: undefined } }))).toContain(
    "lead to http://127.0.0.1:3000.",
  );
});

test("a dead server is tried again with a growing delay, under the same Message-ID", async () => {
  const port = await freePort();
  const app = createApp({ env: { SMTP_URL: `smtp://127.0.0.1:${port}` } });
  queue(app);
  for (const [wait, attempts] of [
    [0, 1],
    [SECOND, 1],
    [SECOND, 2],
    [3 * SECOND, 2],
    [SECOND, 3],
  ]) {
    app.clock.advance(wait);
    await deliverDueMail(app);
    expect(stored(app)).toMatchObject([{ status: "waiting", attempts }]);
  }
  expect(warning(app)).toMatch(/^Mail is failing.*ECONNREFUSED/);

  const smtp = await startSmtp({ port });
  app.clock.advance(MINUTE);
  await deliverDueMail(app);
  expect(smtp.received.map((mail) => mail.messageId)).toEqual([stored(app)[0].messageId]);
  expect(warning(app)).toBeUndefined();
});

test("a refused recipient fails with the server's reason, holds up nobody, and can be retried", async () => {
  const refusals = {
    "gone@a.test": smtpError(550, "5.1.1 No such user"),
    "busy@a.test": smtpError(451, "Try later"),
  };
  const { app, smtp } = await appWithSmtp({
    onRcptTo: ({ address }, _session, done) => done(refusals[address]),
  });
  for (const to of ["gone@a.test", "busy@a.test", "fine@a.test"]) queue(app, { to });
  await deliverDueMail(app);
  expect(statuses(app)).toEqual(["failed", "waiting", "sent"]);
  expect(stored(app)[0].lastError).toContain("550 5.1.1 No such user");

  delete refusals["gone@a.test"];
  retryMail(app, addAdmin(app), [1]);
  await deliverDueMail(app);
  expect(smtp.received.flatMap((mail) => mail.recipients)).toEqual(["fine@a.test", "gone@a.test"]);
});

test("a wrong password fails no mail for good", async () => {
  const smtp = await startSmtp({
    onAuth: (_login, _session, done) => done(smtpError(535, "Wrong password")),
  });
  const app = createApp({ env: { SMTP_URL: smtp.url.replace("//", "//user:hunter%402@") } });
  queue(app);
  await deliverDueMail(app);
  expect(stored(app)).toMatchObject([
    { status: "waiting", lastError: expect.stringContaining("535 Wrong password") },
  ]);
});

test("mail that the server will not relay holds up no other mail, and fails once the server has taken some", async () => {
  const { app } = await appWithSmtp({
    onRcptTo: ({ address }, _session, done) =>
      done(address.endsWith("@firm.test") ? undefined : smtpError(554, "Relay access denied")),
  });
  for (const to of ["reader@a.test", "reader@b.test", "owner@firm.test"]) queue(app, { to });
  await deliverDueMail(app);
  expect(statuses(app)).toEqual(["waiting", "waiting", "sent"]);

  app.clock.advance(2 * SECOND);
  await deliverDueMail(app);
  expect(statuses(app)).toEqual(["failed", "failed", "sent"]);
});

test("the delay after a server's failure grows however much mail is waiting", async () => {
  const app = createApp({ env: { SMTP_URL: `smtp://127.0.0.1:${await freePort()}` } });
  for (let n = 0; n < 3; n++) queue(app);
  const attempts = () => stored(app).reduce((sum, mail) => sum + mail.attempts, 0);
  for (const [tried, delay] of [2 * SECOND, 4 * SECOND, 8 * SECOND].entries()) {
    await deliverDueMail(app);
    app.clock.advance(delay - 1);
    await deliverDueMail(app);
    expect(attempts()).toBe(tried + 1);
    app.clock.advance(1);
  }
});

test.for([
  [554, "5.7.1 Access denied", 3],
  [554, "5.7.1 Access denied", 25],
  [550, "5.1.1 No such user", 25],
  [451, "4.3.0 Later", 25],
])("a server that answers %i %s to all of %i messages loses none of them", async ([code, text, total]) => {
  let refusals = 0;
  let refusing = true;
  const { app, smtp } = await appWithSmtp({
    onRcptTo: (_address, _session, done) => done(refusing && ++refusals ? smtpError(code, text) : undefined),
  });
  for (let n = 0; n < total; n++) queue(app, { to: `reader${n}@a.test` });
  await deliverDueMail(app);
  expect(refusals).toBe(Math.min(total, 20));
  app.clock.advance(HOUR);
  await deliverDueMail(app);
  expect(statuses(app)).toEqual(Array(total).fill("waiting"));
  expect(warning(app)).toContain(text);

  refusing = false;
  app.clock.advance(HOUR);
  await deliverDueMail(app);
  expect([smtp.received.length, warning(app)]).toEqual([total, undefined]);
});

test.for([
  [550, "5.1.1 No such user"],
  [550, "Unrouteable address"],
  [450, "4.1.2 Domain not found"],
])("a visitor's mistyped address that gets %i %s raises no warning", async ([code, text]) => {
  const { app } = await appWithSmtp({ onRcptTo: (_address, _session, done) => done(smtpError(code, text)) });
  queue(app, { urgency: "stranger" });
  for (let n = 0; n < 22; n++) {
    await deliverDueMail(app);
    expect([stored(app)[0].lastError, warning(app)]).toEqual([expect.stringContaining(text), undefined]);
    app.clock.advance(15 * MINUTE);
  }
});

test.for([
  ["5.1.1 No such user", undefined],
  ["Unrouteable address", expect.stringContaining("Unrouteable")],
])("junk sign-ups that keep getting 550 %s starve no other mail", async ([text, warned]) => {
  const { app, smtp } = await appWithSmtp({
    onRcptTo: ({ address }, _session, done) =>
      done(address.startsWith("junk") ? smtpError(550, text) : undefined),
  });
  const junk = () => queue(app, { urgency: "stranger", to: "junk@a.test" });
  for (let n = 0; n < 22; n++) junk();
  await deliverDueMail(app);
  expect(warning(app)).toEqual(warned);

  app.clock.advance(1);
  queue(app, { urgency: "urgent" });
  queue(app);
  app.clock.advance(1);
  junk();
  for (const lane of ["stranger", "notice", "urgent"]) await deliverDueMail(app, undefined, [lane]);
  expect(smtp.received).toHaveLength(2);
});

test("urgent mail goes first, and strangers' mail stops at 200 an hour without holding up the rest", async () => {
  const { app, smtp } = await appWithSmtp();
  transaction(app, () => {
    for (let n = 0; n < 205; n++) queue(app, { urgency: "stranger", subject: "Confirm" });
    queue(app, { subject: "Inquiry" });
    queue(app, { urgency: "urgent", subject: "Reset" });
  });
  expect(warning(app)).toMatch(/^207 emails are waiting/);
  await deliverDueMail(app);
  const subjects = () => smtp.received.map((mail) => mail.subject);
  expect(subjects()).toEqual(["Reset", "Inquiry", ...Array(200).fill("Confirm")]);
  expect(warning(app)).toMatch(/^5 emails are waiting.*junk/);

  queue(app, { urgency: "urgent", subject: "Another reset" });
  await deliverDueMail(app);
  expect(subjects().slice(202)).toEqual(["Another reset"]);
  app.clock.advance(HOUR);
  await deliverDueMail(app);
  expect([smtp.received.length, warning(app)]).toEqual([208, undefined]);
});

test("mail and limits that a clock a year ahead has dated do not wait a year", async () => {
  const port = await freePort();
  const app = createApp({ env: { SMTP_URL: `smtp://127.0.0.1:${port}` } });
  app.clock.advance(365 * DAY);
  for (let n = 0; n < 200; n++) withinRate(app, "allStrangerMail", "");
  for (const urgency of ["notice", "stranger"]) queue(app, { urgency });
  await deliverDueMail(app);

  app.clock.advance(-365 * DAY);
  const smtp = await startSmtp({ port });
  await deliverDueMail(app);
  expect(smtp.received).toHaveLength(2);
});

test.for([
  ["Acme: Advisory <hello@firm.test>", "Acme: Advisory"],
  ["Acme (UK) Ltd <hello@firm.test>", "Acme (UK) Ltd"],
  ["Reed, Lund; Søn <hello@firm.test>", "Reed, Lund; Søn"],
  ['"The \\"Best\\" Firm" <hello@firm.test>', 'The "Best" Firm'],
  ['The "Best" Firm <hello@firm.test>', 'The "Best" Firm'],
])("the sender %s arrives as %s", async ([typed, name]) => {
  const smtp = await startSmtp();
  const app = createApp({ env: { SMTP_URL: smtp.url, MAIL_FROM: typed } });
  queue(app);
  await deliverDueMail(app);
  expect(smtp.received[0].from.value).toEqual([{ name, address: "hello@firm.test" }]);
});

test.for([
  ["https://www.firm.test", "www.firm.test"],
  ["http://127.0.0.1:3000", "sender.test"],
  ["http://localhost:3000", "sender.test"],
])("a site at %s greets as %s", async ([PUBLIC_URL, name]) => {
  const greetings = [];
  const smtp = await startSmtp({
    onMailFrom: (_address, session, done) => done(void greetings.push(session.hostNameAppearsAs)),
  });
  const app = createApp({ env: { SMTP_URL: smtp.url, PUBLIC_URL, MAIL_FROM: "hello@sender.test" } });
  queue(app);
  await deliverDueMail(app);
  expect(greetings).toEqual([name]);
});

test.for([
  ["hunter%402", "hunter@2"],
  ["50%off=now", "50%off=now"],
  ["100%ab", "100%ab"],
])("the password %s in SMTP_URL reaches the server as %s", async ([written, password]) => {
  const heard = [];
  const smtp = await startSmtp({
    onAuth: (login, _session, done) => done(null, { user: heard.push(login.password) }),
  });
  const app = createApp({ env: { SMTP_URL: smtp.url.replace("//", `//user:${written}@`) } });
  queue(app);
  await deliverDueMail(app);
  expect(heard).toEqual([password]);
});

test.for([
  ["offers no encryption", ["STARTTLS"], /STARTTLS/],
  ["has a certificate that nobody vouches for", [], /certificate/],
])("a password is not sent to a server elsewhere that %s", async ([, disabledCommands, reason]) => {
  const heard = [];
  const smtp = await startSmtp({
    disabledCommands,
    logger: false,
    onAuth: (login, _session, done) => done(null, { user: heard.push(login.password) }),
  });
  // This address leads to the test's own server, yet is not one that Shingle trusts as loopback.
  const app = createApp({ env: { SMTP_URL: `smtp://user:hunter2@0.0.0.0:${smtp.port}` } });
  queue(app);
  await deliverDueMail(app);
  expect([heard, smtp.received]).toEqual([[], []]);
  expect(stored(app)).toMatchObject([{ status: "waiting", lastError: expect.stringMatching(reason) }]);
});

test("line breaks and names in a subject or address never become headers or recipients", async () => {
  const { app, smtp } = await appWithSmtp();
  queue(app, {
    subject: "Hi\r\nBcc: spy@a.test\r\n\r\n日本",
    text: "<b>Text</b>\n.\nQUIT",
    replyTo: "o'brien+x@a.test",
  });
  await deliverDueMail(app);
  expect(smtp.received).toMatchObject([
    {
      recipients: ["reader@a.test"],
      subject: "Hi Bcc: spy@a.test 日本",
      text: "<b>Text</b>\n.\nQUIT\n",
      html: false,
      replyTo: { value: [{ address: "o'brien+x@a.test" }] },
    },
  ]);
});

test("a token reaches its reader, is never listed, and is wiped once sent", async () => {
  const { app, smtp } = await appWithSmtp();
  queueLink(app);
  expect(JSON.stringify(listMail(app, addAdmin(app), {}, pageOf({})))).not.toContain(TOKEN);
  await deliverDueMail(app);
  expect(smtp.received[0].text).toContain(TOKEN);
  expect(JSON.stringify(stored(app))).not.toContain(TOKEN);
});

test("a token is kept out of the server's reason, and wiped when it expires unsent", async () => {
  const onData = (stream, _session, done) =>
    stream.resume().on("end", () => done(smtpError(451, `Suspicious link ${TOKEN}`)));
  const { app } = await appWithSmtp({ onData });
  queueLink(app);
  await deliverDueMail(app);
  expect(stored(app)[0].lastError).toMatch(/Suspicious link \[removed]$/);

  app.clock.advance(15 * MINUTE);
  await deliverDueMail(app);
  expect(JSON.stringify(stored(app))).not.toContain(TOKEN);
  expect(() => retryMail(app, addAdmin(app), [1])).toThrow("cannot be sent again");
});
