import { hash } from "node:crypto";
import { readdirSync, writeFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { expect } from "vitest";
import { convertInquiry } from "~/features/conversion/convert.server";
import { checkFiles } from "~/features/doctor/storage-checks.server";
import { updateLead } from "~/features/inquiries/leads.server";
import { deleteInquiries } from "~/features/inquiries/mutations.server";
import { getInquiry } from "~/features/inquiries/queries.server";
import { erasePersonalData } from "~/features/personal-data/erase.server";
import { projectFor } from "~/features/projects/access.server";
import { openFile, readFiles } from "~/features/projects/files.server";
import { getProject } from "~/features/projects/queries.server";
import { createProof, updateProof } from "~/features/proof/mutations.server";
import { removeSample } from "~/features/setup/sample.server";
import { purgeOldTrash } from "~/features/trash/purge.server";
import { scratchPath } from "~/platform/data-folder/data-folder.server";
import { writeSettings } from "~/platform/settings.server";
import { DAY, HOUR } from "~/platform/time/clock";
import { clients, outbox, projects, proposals, visitTotals } from "~db/schema";
import { addAdmin, addClient, createApp, test, visitorAt } from "~tests/support/app";
import { addInquiry, INQUIRY } from "~tests/support/inquiries";
import { propose } from "~tests/support/proposals";
import { restoreAll } from "~tests/support/trash";
import { acceptProposal, declineProposal } from "./answer.server";
import { draftProposal, startProposal } from "./draft.server";
import { getProposal, listProposals, proposalOfLink } from "./queries.server";
import { readPdf, renewLink, resendProposal, withdrawProposal } from "./sending.server";
import { viewOf } from "./view.server";

const PROSPECT = visitorAt("192.0.2.7");
const PDF = "%PDF-1.4 our own terms";

const accept = (app, { token }) => acceptProposal(app, PROSPECT, token, "Vera Visitor");
const rows = (app, table) => app.db.select().from(table).all();
const subjects = (app) => rows(app, outbox).map(({ recipient, subject }) => `${recipient}: ${subject}`);

function pdfOf(app, content = PDF) {
  const path = scratchPath(app.files);
  writeFileSync(path, content);
  return readPdf({ path, name: "terms.pdf", bytes: content.length });
}

test("accepting wins the lead, and makes the client and the project with the very files that were shown", async ({
  app,
  admin,
}) => {
  const inquiry = addInquiry(app, { service: "strategy" });
  const { phases, content } = startProposal(app, admin, inquiry);
  expect([phases.length > 1, content]).toEqual([
    true,
    expect.stringMatching(/Our approach.*Phases.*What you receive/s),
  ]);
  const sent = propose(app, admin, inquiry.id, { amount: "$12,000.50" }, await pdfOf(app));
  writeSettings(app, { currency: "JPY" });
  accept(app, sent);

  const lead = getInquiry(app, admin, inquiry.id);
  const project = getProject(app, admin, lead.projectId);
  expect(lead).toMatchObject({ status: "completed", outcome: "won", value: 1_200_050, currency: "USD" });
  expect(project).toMatchObject({
    title: "Pricing review",
    budget: 12_000.5,
    currency: "USD",
    description: "",
  });
  expect(project.milestones.map(({ title }) => title)).toEqual(phases);

  const found = projectFor(app, admin, project.id);
  const [pdf, record] = await Promise.all(
    readFiles(app, found).map(async ({ id }) =>
      String(await buffer((await openFile(app, found, id)).chunks)),
    ),
  );
  expect([pdf, record]).toEqual([PDF, expect.stringContaining(hash("sha256", PDF))]);
  expect(getProposal(app, admin, sent.id)).toMatchObject({
    acceptedBy: "Vera Visitor",
    decidedAt: app.clock.now(),
    hash: hash("sha256", record),
  });
  expect(subjects(app).slice(1)).toEqual([
    expect.stringMatching(/^vera@visitor.test: Your invitation/),
    "owner@firm.test: Vera Visitor accepted your proposal: Pricing review",
    "vera@visitor.test: Accepted: Pricing review",
  ]);
  expect(readdirSync(app.files.scratch)).toEqual([]);
});

test.for([
  ["already been accepted", (app, _admin, sent) => accept(app, sent)],
  ["been declined", (app, _admin, { token }) => declineProposal(app, PROSPECT, token, "Too dear")],
  ["been withdrawn", (app, admin, { id }) => withdrawProposal(app, admin, id)],
  ["been withdrawn", (app, admin, { inquiryId }) => propose(app, admin, inquiryId)],
  ["been withdrawn", (app, admin, { inquiryId }) => updateLead(app, admin, inquiryId, { outcome: "lost" })],
  ["expired", (app) => app.clock.advance(31 * DAY)],
])("one that has %s can be answered no more, and says so", ([why, close], { app, admin }) => {
  const sent = propose(app, admin, addInquiry(app).id);
  close(app, admin, sent);
  const state = () => [clients, projects, proposals, outbox].map((table) => rows(app, table));
  const before = state();

  expect(() => accept(app, sent)).toThrow(why);
  expect(() => declineProposal(app, PROSPECT, sent.token, "No")).toThrow(why);
  expect(state()).toEqual(before);
});

test("the last day ends at midnight in the site's zone, and cannot be in the past", ({ app, admin }) => {
  writeSettings(app, { timeZone: "America/Los_Angeles" });
  const { id } = addInquiry(app);
  expect(() => propose(app, admin, id, { validUntil: "2030-06-14" })).toThrow("in the past");
  const { token } = propose(app, admin, id, { validUntil: "2030-06-15" });
  app.clock.advance(19 * HOUR - 1);
  expect(proposalOfLink(app, token).status).toBe("sent");
  app.clock.advance(1);
  expect(proposalOfLink(app, token).status).toBe("expired");
});

test("an acceptance that fails half way leaves the proposal open and nothing made", ({ app, admin }) => {
  const sent = propose(app, admin, addInquiry(app).id);
  app.db.$client.exec(
    "CREATE TRIGGER fail BEFORE INSERT ON project_files BEGIN SELECT RAISE(ABORT, 'broken'); END",
  );
  expect(() => accept(app, sent)).toThrow();
  expect([rows(app, clients), rows(app, projects), readdirSync(app.files.privateFiles)]).toEqual([
    [],
    [],
    [],
  ]);
  expect(getProposal(app, admin, sent.id).status).toBe("sent");
});

test("a known client gets the project, and a lead converted meanwhile gets no second one", ({
  app,
  admin,
}) => {
  const client = addClient(app, { email: INQUIRY.email });
  const sent = propose(app, admin, addInquiry(app).id);
  convertInquiry(app, admin, sent.inquiryId);
  accept(app, sent);
  expect(rows(app, clients)).toMatchObject([{ firstName: "Cleo" }]);
  expect(rows(app, projects)).toMatchObject([{ clientId: client.id, budget: 1_200_000 }]);
  expect(getInquiry(app, admin, sent.inquiryId).value).toBe(1_200_000);
  expect(() => propose(app, admin, sent.inquiryId)).toThrow("already become a project");
});

test("a declined proposal tells the firm why, and leaves the lead open and due", ({ app, admin }) => {
  const sent = propose(app, admin, addInquiry(app).id);
  declineProposal(app, PROSPECT, sent.token, "Too dear");
  expect(getInquiry(app, admin, sent.inquiryId)).toMatchObject({
    status: "contacted",
    nextStepDate: "2030-06-15",
  });
  expect(rows(app, outbox).at(-1)).toMatchObject({
    recipient: admin.email,
    text: expect.stringContaining("Too dear"),
  });
});

test("what was sent never changes, and a withdrawn one is no longer shown or mailed", ({ app, admin }) => {
  const quote = createProof(app, admin, { client: "Acme", quote: "Splendid" });
  const sent = propose(app, admin, addInquiry(app).id, {
    content: `<div data-block="quote" data-ref="${quote.id}"></div>`,
  });
  const shown = () => viewOf(app, proposalOfLink(app, sent.token), "prospect").wording;
  const before = shown();
  updateProof(app, admin, quote.id, { client: "Acme", quote: "Dreadful" });
  updateLead(app, admin, sent.inquiryId, { firstName: "Other" });
  writeSettings(app, { locale: "de-DE", timeZone: "Pacific/Kiritimati" });
  expect([shown(), before.content]).toEqual([before, expect.stringContaining("Splendid")]);

  withdrawProposal(app, admin, sent.id);
  expect([shown(), subjects(app).filter((subject) => subject.includes("Proposal"))]).toEqual([undefined, []]);
});

test("a form that comes again sends a second proposal only if it differs", ({ app, admin }) => {
  const { id, inquiryId } = propose(app, admin, addInquiry(app).id);
  const input = { title: "Pricing review", amount: 12_000, content: "Our plan." };
  expect(resendProposal(app, admin, id, input).id).toBe(id);
  resendProposal(app, admin, id, { ...input, amount: 9_000 });
  expect(listProposals(app, admin, [inquiryId]).map(({ status }) => status)).toEqual(["sent", "withdrawn"]);
});

test("its link ends with its lead and is not revived, and its PDF goes with the trash or the person", async ({
  app,
  admin,
}) => {
  await expect(pdfOf(app, "not one")).rejects.toThrow("not a PDF");
  const sent = propose(app, admin, addInquiry(app).id, {}, await pdfOf(app));
  const plain = propose(app, admin, addInquiry(app, { email: "plain@visitor.test" }).id);
  const other = propose(
    app,
    admin,
    addInquiry(app, { email: "other@visitor.test" }).id,
    {},
    await pdfOf(app),
  );
  deleteInquiries(app, admin, [sent.inquiryId]);
  await restoreAll(app, admin);
  expect(() => proposalOfLink(app, sent.token)).toThrow("no longer does");
  expect(renewLink(app, admin, sent.id, { mail: false }).url).toContain("/client/proposal?token=");
  expect(await checkFiles(app)).toMatchObject({ level: "ok" });

  erasePersonalData(app, admin, { email: INQUIRY.email });
  expect(readdirSync(app.files.privateFiles)).toHaveLength(1);
  deleteInquiries(app, admin, [plain.inquiryId, other.inquiryId]);
  app.clock.advance(31 * DAY);
  await purgeOldTrash(app);
  expect(readdirSync(app.files.privateFiles)).toEqual([]);
});

test("the sample shows every state, mails nobody, and leaves nothing behind", async () => {
  const app = createApp({ sample: true });
  const admin = addAdmin(app);
  const states = listProposals(app, admin, [1, 2, 3, 4, 5, 6, 7]).map(({ status }) => status);
  expect(new Set(states)).toEqual(new Set(["sent", "accepted", "declined", "withdrawn", "expired"]));
  propose(app, admin, 7, {}, await pdfOf(app));
  expect(rows(app, outbox)).toEqual([]);

  removeSample(app, admin);
  expect([rows(app, proposals), rows(app, visitTotals), readdirSync(app.files.privateFiles)]).toEqual([
    [],
    [],
    [],
  ]);
});

test("a corrected address ends the links that have gone out, and keeps one that has yet to", ({
  app,
  admin,
}) => {
  const sent = propose(app, admin, addInquiry(app).id);
  updateLead(app, admin, sent.inquiryId, { email: "wrong@visitor.test" });
  expect(proposalOfLink(app, sent.token).id).toBe(sent.id);

  app.db.update(outbox).set({ status: "sent", sentAt: app.clock.now() }).run();
  updateLead(app, admin, sent.inquiryId, { email: "right@visitor.test" });
  expect(() => accept(app, sent)).toThrow("no longer does");
});

test("the next proposal starts from the last, and says which it withdrew", ({ app, admin }) => {
  const inquiry = addInquiry(app);
  propose(app, admin, inquiry.id, { phases: "Look\nLeap" });
  const draft = draftProposal(app, admin, inquiry);
  expect(draft).toMatchObject({
    title: "Pricing review",
    amount: "12,000",
    content: "<p>Our plan.</p>",
    phases: ["Look", "Leap"],
  });
  expect(propose(app, admin, inquiry.id, draft).withdrew).toBe("Pricing review");
});

test("the firm is told when its project, in another currency, did not take the amount", ({ app, admin }) => {
  const inquiry = addInquiry(app);
  const sent = propose(app, admin, inquiry.id, { currency: "EUR" });
  const { project } = convertInquiry(app, admin, inquiry.id, { ...INQUIRY, title: "By hand", budget: 500 });
  accept(app, sent);
  expect(getProject(app, admin, project.id)).toMatchObject({ budget: 500, currency: "USD" });
  expect(rows(app, outbox).filter(({ text }) => text.includes("budget was left as it is"))).toMatchObject([
    { recipient: admin.email },
  ]);
});
