import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { isNotNull } from "drizzle-orm";
import { expect, test } from "vitest";
import { getCampaign } from "~/features/campaigns/queries.server";
import { submitInquiry } from "~/features/inquiries/mutations.server";
import { subscribe } from "~/features/newsletter/consent.server";
import { transaction } from "~/platform/app.server";
import { queueMail } from "~/platform/mail/outbox.server";
import { DAY, fromNow, SECOND } from "~/platform/time/clock";
import { outbox, subscribers } from "~db/schema";
import { OWNER, visitorAt } from "~tests/support/app";
import { refusing } from "~tests/support/campaigns";
import {
  addCampaign,
  addReaders,
  addSubscriber,
  forever,
  startScriptedSmtp,
} from "~tests/support/newsletter";
import { addProject } from "~tests/support/projects";
import { startSite } from "~tests/support/site";
import { linkIn, smtpError } from "~tests/support/smtp";
import { selfSigned } from "~tests/support/tls";

const siteWith = (smtp, env) => startSite({ mail: false, env: { SMTP_URL: smtp.url, ...env } });
const queueOne = (site, values) =>
  queueMail(site.app, { urgency: "notice", to: "reader@a.test", subject: "Hello", text: "Body", ...values });
const statuses = (site) =>
  site.app.db
    .select()
    .from(outbox)
    .all()
    .map((mail) => mail.status);
const warnings = async (site) => (await site.admin.get("/admin/team")).text;

async function startCampaign(site, total) {
  const readers = addReaders(site.app, total);
  const { id } = addCampaign(site.app, site.admin);
  const page = `/admin/campaigns/${id}`;
  const campaign = () => getCampaign(site.app, site.admin, id);
  await site.admin.post(`${page}/send`);
  return {
    ...{ readers, page, campaign },
    press: async (intent, form) => (await (await site.admin.post(page, { intent, ...form })).follow()).text,
    reaches: (status) => expect.poll(() => campaign().status, { timeout: 60_000 }).toBe(status),
    bounced: () => site.app.db.select().from(subscribers).where(isNotNull(subscribers.bouncedAt)).all(),
  };
}

test("a provider with STARTTLS and a sign-in denies everyone for an afternoon, and the list is whole after it", async () => {
  const { key, certificate } = selfSigned("IP:127.0.0.1");
  const sessions = new Set();
  const smtp = await startScriptedSmtp({
    key: readFileSync(key),
    cert: readFileSync(certificate),
    disabledCommands: [],
    authOptional: false,
    allowInsecureAuth: false,
    onAuth: ({ password }, _session, done) =>
      done(password === "secret" ? null : smtpError(535, "No"), { user: "firm" }),
  });
  smtp.hooks.onRecipient = refusing(undefined, 554, "5.7.1 Access denied");
  smtp.hooks.afterStoring = (_to, { secure, user }) => sessions.add(`${user} ${secure}`);
  const site = await siteWith({ url: smtp.url.replace("//", "//firm:secret@") });
  const { readers, campaign, press, reaches, bounced } = await startCampaign(site, 45);

  await reaches("paused");
  expect([campaign().waiting, bounced()]).toEqual([45, []]);
  expect(await warnings(site)).toMatch(/is paused.*Access denied/);

  smtp.hooks.onRecipient = () => {};
  await press("resume");
  await reaches("sent");
  expect([smtp.addresses().sort(), [...sessions]]).toEqual([readers.sort(), ["firm true"]]);
});

test("a quota holds a campaign across a restart, and it goes on by itself", async () => {
  const smtp = await startScriptedSmtp();
  let quota = 5;
  smtp.hooks.beforeStoring = () => {
    if (quota-- <= 0) throw smtpError(454, "Throttling failure: Daily message quota exceeded");
  };
  const site = await siteWith(smtp);
  const { readers, reaches, bounced } = await startCampaign(site, 55);
  await expect.poll(() => warnings(site)).toMatch(/is waiting for the mail server.*quota exceeded/);

  await site.server.stop();
  quota = Infinity;
  await site.start();
  await reaches("sent");
  expect([smtp.addresses().sort(), bounced()]).toEqual([readers.sort(), []]);
  expect(await warnings(site)).not.toContain("is waiting for the mail server");
});

test("a stale list gets through on the owner's word, and a wrong word can be taken back", async () => {
  const smtp = await startScriptedSmtp();
  smtp.hooks.onRecipient = refusing(undefined, 550, "5.1.1 No such user");
  const site = await siteWith(smtp);
  const { readers, page, campaign, press, reaches, bounced } = await startCampaign(site, 30);
  await reaches("paused");

  await press("believe", { codes: "550 5.1.1" });
  await expect.poll(() => campaign().finishedAt).not.toBeNull();
  expect(bounced()).toMatchObject(Array(30).fill({ bounceReason: expect.stringContaining("No such user") }));
  expect((await site.admin.get(page)).text).toContain("Reached Nobody");

  smtp.hooks.onRecipient = () => {};
  expect(await press("clear-bounces")).toContain("30 bounces cleared");
  await press("retry");
  await reaches("sent");
  expect(smtp.addresses().sort()).toEqual(readers.sort());
});

