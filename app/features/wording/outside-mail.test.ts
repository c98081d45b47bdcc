import { expect } from "vitest";
import { requestPasswordReset } from "~/features/accounts/password-reset.server";
import { createPost } from "~/features/blog/mutations.server";
import { textFromPost } from "~/features/campaigns/drafts.server";
import { composeCampaign } from "~/features/campaigns/email.server";
import { storeCompanyTexts } from "~/features/company/texts.server";
import { addDocument } from "~/features/documents/mutations.server";
import { requestDocument } from "~/features/documents/requests.server";
import { submitInquiry } from "~/features/inquiries/mutations.server";
import { sendReply } from "~/features/inquiries/timeline.server";
import { subscribe, unsubscribeByAddress } from "~/features/newsletter/consent.server";
import { projectFor } from "~/features/projects/access.server";
import { addColleague } from "~/features/projects/members.server";
import { createProject, updateProject } from "~/features/projects/mutations.server";
import { savePayment } from "~/features/projects/payments.server";
import { postUpdate } from "~/features/projects/updates.server";
import { acceptProposal } from "~/features/proposals/answer.server";
import { askForReference, draftReference } from "~/features/references/ask.server";
import { askClient } from "~/features/requests/ask.server";
import { remindOfRequests } from "~/features/requests/mail.server";
import { allMessages } from "~/platform/language/catalogues.server";
import { writeSettings } from "~/platform/settings.server";
import { htmlToPlainText } from "~/platform/text/html.server";
import { DAY } from "~/platform/time/clock";
import { clients, milestones } from "~db/schema";
import { addAdmin, test, visitorAt } from "~tests/support/app";
import { addCampaign } from "~tests/support/newsletter";
import { uploadOf } from "~tests/support/projects";
import { propose } from "~tests/support/proposals";
import {
  messagesIn,
  speakPseudoLanguage,
  turnContentGreek,
  untranslatedIn,
} from "~tests/support/pseudo-language";
import { PDF } from "~tests/support/writing";

const STRANGER = visitorAt("192.0.2.1");
const person = (email) => ({ firstName: "λλ", lastName: "μμ", email });

async function mailEveryOutsider(app, admin) {
  const lead = submitInquiry(app, STRANGER, { ...person("lead@out.test"), message: "λλλλλλλλλλλλ" });
  sendReply(app, admin, lead.id, { body: "λλ", offerBooking: true });
  acceptProposal(app, STRANGER, propose(app, admin, lead.id, { title: "λλ", content: "λλ" }).token, "λλ");
  const { slug } = await addDocument(app, admin, { title: "λλ", gated: true }, uploadOf(app, "λ.pdf", PDF));
  requestDocument(app, STRANGER, slug, person("reader@out.test"));
  subscribe(app, STRANGER, { email: "subscriber@out.test" });
  unsubscribeByAddress(app, STRANGER, { email: "subscriber@out.test" });
  await requestPasswordReset(app, "client", lead.email, STRANGER.ip);

  const clientId = app.db.select().from(clients).get().id;
  const { id } = createProject(app, admin, { clientId, title: "λλ", milestones: [{ title: "λλ" }] });
  const project = () => projectFor(app, admin, id);
  addColleague(app, admin, project(), person("colleague@out.test"));
  addColleague(app, admin, project(), { email: addKnownClient(app).email });
  postUpdate(app, admin, project(), { body: "λλ", uploads: [uploadOf(app, "λλ")], notify: true });
  await askClient(
    app,
    admin,
    project(),
    { kind: "approval", title: "λλ", dueDate: "2030-06-20" },
    { upload: uploadOf(app, "λλ") },
  );
  app.clock.advance(10 * DAY);
  remindOfRequests(app);
  const milestone = app.db.select().from(milestones).all().at(-1);
  const payments = [
    [{ amount: 100 }],
    [{ dueDate: "2030-07-01", paymentUrl: "https://pay.test/1" }, uploadOf(app, "λ.pdf", PDF)],
    [{ paid: true }],
  ];
  for (const [input, invoice] of payments)
    await savePayment(app, admin, project(), milestone.id, { ...input, notify: true }, invoice);
  updateProject(app, admin, id, { status: "completed" });
  draftReference(app, admin, project());
  askForReference(app, admin, project(), { name: "λλ", unnamedAs: "μμ" });
}

const addKnownClient = (app) =>
  app.db
    .insert(clients)
    .values({ ...person("known@out.test"), status: "active", passwordHash: "x", createdAt: app.clock.now() })
    .returning()
    .get();

test("no mail to anyone outside the firm has an untranslated text, and the firm's own stays English", async ({
  app,
}) => {
  const admin = addAdmin(app, { name: "λλ" });
  turnContentGreek(app);
  speakPseudoLanguage(app);
  writeSettings(app, { acknowledgeInquiries: true });
  const content = '<p>λλ</p><div data-block="inquiry-form"></div>';
  const post = createPost(app, admin, { title: "λλ", content, published: true });
  const { id } = addCampaign(app, admin, textFromPost(app, admin, post.id));
  storeCompanyTexts(app, { booking_url: "https://book.test/", postal_address: "λλ 1" });
  // Unsent mail may be dropped for a newer one, so each is noted as it is queued.
  const queued = [];
  app.db.$client.function("note", { varargs: true }, (to, ...texts) =>
    queued.push({ to, text: texts.join("\n") }),
  );
  app.db.$client.exec(
    "CREATE TEMP TRIGGER noted AFTER INSERT ON outbox BEGIN SELECT note(new.recipient, new.subject, new.text); END",
  );

  await mailEveryOutsider(app, admin);
  const campaign = (await composeCampaign(app, id))({
    page: "https://firm.test/u",
    oneClick: "https://firm.test/u",
  });

  const textTo = (isFirm) =>
    queued.flatMap(({ to, text }) => ((to === admin.email) === isFirm ? text : [])).join("\n");
  const outside = [textTo(false), campaign.text, htmlToPlainText(campaign.html)].join("\n");
  expect(untranslatedIn(outside)).toEqual([]);
  expect(campaign.html).toContain('<html lang="el-GR">');
  expect(textTo(true)).toMatch(/accepted your proposal.*Prepared for: /s);
  expect(messagesIn(textTo(true))).toEqual([]);

  const isOfMail = ([, { sources }]) =>
    sources.some((file) => /(mail|email|greeting)\.server\.ts$/.test(file));
  const sent = messagesIn(outside);
  expect(
    [...allMessages()].filter(isOfMail).flatMap(([message]) => (sent.includes(message) ? [] : message)),
  ).toEqual([]);
});
