import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { issueLink } from "~/features/accounts/links.server";
import { resumeSession, startSession } from "~/features/accounts/sessions.server";
import { storeAutosave } from "~/features/articles/autosaves.server";
import { createBackup } from "~/features/backups/create.server";
import { deletePosts, editPost } from "~/features/blog/mutations.server";
import { insertPost } from "~/features/blog/store.server";
import { deleteClients } from "~/features/clients/mutations.server";
import { requestDocument } from "~/features/documents/requests.server";
import { addLead } from "~/features/inquiries/leads.server";
import { submitInquiry } from "~/features/inquiries/mutations.server";
import { storeImage } from "~/features/media/images.server";
import { recordOptOut } from "~/features/newsletter/opt-outs.server";
import { projectFor } from "~/features/projects/access.server";
import { addProjectFiles } from "~/features/projects/files.server";
import { deleteProjects } from "~/features/projects/mutations.server";
import { acceptProposal } from "~/features/proposals/answer.server";
import { readPdf, sendProposal } from "~/features/proposals/sending.server";
import { addRedirect } from "~/features/redirects/redirects.server";
import { openSite } from "~/features/runtime.server";
import { setUpSite } from "~/features/setup/setup.server";
import { type App, closeApp } from "~/platform/app.server";
import { readConfig } from "~/platform/config.server";
import { scratchPath } from "~/platform/data-folder/data-folder.server";
import { raiseAlert } from "~/platform/database/alerts.server";
import { rememberSave } from "~/platform/database/form-saves.server";
import { writeState } from "~/platform/database/state.server";
import type { Admin } from "~/platform/identity";
import { SHINGLE } from "~/platform/identity";
import type { Upload } from "~/platform/input/upload";
import { MIGRATIONS } from "~db/migrations";
import { admins, campaignRecipients, campaigns, secondFactors, wordings } from "~db/schema";
import { CHECKLIST } from "~db/seed/sample/landing-page";

function upload(app: App, name: string, content: Buffer): Upload {
  const path = scratchPath(app.files);
  writeFileSync(path, content);
  return { path, name, bytes: content.length };
}

async function addPeople(app: App): Promise<Admin> {
  // The test signs in with these, whichever version stored them.
  const owner = await setUpSite(app, {
    email: "owner@firm.test",
    password: "correct horse battery",
    timeZone: "Europe/Paris",
    keepSample: true,
  });
  const createdAt = app.clock.now();
  const { id } = app.db.insert(admins).values({ email: "partner@firm.test", createdAt }).returning().get();
  app.db
    .insert(secondFactors)
    .values({ adminId: id, secret: "A".repeat(32), confirmedAt: createdAt })
    .run();
  issueLink(app, "invitation", { role: "admin", id });
  const { token } = startSession(app, owner, { carrier: "cookie", remember: true, userAgent: "A browser" });
  return resumeSession(app, "admin", "cookie", token) as Admin;
}

async function addContent(app: App, admin: Admin): Promise<void> {
  const { default: sharp } = await import("sharp");
  const picture = await sharp({ create: { width: 600, height: 400, channels: 3, background: "teal" } })
    .png()
    .toBuffer();
  const url = await storeImage(app, SHINGLE, upload(app, "teal.png", picture));
  const content = `<p>Marmalade, 日本語 and 😀.</p><img src="${url}" alt="Teal">`;
  const post = insertPost(app, SHINGLE, {
    searchDescription: "For search engines.",
    unlisted: true,
    language: "en",
    title: "A stored post",
    tags: ["kept"],
    published: true,
    publishedAt: app.clock.now(),
    content,
  });
  app.db.insert(wordings).values({ language: "de", message: "Send Message", text: "Abschicken" }).run();
  const form = { key: "a stored form", sequence: 1 };
  rememberSave(app, form, "posts", editPost(app, admin, post.id, { excerpt: "Its second version." }));
  const fields = { title: "A stored post", content: "Never saved." };
  storeAutosave(app, admin, { kind: "post", id: post.id, formKey: form.key, sequence: 2, fields });
  addRedirect(app, "/an-old-address", "/blog/a-stored-post");
  addProjectFiles(app, admin, projectFor(app, admin, 1), [
    upload(app, "findings.txt", Buffer.from("Stored findings")),
  ]);
}

/** The sample has the notes, replies and other proposals. */
async function addDeal(app: App, admin: Admin): Promise<void> {
  const { id } = addLead(app, admin, { firstName: "Won", email: "won@lead.test", ownerId: admin.id });
  const pdf = await readPdf(upload(app, "terms.pdf", Buffer.from("%PDF-1.4 stored")));
  const { url } = sendProposal(app, admin, id, { title: "Stored terms", amount: 1200.5 }, pdf);
  acceptProposal(
    app,
    { role: "visitor", ip: "192.0.2.1" },
    new URL(url).searchParams.get("token") ?? "",
    "Won Lead",
  );
}

function addCorrespondence(app: App): void {
  const now = app.clock.now();
  const lead = {
    firstName: "Zoë",
    lastName: "Visitor",
    email: "zoe@visitor.test",
    message: "A lead to keep for years.",
  };
  submitInquiry(app, { role: "visitor", ip: "192.0.2.1" }, lead);
  requestDocument(app, { role: "visitor", ip: "192.0.2.1" }, CHECKLIST.slug, lead);
  recordOptOut(app, SHINGLE, "left@reader.test");
  writeState(app, "outboxTrouble", { refusedIds: [1] });
  raiseAlert(app, { key: "stored", message: "A standing warning.", href: null });
  const campaign = {
    subject: "News",
    content: "<p>News</p>",
    tags: ["Clients"],
    linkTag: "news-1",
    createdAt: now,
    startedAt: now,
    finishedAt: now,
  };
  const { id } = app.db
    .insert(campaigns)
    .values({ ...campaign, status: "sent" })
    .returning()
    .get();
  app.db
    .insert(campaignRecipients)
    .values({ campaignId: id, email: "stays@reader.test", status: "sent", nextAttemptAt: now })
    .run();
}

/** A sample client, so that there is a link to mend, and a sample project with its parts. */
function fillTrash(app: App, admin: Admin): void {
  deleteClients(app, admin, [2]);
  deleteProjects(app, admin, [3]);
  deletePosts(app, admin, [1]);
}

function requireRowsEverywhere({ db: { $client: sqlite } }: App): void {
  const tables = sqlite
    .prepare("SELECT name FROM pragma_table_list WHERE schema = 'main' AND type = 'table'")
    .pluck()
    .all();
  const empty = tables.filter((name) => !sqlite.prepare(`SELECT 1 FROM "${name}"`).get());
  if (empty.length > 0) throw new Error(`Add a row to ${empty.join(", ")} in scripts/stored-data/main.ts`);
}

async function store(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "shingle-stored-"));
  const app = openSite(readConfig({ DATA_DIR: folder }));
  try {
    const admin = await addPeople(app);
    await addContent(app, admin);
    addCorrespondence(app);
    await addDeal(app, admin);
    fillTrash(app, admin);
    requireRowsEverywhere(app);
    console.log(
      await createBackup(app, { out: resolve(`tests/recovery/fixtures/format-${MIGRATIONS.length}.tar.gz`) }),
    );
  } finally {
    closeApp(app);
    rmSync(folder, { recursive: true });
  }
}

void store();
