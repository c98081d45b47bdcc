import { eq } from "drizzle-orm";
import { expect } from "vitest";
import { projectFor } from "~/features/projects/access.server";
import { readFiles } from "~/features/projects/files.server";
import { readUpdates } from "~/features/projects/updates.server";
import { listTeam } from "~/features/team/queries.server";
import { clients, documents, outbox } from "~db/schema";
import { PASSWORD } from "~tests/support/app";
import { addProject } from "~tests/support/projects";
import { test } from "~tests/support/site";

test("a form sent twice from one view of its page acts once, and again from a new view", async ({ site }) => {
  const { app, admin } = site;
  const viewOf = async (path) => (await admin.get(path)).body.match(/name="pageView" value="([^"]+)"/)[1];
  const names = () => listTeam(app, admin).map(({ name }) => name);

  const path = "/admin/team/new";
  const ada = { name: "Ada", role: "Partner", pageView: await viewOf(path) };
  const clicks = await Promise.all([admin.post(path, ada), admin.post(path, ada)]);
  await clicks[0].follow();
  clicks.push(await admin.post(path, ada));
  expect(clicks.map(({ status }) => status)).toEqual([303, 303, 303]);
  expect((await clicks[2].follow()).text).toContain("Team member created successfully");
  expect(names()).toEqual(["Ada"]);

  await admin.post(path, { ...ada, name: "Grace" });
  await admin.post(path, { ...ada, name: "Grace", pageView: await viewOf(path) });
  expect(names()).toEqual(["Ada", "Grace", "Grace"]);

  for (const _click of [1, 2]) expect((await admin.post(path, { ...ada, name: "" })).status).toBe(400);

  const project = addProject(app, admin, await site.addClient());
  const page = `/admin/projects/${project.id}`;
  const upload = new FormData();
  upload.set("intent", "upload");
  upload.set("pageView", await viewOf(page));
  for (const name of ["plan.txt", "plan.txt", "budget.txt"]) {
    upload.set("file", new Blob(["Merger"]), name);
    await admin.post(page, upload);
  }
  expect(readFiles(app, projectFor(app, admin, project.id)).map(({ name }) => name)).toEqual([
    "budget.txt",
    "plan.txt",
  ]);

  upload.set("file", new Blob(["%PDF-1.7"]), "paper.pdf");
  for (const _try of [1, 2]) expect((await admin.post("/admin/pdfs/upload", upload)).status).toBe(200);
  expect(app.db.select().from(documents).all()).toHaveLength(1);

  const doubleClick = async (to, fields) => {
    const pageView = await viewOf(to);
    for (const _click of [1, 2]) expect((await admin.post(to, { ...fields, pageView })).status).toBe(303);
  };
  const invited = await site.addClient();
  app.db
    .update(clients)
    .set({ status: "pending", passwordHash: null })
    .where(eq(clients.id, invited.id))
    .run();
  await doubleClick(page, { intent: "update", body: "On track.", notify: "on" });
  await doubleClick(`/admin/clients/${invited.id}`, { intent: "send-invitation" });
  expect(readUpdates(app, projectFor(app, admin, project.id)).rows).toHaveLength(1);
  expect(app.db.select().from(outbox).all()).toHaveLength(2);
});

test("a client's double click acts once too", async ({ site }) => {
  const client = await site.addClient();
  const pageView = (await client.get("/client/account")).body.match(/name="pageView" value="([^"]+)"/)[1];
  const password = "another long password";
  const form = { currentPassword: PASSWORD, password, confirmPassword: password, pageView };
  // Acted on again, the second would be refused: the current password is no longer that one.
  for (const _click of [1, 2]) expect((await client.post("/client/account", form)).status).toBe(303);
});
