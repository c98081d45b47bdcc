import { and, eq, type SQL, sql } from "drizzle-orm";
import type { App } from "~/platform/app.server";
import type { Admin, Client, Staff } from "~/platform/identity";
import { msg } from "~/platform/language/phrase";
import { notFound, Refusal } from "~/platform/refusal";
import { projects } from "~db/schema";

/** An admin looking at the portal of the client with this id. Nothing that changes a client accepts one. */
export type Preview = { role: "preview"; id: number; by: Admin };

export type Reader = Staff | Client | Preview;

declare const found: unique symbol;

const { id, title, clientId, ownerId, clientCanWrite, status, currency } = projects;
const COLUMNS = { id, title, clientId, ownerId, clientCanWrite, status, currency };

/** A project that someone may see. Only `projectFor` makes one, and all that belongs to a project demands one. */
export type FoundProject = Pick<typeof projects.$inferSelect, keyof typeof COLUMNS> & {
  /** Whether they may see its budget, its payments, and the files and requests that are marked as money. */
  seesMoney: boolean;
  readonly [found]: true;
};

function isOn(personId: number, as: SQL): SQL {
  return sql`(projects.client_id IS ${personId} OR projects.id IN (
    SELECT project_id FROM project_members WHERE project_members.client_id = ${personId} AND ${as}))`;
}

const isStaff = (reader: Reader): reader is Staff => reader.role === "admin" || reader.role === "system";

export function visibleTo(reader: Reader): SQL {
  return isStaff(reader) ? sql`TRUE` : isOn(reader.id, sql`TRUE`);
}

export function moneyVisibleTo(reader: Reader): SQL {
  return isStaff(reader) ? sql`TRUE` : isOn(reader.id, sql`sees_money`);
}

/** Someone else's project is refused in the same words as one that never was. */
export function projectFor(app: App, reader: Reader, projectId: number): FoundProject {
  const project = app.db
    .select({ ...COLUMNS, seesMoney: moneyVisibleTo(reader).mapWith(Boolean) })
    .from(projects)
    .where(and(eq(id, projectId), visibleTo(reader)))
    .get();
  if (project) return project as FoundProject;
  throw reader.role === "admin"
    ? notFound("project")
    : new Refusal("not-found", msg("There is no such project in your portal."));
}

/** A sample project that something is added to becomes the owner's. Refuses one that has gone meanwhile. */
export function keepProject(app: App, project: FoundProject): void {
  const { changes } = app.db.update(projects).set({ sample: false }).where(eq(projects.id, project.id)).run();
  if (changes === 0) throw notFound("project");
}
