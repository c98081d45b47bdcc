import { and, desc, eq, inArray, type SQL, sql } from "drizzle-orm";
import type { App } from "~/platform/app.server";
import { countRows, requireRows } from "~/platform/database/rows.server";
import type { Admin, Staff } from "~/platform/identity";
import { type CsvFile, exportCsv, inCsvBatches } from "~/platform/lists/csv.server";
import { matchesWords, selected, type WithSelection, withinDays } from "~/platform/lists/filters.server";
import { type Paged, type PageRequest, paginate } from "~/platform/lists/paging";
import type { Matchable } from "~/platform/lists/selection.server";
import { found } from "~/platform/refusal";
import { today } from "~/platform/settings.server";
import { clients, projects, services } from "~db/schema";
import type { ProjectStatus } from "~db/schema/statuses";
import { visibleTo } from "./access.server";
import {
  type Milestone,
  OVERVIEW_COLUMNS,
  type ProjectOverview,
  readMilestones,
  withAmount,
} from "./overview.server";
import { type ProjectFilter, projectFilter } from "./schema";

export type ProjectRow = ProjectOverview &
  Pick<
    typeof projects.$inferSelect,
    "clientId" | "notes" | "sample" | "revision" | "createdAt" | "ownerId" | "clientCanWrite" | "unreadSince"
  > & {
    clientName: string | null;
    /** Null while progress follows the milestones. */
    fixedProgress: number | null;
    /** The clients who are on it as colleagues. */
    memberIds: number[];
    isLate: boolean;
  };

export type Project = ProjectRow & { milestones: Milestone[] };

export const ACTIVE_STATUSES: ProjectStatus[] = ["planning", "in_progress", "review"];

const columnsOn = (day: string) => ({
  ...OVERVIEW_COLUMNS,
  clientId: projects.clientId,
  clientName: sql<string | null>`${clients.firstName} || ' ' || ${clients.lastName}`,
  fixedProgress: projects.progress,
  notes: projects.notes,
  sample: projects.sample,
  revision: projects.revision,
  createdAt: projects.createdAt,
  ownerId: projects.ownerId,
  clientCanWrite: projects.clientCanWrite,
  unreadSince: projects.unreadSince,
  memberIds:
    sql`(SELECT json_group_array(client_id) FROM project_members WHERE project_id = projects.id)`.mapWith(
      (ids): number[] => JSON.parse(ids),
    ),
  isLate: sql`projects.status NOT IN ('completed', 'cancelled') AND EXISTS (
    SELECT 1 FROM milestones WHERE project_id = projects.id AND milestones.status <> 'completed' AND milestones.due_date < ${day})`.mapWith(
    Boolean,
  ),
});

const ITS_CLIENT = eq(clients.id, projects.clientId);
const NEWEST_FIRST = [desc(projects.createdAt), desc(projects.id)];

function readProjects(
  app: App,
  where: SQL | undefined,
  { order = NEWEST_FIRST, limit = Number.MAX_SAFE_INTEGER, offset = 0 } = {},
): ProjectRow[] {
  return app.db
    .select(columnsOn(today(app)))
    .from(projects)
    .leftJoin(clients, ITS_CLIENT)
    .where(where)
    .orderBy(...order)
    .limit(limit)
    .offset(offset)
    .all()
    .map(withAmount);
}

function whereProjects(app: App, filter: WithSelection<ProjectFilter>): SQL | undefined {
  const { title, description, serviceType } = projects;
  const { firstName, lastName, company } = clients;
  // A subquery, so that the condition needs no join. A search is split at spaces, so no word spans two fields.
  const client = sql`(SELECT concat_ws(' ', ${firstName}, ${lastName}, ${company}) FROM ${clients} WHERE ${ITS_CLIENT})`;
  return and(
    filter.status && eq(projects.status, filter.status),
    matchesWords(filter.search, [title, description, serviceType, client]),
    withinDays(app, projects.createdAt, filter),
    selected(projects.id, filter),
  );
}

export const matchingProjects: Matchable<ProjectFilter> = {
  table: projects,
  filter: projectFilter,
  where: whereProjects,
};

export function countProjects(app: App, _admin: Admin): { total: number; active: number } {
  const active = countRows(app, projects, inArray(projects.status, ACTIVE_STATUSES));
  return { total: countRows(app, projects), active };
}

export function listProjects(
  app: App,
  _admin: Admin,
  filter: ProjectFilter,
  page: PageRequest,
): Paged<ProjectRow> {
  const where = whereProjects(app, filter);
  return paginate(page, countRows(app, projects, where), (limit, offset) =>
    readProjects(app, where, { limit, offset }),
  );
}

/** Their own, and those that they are on as a colleague. */
export function listProjectsOf(app: App, admin: Admin, clientId: number): ProjectRow[] {
  return readProjects(app, visibleTo({ role: "preview", id: clientId, by: admin }));
}

export function getProject(app: App, _admin: Staff, id: number): Project {
  const where = eq(projects.id, id);
  return { ...found(readProjects(app, where)[0], "project"), milestones: readMilestones(app, where)(id) };
}

export function nameProjects(app: App, _admin: Admin, ids: number[]): string[] {
  requireRows(app, projects, ids);
  return readProjects(app, inArray(projects.id, ids)).map(({ title, clientName }) =>
    clientName ? `${title} (${clientName})` : title,
  );
}

/** What the form suggests as a project's service. Any other text will do too. */
export function listServiceTypes(app: App, _admin: Admin): string[] {
  const rows = app.db.select({ title: services.title }).from(services).orderBy(services.position).all();
  return rows.map(({ title }) => title);
}

export function exportProjects(app: App, _admin: Admin, filter: WithSelection<ProjectFilter>): CsvFile {
  const where = whereProjects(app, filter);
  return exportCsv<ProjectRow>(app, {
    name: "projects",
    columns: {
      id: (row) => row.id,
      title: (row) => row.title,
      description: (row) => row.description,
      client_name: (row) => row.clientName,
      service_type: (row) => row.serviceType,
      status: (row) => row.status,
      budget: (row) => row.budget,
      currency: (row) => row.currency,
      start_date: (row) => row.startDate,
      due_date: (row) => row.dueDate,
      progress: (row) => row.progress,
      created_at: (row) => row.createdAt,
    },
    batches: inCsvBatches(app, projects, where, (batch) =>
      readProjects(app, batch, { order: [desc(projects.id)] }),
    ),
  });
}
