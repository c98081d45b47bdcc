import { and, desc, eq, exists, ne, or, type SQL } from "drizzle-orm";
import { type App, transaction } from "~/platform/app.server";
import { keepPrivateFiles } from "~/platform/data-folder/private-files.server";
import { type SentForm, saveForm } from "~/platform/database/form-saves.server";
import { countRows, deleteRows, insertRow, updateRow } from "~/platform/database/rows.server";
import type { Admin, Client } from "~/platform/identity";
import type { Upload } from "~/platform/input/upload";
import { msg } from "~/platform/language/phrase";
import { type Paged, pageOf, paginate } from "~/platform/lists/paging";
import { found, Refusal } from "~/platform/refusal";
import { projectFiles, projectUpdates } from "~db/schema";
import { type FoundProject, keepProject } from "./access.server";
import { authorship } from "./authors";
import { type Announced, announceUpdate, recallMail } from "./bursts.server";
import { attachFiles, displayName, readFiles, visibleFiles } from "./files.server";
import { markUnread } from "./unread.server";

// A project's conversation. The firm's part of it is called an update, and the client's a message.

export type ProjectUpdate = Pick<typeof projectUpdates.$inferSelect, keyof typeof COLUMNS>;

/** `field` is where a refusal of its files belongs. */
export type Writing = { body?: string; uploads?: Upload[]; field?: string; form?: SentForm };

/** `money` marks its files. */
type UpdateOptions = { notify?: boolean; money?: boolean };

const { id, createdAt, body, author, fromClient } = projectUpdates;
const COLUMNS = { id, createdAt, body, author, fromClient };

const PER_PAGE = 20;

/** One without words is there only for its files. */
function visibleUpdates(app: App, project: FoundProject): SQL | undefined {
  const files = app.db
    .select({ id: projectFiles.id })
    .from(projectFiles)
    .where(and(eq(projectFiles.updateId, id), visibleFiles(project)));
  return and(eq(projectUpdates.projectId, project.id), or(ne(body, ""), exists(files)));
}

/** Newest first. */
export function readUpdates(
  app: App,
  project: FoundProject,
  query: { page?: string } = {},
): Paged<ProjectUpdate> {
  const where = visibleUpdates(app, project);
  return paginate(pageOf(query, PER_PAGE), countRows(app, projectUpdates, where), (limit, offset) =>
    app.db
      .select(COLUMNS)
      .from(projectUpdates)
      .where(where)
      .orderBy(desc(id))
      .limit(limit)
      .offset(offset)
      .all(),
  );
}

/** A form that is sent again rewords its update. Mail that has yet to go gives way to the new words. */
function storeUpdate(
  app: App,
  writer: Admin | Client,
  project: FoundProject,
  body: string,
  form: SentForm,
): ProjectUpdate {
  // The form keeps its key when the page around it turns to another project, and a client chooses their own.
  const own = { ...form, key: form.key && `${writer.role} ${writer.id} ${project.id} ${form.key}` };
  const values = { projectId: project.id, body, ...authorship(writer), createdAt: app.clock.now() };
  return saveForm(app, own, "projectUpdates", {
    create: () => insertRow(app, writer, projectUpdates, values, "posted"),
    update(id) {
      recallMail(app, id);
      return updateRow(app, writer, projectUpdates, id, { body, noticeAt: null, noticeOwed: false });
    },
  });
}

function write(
  app: App,
  writer: Admin | Client,
  project: FoundProject,
  {
    body = "",
    uploads = [],
    form = { sequence: 0 },
    notify,
    money,
    field = "attachment",
  }: Writing & UpdateOptions,
): { update: ProjectUpdate; announced?: Announced } {
  if (!body && uploads.length === 0)
    throw new Refusal(
      "invalid",
      writer.role === "admin" ? "Write the update first" : msg("Write the message first"),
      {
        field: "body",
      },
    );
  return keepPrivateFiles(app, (keep) => {
    keepProject(app, project);
    const update = storeUpdate(app, writer, project, body, form);
    const attached =
      uploads.length > 0 ? readFiles(app, project).filter(({ updateId }) => updateId === update.id) : [];
    const fresh = uploads.filter(
      (upload) =>
        !attached.some((file) => file.name === displayName(upload.name) && file.bytes === upload.bytes),
    );
    attachFiles(app, writer, project, { uploads: fresh, keep }, { updateId: update.id, money, field });
    if (writer.role === "client") markUnread(app, project, update.createdAt);
    return { update, announced: notify ? announceUpdate(app, project, update.id) : undefined };
  });
}

export function postUpdate(
  app: App,
  admin: Admin,
  project: FoundProject,
  update: Writing & UpdateOptions,
): Announced | undefined {
  return write(app, admin, project, update).announced;
}

export function postMessage(
  app: App,
  client: Client,
  project: FoundProject,
  message: Writing,
): ProjectUpdate {
  if (!project.clientCanWrite)
    throw new Refusal(
      "forbidden",
      msg("Messages are not turned on for this project, so this one was not sent."),
    );
  return write(app, client, project, { ...message, notify: true }).update;
}

export function getUpdate(app: App, project: FoundProject, updateId: number): ProjectUpdate {
  const where = and(eq(projectUpdates.projectId, project.id), eq(id, updateId));
  return found(app.db.select(COLUMNS).from(projectUpdates).where(where).get(), "update");
}

/** Its files go with it. */
export function deleteUpdate(app: App, admin: Admin, project: FoundProject, updateId: number): number {
  return transaction(app, () => {
    recallMail(app, getUpdate(app, project, updateId).id);
    return deleteRows(app, admin, projectUpdates, [updateId]);
  });
}
