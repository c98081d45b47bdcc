import { readFileSync } from "node:fs";
import { eq } from "drizzle-orm";
import { expect } from "vitest";
import { removeAdmins } from "~/features/accounts/admins.server";
import { resumeSession } from "~/features/accounts/sessions.server";
import { createPost, deletePosts, editPost } from "~/features/blog/mutations.server";
import { getPost } from "~/features/blog/queries.server";
import { deleteCampaigns } from "~/features/campaigns/drafts.server";
import { getCampaign } from "~/features/campaigns/queries.server";
import { deleteClients } from "~/features/clients/mutations.server";
import { convertInquiry } from "~/features/conversion/convert.server";
import { checkFiles } from "~/features/doctor/storage-checks.server";
import { deleteInquiries } from "~/features/inquiries/mutations.server";
import { deleteImages } from "~/features/media/mutations.server";
import { isDeletedImage } from "~/features/media/trashed.server";
import { deleteSubscribers } from "~/features/newsletter/mutations.server";
import { hasOptedOut, recordOptOut } from "~/features/newsletter/opt-outs.server";
import { getSubscriber } from "~/features/newsletter/queries.server";
import { erasePersonalData } from "~/features/personal-data/erase.server";
import { exportPersonalData } from "~/features/personal-data/export.server";
import { findPersonalData } from "~/features/personal-data/holdings.server";
import { projectFor } from "~/features/projects/access.server";
import { deleteProjectFile } from "~/features/projects/files.server";
import { deleteProjects, updateProject } from "~/features/projects/mutations.server";
import { getProject } from "~/features/projects/queries.server";
import { createRedirect, deleteRedirects } from "~/features/redirects/mutations.server";
import { findRedirect } from "~/features/redirects/redirects.server";
import { removeSample } from "~/features/setup/sample.server";
import { changeInBatches } from "~/platform/database/batches.server";
import { countRows } from "~/platform/database/rows.server";
import { findInTrash } from "~/platform/database/trash.server";
import { SHINGLE } from "~/platform/identity";
import { Refusal } from "~/platform/refusal";
import { DAY, fromNow, HOUR } from "~/platform/time/clock";
import { campaignRecipients, campaigns, posts } from "~db/schema";
import { addAdmin, addClient, createApp, test } from "~tests/support/app";
import { contentsOf, filesIn } from "~tests/support/data-folder";
import { addInquiry, INQUIRY } from "~tests/support/inquiries";
import { addCampaign, addSubscriber } from "~tests/support/newsletter";
import { addFile, addProject } from "~tests/support/projects";
import { inTrash, restoreAll } from "~tests/support/trash";
import { addLibraryImage } from "~tests/support/writing";
import { deleteForGood, purgeOldTrash } from "./purge.server";
import { restoreFromTrash } from "./restore.server";

const addPost = (app, admin, values = {}) =>
  createPost(app, admin, { title: "Pricing", content: "Text", published: true, ...values });
const entryIds = (app, admin, kind) => inTrash(app, admin, { kind }).map(({ id }) => id);
const privateFiles = (app) =>
  Object.keys(filesIn(app.files.root)).filter((path) => path.startsWith("private"));

test("a post whose slug was taken gets the next free one, and its old addresses follow it", async ({
  app,
  admin,
}) => {
  const first = addPost(app, admin, { slug: "old" });
  editPost(app, admin, first.id, { slug: "pricing" });
  deletePosts(app, admin, [first.id]);
  const second = addPost(app, admin);
  expect(second.slug).toBe("pricing");

  expect((await restoreAll(app, admin)).notes).toEqual([
    "The address of “Pricing” was taken, so it is now at /blog/pricing-2.",
  ]);
  expect([first, second].map(({ id }) => getPost(app, admin, id).slug)).toEqual(["pricing-2", "pricing"]);
  expect(findRedirect(app, "/blog/old")).toBe("/blog/pricing-2");
});

test("a taken address refuses the whole restore, and the record stays in the trash", async ({
  app,
  admin,
}) => {
  deletePosts(app, admin, [addPost(app, admin).id]);
  deleteSubscribers(app, admin, [addSubscriber(app, "r@list.test").id]);
  const twin = addSubscriber(app, "r@list.test");
  await expect(restoreAll(app, admin)).rejects.toThrow("Another subscriber now has the address r@list.test");
  deleteSubscribers(app, admin, [twin.id]);
  await expect(restoreAll(app, admin)).rejects.toThrow("Two of these have the address r@list.test");
  expect(inTrash(app, admin)).toHaveLength(3);
});

