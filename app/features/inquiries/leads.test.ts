import { eq } from "drizzle-orm";
import { expect } from "vitest";
import { removeAdmins } from "~/features/accounts/admins.server";
import { storeCompanyTexts } from "~/features/company/texts.server";
import { convertInquiry } from "~/features/conversion/convert.server";
import { forgetOldMail } from "~/features/mail/queue.server";
import { erasePersonalData } from "~/features/personal-data/erase.server";
import { exportPersonalData } from "~/features/personal-data/export.server";
import { pageOf } from "~/platform/lists/paging";
import { writeSettings } from "~/platform/settings.server";
import { DAY } from "~/platform/time/clock";
import { inquiryNotes, outbox } from "~db/schema";
import { addAdmin, test, textOf } from "~tests/support/app";
import { addInquiry, INQUIRY } from "~tests/support/inquiries";
import { propose } from "~tests/support/proposals";
import { restoreAll } from "~tests/support/trash";
import { addLead, asLeadInput, closeLead, finishNextStep, stepKey, updateLead } from "./leads.server";
import { deleteInquiries, saveInquiryNotes, setInquiryStatus } from "./mutations.server";
import {
  exportInquiries,
  getInquiry,
  listInquiries,
  listOtherInquiries,
  listServiceInterests,
} from "./queries.server";
import { addNote, listNotes, listReplies, sendReply } from "./timeline.server";

const CALLER = { firstName: "Carl", phone: "555 0100" };
const names = (app, admin, filter) =>
  listInquiries(app, admin, filter, pageOf({})).rows.map(({ firstName }) => firstName);
const mailTo = (app, to) => app.db.select().from(outbox).where(eq(outbox.recipient, to)).all();

test("a phone number is enough for a lead, but not for a reply, a proposal or a client", ({ app, admin }) => {
  expect(() => addLead(app, admin, { firstName: "Carl" })).toThrow("an email address or a phone number");
  const lead = addLead(app, admin, CALLER);
  addLead(app, admin, { ...CALLER, firstName: "Dora" });

  expect(lead).toMatchObject({ status: "new", source: "Added by hand" });
  expect(listOtherInquiries(app, admin, lead)).toEqual([]);
  expect(() => updateLead(app, admin, lead.id, { phone: "" })).toThrow("an email address or a phone number");
  for (const act of [sendReply, propose])
    expect(() => act(app, admin, lead.id, { body: "Hello" })).toThrow("needs an email address");
  expect(() => convertInquiry(app, admin, lead.id)).toThrow("needs an email address");
  expect(app.db.select().from(outbox).all()).toEqual([]);
});

test("won is completed, lost is archived, and reopening clears either", ({ app, admin }) => {
  const { id } = addInquiry(app);
  expect(updateLead(app, admin, id, { outcome: "won" })).toMatchObject({
    status: "completed",
    outcome: "won",
  });
  expect(() => updateLead(app, admin, id, { lostReason: "Price" })).toThrow("Only a lost lead");
  expect(updateLead(app, admin, id, { outcome: "lost", lostReason: "Price" })).toMatchObject({
    status: "archived",
    lostReason: "Price",
  });
  setInquiryStatus(app, admin, { ids: [id], status: "new" });
  expect(getInquiry(app, admin, id)).toMatchObject({ outcome: null, lostReason: "" });
  updateLead(app, admin, id, { outcome: "won" });
  expect(updateLead(app, admin, id, { outcome: null })).toMatchObject({ status: "contacted", outcome: null });
});

test("each quick filter holds its own leads, and search finds both kinds of note", ({ app, admin }) => {
  const add = (firstName, changes = {}) =>
    updateLead(app, admin, addInquiry(app, { firstName }).id, changes).id;
  addNote(app, admin, add("Fresh"), "Met in Zürich");
  saveInquiryNotes(app, admin, add("Later", { nextStepDate: "2030-06-16", ownerId: admin.id }), {
    notes: "haggles",
  });
  add("Due", { nextStepDate: "2030-06-15" });
  propose(app, admin, add("Offered"), { validUntil: "2030-06-15" });
  add("Won", { outcome: "won", nextStepDate: "2030-01-01" });
  add("Lost", { outcome: "lost" });

  const views = ["unanswered", "due", "proposal_out", "won", "lost"].map((view) =>
    names(app, admin, { view }),
  );
  expect(views).toEqual([["Due", "Fresh"], ["Due"], ["Offered"], ["Won"], ["Lost"]]);
  expect(names(app, admin, { ownerId: admin.id })).toEqual(["Later"]);
  expect(["ZÜRICH", "haggles"].map((search) => names(app, admin, { search }))).toEqual([
    ["Fresh"],
    ["Later"],
  ]);
  app.clock.advance(DAY);
  expect(names(app, admin, { view: "proposal_out" })).toEqual([]);
});

test("a lead's form is stopped by a colleague's save, and not by a note", ({ app, admin }) => {
  const lead = addLead(app, admin, CALLER);
  const { revision } = asLeadInput(app, lead);
  saveInquiryNotes(app, admin, lead.id, { notes: "Pinned" });
  updateLead(app, admin, lead.id, { value: "1,200.50", revision });
  expect(() => updateLead(app, admin, lead.id, { value: 5, revision })).toThrow("Someone else saved");
  expect(getInquiry(app, admin, lead.id).value).toBe(120_050);
});

