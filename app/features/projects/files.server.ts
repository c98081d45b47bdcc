import { extname } from "node:path";
import { and, desc, eq, gt, type SQL, sql, sum } from "drizzle-orm";
import type { App } from "~/platform/app.server";
import {
  type Download,
  type Keep,
  keepPrivateFiles,
  openPrivateFile,
} from "~/platform/data-folder/private-files.server";
import { countRows, deleteRows, insertRow, updateRows } from "~/platform/database/rows.server";
import type { Admin, Client } from "~/platform/identity";
import type { Upload, UploadLimit } from "~/platform/input/upload";
import { msg, phrase } from "~/platform/language/phrase";
import { LIMITS, MEGABYTE } from "~/platform/limits";
import { found, Refusal } from "~/platform/refusal";
import { firstCharacters, oneLine } from "~/platform/text/words";
import { DAY, fromNow } from "~/platform/time/clock";
import { projectFiles, projectRequests } from "~db/schema";
import { type FoundProject, keepProject } from "./access.server";
import { authorship, type Writer } from "./authors";

type Stored = typeof projectFiles.$inferSelect;

export type ProjectFile = Pick<Stored, keyof typeof COLUMNS> & {
  /** Its place among the files of the same name, oldest first, and how many those are. */
  nth: number;
  namesakes: number;
};

/** What files came with, and the `field` that a refusal belongs beside. */
export type Placing = Partial<Pick<Stored, "money" | "updateId" | "requestId" | "milestoneId">> & {
  field?: string;
};

export const PROJECT_FILE_UPLOAD: UploadLimit = {
  maxBytes: LIMITS.projectFileBytes,
  tooLarge: phrase("That file is too large: the limit is {size} MB", {
    size: LIMITS.projectFileBytes / MEGABYTE,
  }),
};

export const PROJECT_FILES_UPLOAD: UploadLimit = { ...PROJECT_FILE_UPLOAD, several: true };

const { id, name, bytes, createdAt, author, fromClient, money, updateId, requestId, milestoneId } =
  projectFiles;
const COLUMNS = { id, name, bytes, createdAt, author, fromClient, money, updateId, requestId, milestoneId };

/** Drops the marks that can make "exe.pdf" of "fdp.exe", and shortens a long name but for its ending. */
export function displayName(sent: string): string {
  // Browsers send a quotation mark in a file's name as %22.
  const whole = oneLine(sent.replaceAll("%22", '"').replace(/\p{Bidi_Control}/gu, ""));
  const ending = firstCharacters(extname(whole), 20);
  const stem = whole.slice(0, whole.length - extname(whole).length);
  return firstCharacters(stem, LIMITS.lineLength - ending.length) + ending || "file";
}

function requireAllowance(app: App, client: Client, uploads: Upload[], field: string): void {
  const recent = and(eq(projectFiles.authorClientId, client.id), gt(createdAt, fromNow(app.clock, -DAY)));
  const sent = app.db
    .select({ bytes: sum(bytes).mapWith(Number) })
    .from(projectFiles)
    .where(recent)
    .get();
  if (uploads.reduce((total, upload) => total + upload.bytes, sent?.bytes ?? 0) <= LIMITS.clientBytesADay)
    return;
  const message = phrase("That is more than you can send today: the limit is {size} MB in 24 hours", {
    size: LIMITS.clientBytesADay / MEGABYTE,
  });
  throw new Refusal("too-large", message, { field });
}

/** For use inside `keepPrivateFiles`, together with the row that the files come with. */
export function attachFiles(
  app: App,
  writer: Writer,
  project: FoundProject,
  { uploads, keep }: { uploads: Upload[]; keep: Keep },
  { field = "file", ...placing }: Placing = {},
): Stored[] {
  if (writer.role === "client" && uploads.length > 0) requireAllowance(app, writer, uploads, field);
  return uploads.map((upload) => {
    const name = displayName(upload.name);
    if (upload.bytes === 0)
      throw new Refusal("invalid", phrase("That file is empty: {file}", { file: name }), { field });
    const file = { projectId: project.id, name, bytes: upload.bytes, storedName: keep(upload) };
    const values = { ...file, ...placing, ...authorship(writer), createdAt: app.clock.now() };
    return insertRow(app, writer, projectFiles, values, "added");
  });
}

export function requireFiles(uploads: Upload[]): void {
  if (uploads.length === 0) throw new Refusal("invalid", msg("Choose a file first"), { field: "file" });
}

export function addProjectFiles(
  app: App,
  writer: Writer,
  project: FoundProject,
  uploads: Upload[],
  placing?: Placing,
): Stored[] {
  requireFiles(uploads);
  return keepPrivateFiles(app, (keep) => {
    keepProject(app, project);
    return attachFiles(app, writer, project, { uploads, keep }, placing);
  });
}

export function visibleFiles(project: FoundProject): SQL | undefined {
  return and(eq(projectFiles.projectId, project.id), project.seesMoney ? undefined : eq(money, false));
}

/** Newest first, whatever they came with. */
export function readFiles(app: App, project: FoundProject): ProjectFile[] {
  return app.db
    .select({
      ...COLUMNS,
      nth: sql<number>`row_number() OVER (PARTITION BY ${name} ORDER BY ${id})`,
      namesakes: sql<number>`count(*) OVER (PARTITION BY ${name})`,
    })
    .from(projectFiles)
    .where(visibleFiles(project))
    .orderBy(desc(id))
    .all();
}

function storedFile(app: App, project: FoundProject, fileId: number): Stored {
  return found(
    app.db
      .select()
      .from(projectFiles)
      .where(and(visibleFiles(project), eq(id, fileId)))
      .get(),
    "file",
  );
}

export async function openFile(app: App, project: FoundProject, fileId: number): Promise<Download> {
  const file = storedFile(app, project, fileId);
  return openPrivateFile(app, file.storedName, file.name);
}

export function nameProjectFile(app: App, project: FoundProject, fileId: number): string {
  return storedFile(app, project, fileId).name;
}

/** An invoice is always money, and a request's file is whatever its request is. */
export function markAsMoney(
  app: App,
  admin: Admin,
  project: FoundProject,
  fileId: number,
  money: boolean,
): string {
  const file = storedFile(app, project, fileId);
  if (file.milestoneId || file.requestId)
    throw new Refusal(
      "conflict",
      `${file.name} belongs to a payment or a request, which decides who sees it.`,
    );
  updateRows(app, admin, projectFiles, [file.id], { money }, money ? "marked as money" : "showed colleagues");
  return file.name;
}

export function deleteProjectFile(app: App, admin: Admin, project: FoundProject, fileId: number): number {
  const file = storedFile(app, project, fileId);
  const waiting = and(eq(projectRequests.id, file.requestId ?? 0), eq(projectRequests.status, "open"));
  if (countRows(app, projectRequests, waiting) > 0)
    throw new Refusal(
      "conflict",
      "An open request is about this file. Withdraw it first, or send a new version.",
    );
  return deleteRows(app, admin, projectFiles, [file.id]);
}
