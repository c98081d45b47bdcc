import { expect } from "vitest";
import { insertPost } from "~/features/blog/store.server";
import { storeCompanyTexts } from "~/features/company/texts.server";
import { listAlerts } from "~/platform/database/alerts.server";
import { SHINGLE } from "~/platform/identity";
import { writeSettings } from "~/platform/settings.server";
import { DAY, HOUR } from "~/platform/time/clock";
import { campaignRecipients, companyTexts, events } from "~db/schema";
import { addAdmin, createApp, test } from "~tests/support/app";
import { addCampaign, addReaders, addSubscriber } from "~tests/support/newsletter";
import { deliverCampaigns } from "./delivery.server";
import {
  createCampaign,
  deleteCampaigns,
  getCampaignText,
  textFromPost,
  updateCampaign,
} from "./drafts.server";
import { getCampaign } from "./queries.server";
import {
  pauseCampaign,
  resumeCampaign,
  scheduleCampaign,
  sendCampaign,
  unscheduleCampaign,
} from "./sending.server";
import { changeCampaign, startDueCampaigns } from "./state.server";

/** Nothing here is delivered, so the mail server is never called. */
function readyToSend() {
  const app = createApp({ env: { SMTP_URL: "smtp://mail.firm.test" } });
  const admin = addAdmin(app);
  addReaders(app, 2);
  const { id } = addCampaign(app, admin);
  return { app, admin, id, campaign: () => getCampaign(app, admin, id) };
}

test("sending is refused with every reason, and the sample's postal address does not count", () => {
  const app = createApp({ env: { PUBLIC_URL: "" } });
  const admin = addAdmin(app);
  const { id } = addCampaign(app, admin);
  app.db.update(companyTexts).set({ sample: true }).run();
  expect(() => sendCampaign(app, admin, id)).toThrow(
    /SMTP.*public address.*postal address.*Nobody would get it/,
  );
  expect(() => scheduleCampaign(app, admin, id, { sendAt: "2031-01-01T09:00" })).toThrow("postal address");
  expect(getCampaign(app, admin, id).status).toBe("draft");
});

test("recipients are fixed once, from those both active and confirmed", () => {
  const { app, admin, id, campaign } = readyToSend();
  addSubscriber(app, "unconfirmed@list.test", { confirmedAt: null });
  addSubscriber(app, "inactive@list.test", { active: false });
  addSubscriber(app, "bounced@list.test", { bouncedAt: app.clock.now() });
  addSubscriber(app, "sample@list.test", { sample: true });
  expect(sendCampaign(app, admin, id)).toMatchObject({ status: "sending", total: 2, sent: 0, failed: 0 });

  addSubscriber(app, "late@list.test");
  expect(() => sendCampaign(app, admin, id)).toThrow("Nobody gets it twice");
  pauseCampaign(app, admin, id);
  expect(() => sendCampaign(app, admin, id)).toThrow("Nobody gets it twice");
  resumeCampaign(app, admin, id);
  expect(campaign()).toMatchObject({ status: "sending", total: 2 });
});

test("a schedule is read on the site's clock, and takes whoever is subscribed by then", () => {
  const { app, admin, id, campaign } = readyToSend();
  writeSettings(app, { timeZone: "America/New_York" });
  expect(() => scheduleCampaign(app, admin, id, { sendAt: "2030-06-15T08:00" })).toThrow(
    "That time has passed",
  );
  scheduleCampaign(app, admin, id, { sendAt: "2030-06-15T09:00" });
  addSubscriber(app, "late@list.test");

  app.clock.advance(HOUR - 1);
  startDueCampaigns(app);
  expect(campaign()).toMatchObject({ status: "scheduled", total: 0 });
  app.clock.advance(1);
  startDueCampaigns(app);
  expect(campaign()).toMatchObject({ status: "sending", total: 3 });
});

test("a cancelled schedule never starts", () => {
  const { app, admin, id, campaign } = readyToSend();
  scheduleCampaign(app, admin, id, { sendAt: "2030-06-15T13:00" });
  unscheduleCampaign(app, admin, id);
  app.clock.advance(DAY);
  startDueCampaigns(app);
  expect(campaign()).toMatchObject({ status: "draft", total: 0 });
});