test("Done ticks off the step that was shown, and no later one", ({ app, admin }) => {
  const lead = addLead(app, admin, { ...CALLER, nextStep: "Call back", nextStepDate: "2030-06-15" });
  finishNextStep(app, admin, lead.id, stepKey(lead));
  updateLead(app, admin, lead.id, { nextStep: "Send terms" });
  expect(() => finishNextStep(app, admin, lead.id, stepKey(lead))).toThrow("already been done or changed");
  expect(listNotes(app, admin, lead.id).map(({ body }) => body)).toEqual(["Done: Call back"]);
  expect(getInquiry(app, admin, lead.id).status).toBe("contacted");
});

test("a reply marks the lead contacted, follows a corrected address, and says for good whether it went", async ({
  app,
  admin,
}) => {
  storeCompanyTexts(app, { booking_url: "https://cal.test/firm" });
  const { id } = addInquiry(app);
  const states = () => listReplies(app, admin, id).map(({ delivery }) => delivery.state);
  sendReply(app, admin, id, { body: "Gladly.", offerBooking: true });
  updateLead(app, admin, id, { email: "right@visitor.test" });
  expect(() => updateLead(app, admin, id, { email: "", phone: "1" })).toThrow("corrected but not removed");

  const [mail] = mailTo(app, "right@visitor.test");
  expect(mail).toMatchObject({
    replyTo: admin.email,
    text: "Gladly.\n\nBook a time: https://cal.test/firm\n",
  });
  expect([getInquiry(app, admin, id).status, states()]).toEqual(["contacted", ["waiting"]]);

  app.db.update(outbox).set({ status: "sent", sentAt: app.clock.now() }).run();
  app.clock.advance(100 * DAY);
  await forgetOldMail(app);
  sendReply(app, admin, id, { body: "Never leaves." });
  deleteInquiries(app, admin, [id]);
  await restoreAll(app, admin);
  expect([states(), mailTo(app, "right@visitor.test")]).toEqual([["sent", "unsent"], []]);
});

test("the acknowledgement is off at first, repeats nothing typed, and goes three times an hour at most", ({
  app,
}) => {
  addInquiry(app);
  expect(mailTo(app, INQUIRY.email)).toEqual([]);

  writeSettings(app, { acknowledgeInquiries: true, thankYou: "We read everything." });
  storeCompanyTexts(app, { booking_url: "https://cal.test/firm" });
  addInquiry(app, { message: "TYPED by a robot", website: "x" });
  for (const n of [1, 1, 2, 3, 4])
    addInquiry(app, { firstName: "TYPED", company: "TYPED", message: `TYPED message ${n}` });

  const mails = mailTo(app, INQUIRY.email);
  expect(mails.map(({ urgency }) => urgency)).toEqual(["stranger", "stranger", "stranger"]);
  expect(mails[0].text).toMatch(/We read everything.*cal\.test\/firm/s);
  expect(JSON.stringify(mails)).not.toContain("TYPED");
});

test("a note keeps its signature until its author is erased, and goes with its lead's data", ({
  app,
  admin,
}) => {
  const partner = addAdmin(app, { email: "pat@firm.test", name: "Pat Partner" });
  const { id } = updateLead(app, admin, addInquiry(app).id, { ownerId: partner.id });
  addNote(app, partner, id, "Keen");
  removeAdmins(app, admin, [partner.id]);
  expect([getInquiry(app, admin, id).ownerId, listNotes(app, admin, id)[0].author]).toEqual([
    null,
    "Pat Partner",
  ]);

  erasePersonalData(app, admin, { email: partner.email });
  const [exported] = JSON.parse(exportPersonalData(app, admin, INQUIRY.email).json).inquiries;
  expect(exported.datedNotes).toMatchObject([{ body: "Keen", author: "An erased admin" }]);
  erasePersonalData(app, admin, { email: INQUIRY.email });
  expect(app.db.select().from(inquiryNotes).all()).toEqual([]);
});

test("the CSV gains its columns at the end, and a value keeps its currency", async ({ app, admin }) => {
  const { id } = addLead(app, admin, { ...CALLER, serviceInterest: "data", value: 950.5, ownerId: admin.id });
  writeSettings(app, { timeZone: "Asia/Tokyo", currency: "JPY" });
  updateLead(app, admin, id, { outcome: "won", value: 960.5 });
  const [header, row] = (await textOf(exportInquiries(app, admin, {}))).split("\r\n");
  expect(header).toMatch(/,status,created_at,service_name,local_time,owner,value,outcome,source,currency$/);
  expect(row).toMatch(/,Data Analytics,2030-06-15 21:00,Olive Owner,960.5,won,Added by hand,USD$/);
});

test("the Service filter offers each stored interest once, whatever a lead is worth", ({ app, admin }) => {
  for (const serviceInterest of ["", "Audit", "Tax"])
    addLead(app, admin, { ...CALLER, serviceInterest, value: 5 });
  expect(
    listServiceInterests(app, admin)
      .slice(5)
      .map(({ value }) => value),
  ).toEqual(["Audit", "Tax"]);
});

test("a win by word of mouth is worth its proposal, and a form's amount is in the currency that it showed", ({
  app,
  admin,
}) => {
  const { id } = addInquiry(app);
  propose(app, admin, id, { amount: 90.5, currency: "EUR" });
  expect(updateLead(app, admin, id, { outcome: "won" })).toMatchObject({ value: 9050, currency: "EUR" });
  expect(addLead(app, admin, { ...CALLER, value: "900", currency: "JPY" })).toMatchObject({
    value: 900,
    currency: "JPY",
  });
});

test("Won on an older page does not undo a colleague's Lost", ({ app, admin }) => {
  const { id } = addInquiry(app);
  closeLead(app, admin, id, "lost", "Price");
  expect(() => closeLead(app, admin, id, "won")).toThrow("marked lost meanwhile");
  expect(getInquiry(app, admin, id)).toMatchObject({ outcome: "lost", lostReason: "Price" });
});