test("after 1,200 junk posts a password reset is among the next mails, at one a second", async () => {
  const smtp = await startScriptedSmtp();
  const site = await siteWith(smtp, { MAIL_RATE: "1" });
  transaction(site.app, () => {
    for (let n = 0; n < 600; n++) {
      const email = `junk${n}@a.test`;
      subscribe(site.app, visitorAt(`ip ${n}`), { email });
      submitInquiry(site.app, visitorAt(`ip ${n}`), {
        firstName: "Jo",
        lastName: "Junk",
        email,
        message: "Buy this now",
      });
    }
  });
  expect(statuses(site)).toHaveLength(600 + 10 + 1);
  expect(await warnings(site)).toMatch(/6\d\d emails are waiting/);

  await site.visitor().post("/admin/forgot-password", { email: OWNER });
  const ahead = smtp.received.length;
  const reset = await smtp.mailTo(OWNER, /Reset/);
  expect(smtp.received.indexOf(reset) - ahead).toBeLessThanOrEqual(3);
  expect((await site.visitor().get(linkIn(reset))).text).toContain("New Password");
});

test("an answer that comes 35 seconds after the message is waited for, and holds up no urgent mail", async () => {
  const smtp = await startScriptedSmtp();
  smtp.hooks.afterStoring = (to) => to !== OWNER && sleep(35 * SECOND);
  const site = await siteWith(smtp);
  queueOne(site);
  await smtp.mailTo("reader@a.test");

  queueOne(site, { urgency: "urgent", to: OWNER });
  await expect.poll(() => statuses(site)).toEqual(["waiting", "sent"]);
  await expect.poll(() => statuses(site), { timeout: 60_000 }).toEqual(["sent", "sent"]);
  expect(smtp.addresses()).toEqual(["reader@a.test", OWNER]);
});

test("a server that never answers holds up no stop, and what it was given is sent again", async () => {
  const smtp = await startScriptedSmtp();
  let stalled = 0;
  smtp.hooks.beforeStoring = () => ++stalled && forever();
  const site = await siteWith(smtp);
  queueOne(site);
  const { reaches } = await startCampaign(site, 2);
  await expect.poll(() => stalled).toBe(2);
  expect(await site.server.stop()).toBe(0);

  smtp.hooks.beforeStoring = () => {};
  await site.start();
  await reaches("sent");
  await expect
    .poll(() => smtp.addresses().sort())
    .toEqual(["reader1@list.test", "reader2@list.test", "reader@a.test"]);
});

test("campaigns and their tests take the second server, and nothing else does", async () => {
  const [first, second] = [await startScriptedSmtp(), await startScriptedSmtp()];
  const site = await siteWith(first, { CAMPAIGN_SMTP_URL: second.url });
  const { readers, page, reaches } = await startCampaign(site, 2);
  await site.admin.post(page, { intent: "test", email: "tester@firm.test" });
  await site.visitor().post("/admin/forgot-password", { email: OWNER });

  await Promise.all([reaches("sent"), first.mailTo(OWNER), second.mailTo("tester@firm.test")]);
  expect([first.addresses(), second.addresses().sort()]).toEqual([[OWNER], [...readers, "tester@firm.test"]]);
});

test("a running server sends mail that a wrong clock put off for a year", async () => {
  const smtp = await startScriptedSmtp();
  const site = await siteWith(smtp);
  queueOne(site, { nextAttemptAt: fromNow(site.app.clock, 365 * DAY) });
  await expect.poll(() => statuses(site)).toEqual(["sent"]);
});

test("a reset that cannot go is not said to have gone, whether or not the account exists", async () => {
  const ask = async (site, email) =>
    (await (await site.visitor().post("/admin/forgot-password", { email })).follow()).text;
  const mute = await startSite({ mail: false });
  const site = await startSite();
  for (const email of [OWNER, "nobody@firm.test"]) {
    expect(await ask(mute, email)).toContain("cannot send email at the moment");
    for (let n = 0; n < 3; n++) expect(await ask(site, email)).toContain("a reset link has been sent");
    expect(await ask(site, email)).toContain("No new link was sent");
  }
});

test("without a mail server, no notice in the admin says that mail is on its way", async () => {
  const site = await startSite({ mail: false });
  const { id } = addSubscriber(site.app, "reader@a.test", { confirmedAt: null });
  const project = addProject(site.app, site.admin, await site.addClient());
  for (const [page, form] of [
    ["/admin/newsletter", { intent: "resend", id }],
    [`/admin/projects/${project.id}`, { intent: "update", body: "News", notify: "true" }],
  ])
    expect((await (await site.admin.post(page, form)).follow()).text).toContain(
      "has to wait, because mail is not set up",
    );
});

test("without a mail server, a new reader is told that the confirmation will be late", async () => {
  const site = await startSite({ mail: false });
  const answer = await site.visitor().post("/newsletter", { email: "reader@a.test" });
  expect((await answer.follow()).text).toContain("Our email is not going out at the moment");
});

test("a reader who signs up again is told to confirm, and when no more mail may go", async () => {
  const site = await startSite();
  const signUp = async () => (await site.visitor().post("/newsletter", { email: "reader@a.test" })).text;
  await signUp();
  for (let n = 0; n < 2; n++)
    expect(await signUp()).toMatch(/already subscribed.*still have to confirm.*sent the link again/);
  expect(await signUp()).toMatch(/still have to confirm.*use a confirmation link from those/);
  expect(statuses(site)).toHaveLength(3);
});