test("a redirect comes back in place of one that was made for its address, or that leads back to it", async ({
  app,
  admin,
}) => {
  const add = (fromPath, toPath) => createRedirect(app, admin, { fromPath, toPath }).id;
  deleteRedirects(app, admin, [add("/a", "/about"), add("/b", "/c")]);
  add("/a", "/contact");
  add("/c", "/b");
  expect((await restoreAll(app, admin)).notes).toHaveLength(2);
  expect(["/a", "/b", "/c"].map((from) => findRedirect(app, from))).toEqual(["/about", "/c", undefined]);
  expect(
    inTrash(app, admin)
      .map(({ title }) => title)
      .sort(),
  ).toEqual(["/a", "/c"]);
});

test("restoring revives no session, no opted-out reader and no overdue campaign", async ({ app, admin }) => {
  const [client, reader, campaign] = [
    addClient(app),
    addSubscriber(app, "r@list.test"),
    addCampaign(app, admin),
  ];
  app.db
    .update(campaigns)
    .set({ status: "scheduled", scheduledAt: fromNow(app.clock, HOUR) })
    .run();
  deleteClients(app, admin, [client.id]);
  deleteSubscribers(app, admin, [reader.id]);
  deleteCampaigns(app, admin, [campaign.id]);
  recordOptOut(app, SHINGLE, reader.email);
  app.clock.advance(2 * HOUR);

  expect(await restoreAll(app, admin)).toMatchObject({
    what: "3 items",
    notes: [expect.any(String), expect.any(String)],
  });
  expect(resumeSession(app, "client", "cookie", client.token)).toBeUndefined();
  expect(getSubscriber(app, admin, reader.id)).toMatchObject({ active: false, confirmedAt: null });
  expect(getCampaign(app, admin, campaign.id).status).toBe("draft");
});

test("a project that was given to another client meanwhile stays theirs", async ({ app, admin }) => {
  const [first, second] = [addClient(app), addClient(app)];
  const { id } = addProject(app, admin, first);
  deleteClients(app, admin, [first.id]);
  updateProject(app, admin, id, { clientId: second.id });
  await restoreAll(app, admin);
  expect(getProject(app, admin, id).clientId).toBe(second.id);
});

test("a file comes back with its project, and goes for good with it", async ({ app, admin }) => {
  const project = addProject(app, admin, addClient(app));
  const file = addFile(app, admin, project);
  function deleteBoth() {
    deleteProjectFile(app, admin, projectFor(app, admin, project.id), file.id);
    deleteProjects(app, admin, [project.id]);
  }
  deleteBoth();
  expect((await restoreAll(app, admin, { kind: "file" })).notes).toEqual([
    "The project that it belongs to was restored too.",
  ]);
  deleteBoth();
  expect((await checkFiles(app)).level).toBe("ok");
  await deleteForGood(app, admin, entryIds(app, admin, "project"));
  expect([inTrash(app, admin), privateFiles(app)]).toEqual([[], []]);
});

test("a post brings its images back, or says that they are gone", async ({ app, admin }) => {
  const urls = [await addLibraryImage(app, "kept.png"), await addLibraryImage(app, "lost.png")];
  deletePosts(app, admin, [
    addPost(app, admin, { content: urls.map((url) => `<img src="${url}" alt="">`).join("") }).id,
  ]);
  deleteImages(app, admin, [1, 2]);
  expect(urls.map((url) => isDeletedImage(app, url))).toEqual([true, true]);
  await deleteForGood(app, admin, [inTrash(app, admin, { search: "lost" })[0].id]);
  expect((await restoreAll(app, admin, { kind: "post" })).notes).toEqual([
    "1 image that it showed has been deleted for good.",
  ]);
  expect(urls.map((url) => isDeletedImage(app, url))).toEqual([false, true]);
});

test("a second restore, or one after deleting for good, changes nothing and says why", async ({
  app,
  admin,
}) => {
  deletePosts(app, admin, [addPost(app, admin).id]);
  const ids = entryIds(app, admin);
  await restoreFromTrash(app, admin, ids);
  deletePosts(app, admin, [1]);
  for (const act of [restoreFromTrash, deleteForGood])
    await expect(act(app, admin, ids)).rejects.toThrow("no longer in the trash");
  expect(inTrash(app, admin)).toHaveLength(1);
});

test("it empties after 30 days", async ({ app, admin }) => {
  const project = addProject(app, admin, addClient(app));
  addFile(app, admin, project);
  deleteProjects(app, admin, [project.id]);
  app.clock.advance(30 * DAY);
  deletePosts(app, admin, [addPost(app, admin).id]);
  await purgeOldTrash(app);
  expect([inTrash(app, admin).length, privateFiles(app).length]).toEqual([2, 1]);
  app.clock.advance(HOUR);
  await purgeOldTrash(app);
  expect([inTrash(app, admin).map(({ kind }) => kind), privateFiles(app)]).toEqual([["post"], []]);
});