test("a scheduled campaign that can no longer be sent pauses and says why, until it is resumed", () => {
  const { app, admin, id, campaign } = readyToSend();
  scheduleCampaign(app, admin, id, { sendAt: "2030-06-15T13:00" });
  storeCompanyTexts(app, { postal_address: "" });
  app.clock.advance(DAY);
  startDueCampaigns(app);
  expect(listAlerts(app)).toMatchObject([{ message: expect.stringMatching(/June notes.*postal address/) }]);
  expect(() => resumeCampaign(app, admin, id)).toThrow("postal address");

  storeCompanyTexts(app, { postal_address: "2 New Road" });
  resumeCampaign(app, admin, id);
  expect(campaign()).toMatchObject({ status: "sending", total: 2, pauseReason: null });
  expect(listAlerts(app)).toEqual([]);
});

test("one held by a restore before its time goes back to waiting for it", () => {
  const { app, admin, id } = readyToSend();
  scheduleCampaign(app, admin, id, { sendAt: "2030-06-20T09:00" });
  changeCampaign(app, id, { status: "paused", pauseReason: "Restored" });
  expect(resumeCampaign(app, admin, id)).toMatchObject({ status: "scheduled", total: 0, pauseReason: null });
});

test("a campaign can be edited until it starts, and deleted unless it is going out", () => {
  const { app, admin, id } = readyToSend();
  updateCampaign(app, admin, id, { content: '<p onclick="x()">New</p><script>x()</script>', revision: 1 });
  expect(getCampaignText(app, admin, id)).toEqual({
    subject: "June notes",
    content: "<p>New</p>",
    tags: [],
    revision: 2,
  });
  expect(() => updateCampaign(app, admin, id, { subject: "Stale", revision: 1 })).toThrow(
    "Someone else saved",
  );
  expect(() => createCampaign(app, admin, { subject: "Blank", content: "<p> </p>" })).toThrow(
    "Content is required",
  );

  sendCampaign(app, admin, id);
  expect(() => updateCampaign(app, admin, id, { subject: "Late" })).toThrow("can no longer be edited");
  expect(() => deleteCampaigns(app, admin, [id])).toThrow("Pause it before");
  pauseCampaign(app, admin, id);
  expect(deleteCampaigns(app, admin, [id])).toBe(1);
});

test("a campaign can start from a public post, whose footnotes then lead to the site", ({ app, admin }) => {
  const content = '<p>Text <a id="_ftnref1" href="#_ftn1">1</a></p>';
  const post = insertPost(app, SHINGLE, { title: "On Pricing", content, published: true });
  expect(textFromPost(app, admin, post.id)).toEqual({
    subject: "On Pricing",
    content:
      '<p>Text <a id="_ftnref1" href="/blog/on-pricing#_ftn1">1</a></p>\n<p><a href="/blog/on-pricing">Read this on our site</a></p>',
  });
  expect(() => textFromPost(app, admin, insertPost(app, SHINGLE, { title: "Draft", content }).id)).toThrow(
    "does not exist",
  );
});

test("a long list is entered in stretches, counts whole from the start, and takes in nobody later", async () => {
  const app = createApp({ env: { SMTP_URL: "smtp://mail.firm.test" } });
  const admin = addAdmin(app);
  app.db.$client.exec(`WITH RECURSIVE reader(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM reader WHERE n < 4500)
    INSERT INTO subscribers (email, subscribed_at, confirmed_at) SELECT n || '@list.test', 0, nullif(n % 3, 0) FROM reader`);
  const entered = () =>
    app.db
      .select()
      .from(campaignRecipients)
      .all()
      .map(({ email }) => Number.parseInt(email, 10));
  const confirmed = Array.from({ length: 4500 }, (_, index) => index + 1).filter((n) => n % 3);

  const { id, ...started } = sendCampaign(app, admin, addCampaign(app, admin).id);
  expect(started).toMatchObject({ total: 3000, waiting: 3000 });
  expect(entered().length).toBeLessThan(3000);

  addSubscriber(app, "late@list.test");
  pauseCampaign(app, admin, id);
  await deliverCampaigns(app);
  expect(entered()).toEqual(confirmed);
  expect(getCampaign(app, admin, id)).toMatchObject({ total: 3000, waiting: 3000, pendingReaders: null });
});

test("a second Pause or Resume leaves no trace in the log", () => {
  const { app, admin, id } = readyToSend();
  for (const press of [sendCampaign, pauseCampaign, pauseCampaign, resumeCampaign, resumeCampaign])
    press(app, admin, id);
  const logged = app.db
    .select()
    .from(events)
    .all()
    .filter(({ subjectTable }) => subjectTable === "campaigns");
  expect(logged.map(({ action }) => action)).toEqual(["created", "sent", "paused", "resumed"]);
});