test("many posts go in batches between which others are served, and a stop half way says how far it got", async ({
  app,
  admin,
}) => {
  const ids = Array.from({ length: 50 }, () => addPost(app, admin).id);
  await expect(async () =>
    changeInBatches(app, posts, { ids: [...ids, 999] }, expect.unreachable),
  ).rejects.toThrow("nothing was changed");
  setImmediate(() => deletePosts(app, admin, [ids[25]]));
  const deletion = changeInBatches(app, posts, { ids }, (batch) => {
    if (batch.includes(ids[49])) throw new Refusal("unavailable", "The disk is full.");
    return deletePosts(app, admin, batch);
  });
  await expect(deletion).rejects.toThrow("It stopped after 39 posts. For the rest: The disk is full.");
  expect(inTrash(app, admin)).toHaveLength(40);
});

test("removing the sample takes it out of the trash too, and puts none of it there", () => {
  const app = createApp({ sample: true });
  const admin = addAdmin(app);
  deletePosts(app, admin, [1, addPost(app, admin).id]);
  deleteProjects(app, admin, [1]);
  removeSample(app, admin);
  const { rows } = contentsOf(app.files.root);
  expect(rows.trash.map(({ title }) => title)).toEqual(["Pricing"]);
  expect(new Set(rows.trash_rows.map((row) => row.entry_id))).toEqual(new Set([rows.trash[0].id]));
  expect(rows.trash_links).toEqual([]);
});

const KINDS = ["inquiry", "client", "project", "file", "subscriber", "campaign"];

test.for([...KINDS.map((kind) => [[kind]]), [KINDS]])(
  "a person is found, exported and erased with %j in the trash",
  ([kinds], { app, admin }) => {
    const { email } = INQUIRY;
    const inquiry = addInquiry(app);
    const { client, project } = convertInquiry(app, admin, inquiry.id);
    const [file, reader, campaign] = [
      addFile(app, admin, project),
      addSubscriber(app, email),
      addCampaign(app, admin),
    ];
    app.db
      .insert(campaignRecipients)
      .values({ campaignId: campaign.id, email, nextAttemptAt: app.clock.now() })
      .run();
    const bystander = addInquiry(app, { firstName: "Other", lastName: "Person", email: "o@visitor.test" });
    const exported = () => ({ ...JSON.parse(exportPersonalData(app, admin, email).json), mail: [] });
    const before = exported();

    const deletions = {
      file: () => deleteProjectFile(app, admin, projectFor(app, admin, project.id), file.id),
      inquiry: () => deleteInquiries(app, admin, [inquiry.id]),
      client: () => deleteClients(app, admin, [client.id]),
      project: () => deleteProjects(app, admin, [project.id]),
      subscriber: () => deleteSubscribers(app, admin, [reader.id]),
      campaign: () => deleteCampaigns(app, admin, [campaign.id]),
    };
    for (const [kind, remove] of Object.entries(deletions)) if (kinds.includes(kind)) remove();
    deleteInquiries(app, admin, [bystander.id]);
    expect(exported()).toEqual(before);
    expect(findPersonalData(app, admin, email)).toMatchObject({
      counts: { inquiries: 1, clients: 1, projects: 1, subscribers: 1, campaignRecipients: 1 },
      trashed: kinds.filter((kind) => kind !== "file").length,
    });

    erasePersonalData(app, admin, { email });
    const left = inTrash(app, admin).filter(({ kind }) => kind !== "campaign");
    expect(left.map(({ title }) => title)).toEqual(["Other Person"]);
    expect([privateFiles(app), hasOptedOut(app, email)]).toEqual([[], true]);
    expect(readFileSync(app.files.database, "latin1")).not.toMatch(/Vera|vera@|report\.txt/);
  },
);

test("an erased admin is no longer named as the one who deleted", ({ app, admin }) => {
  const leaver = addAdmin(app, { email: "leaver@firm.test", name: "Lee" });
  deletePosts(app, leaver, [addPost(app, admin).id]);
  removeAdmins(app, admin, [leaver.id]);
  expect(inTrash(app, admin)).toMatchObject([{ deletedBy: "Lee", deletedAt: app.clock.now() }]);
  erasePersonalData(app, admin, { email: leaver.email });
  expect(inTrash(app, admin)).toMatchObject([{ deletedBy: "An erased admin" }]);
});

test("a campaign's recipients go when it goes for good, however many, and no other's do", async ({
  app,
  admin,
}) => {
  const ids = [1, 2, 3].map(() => addCampaign(app, admin).id);
  app.db.$client.exec(`WITH RECURSIVE reader(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM reader WHERE n < 1200)
    INSERT INTO campaign_recipients (campaign_id, email, next_attempt_at) SELECT id, n || '@list.test', 0 FROM campaigns, reader`);
  deleteCampaigns(app, admin, ids.slice(1));
  await deleteForGood(app, admin, [findInTrash(app, campaigns, ids[1]).id]);
  await restoreAll(app, admin);
  expect(ids.map((id) => countRows(app, campaignRecipients, eq(campaignRecipients.campaignId, id)))).toEqual([
    1200, 0, 1200,
  ]);
});
