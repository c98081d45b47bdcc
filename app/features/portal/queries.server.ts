import { and, desc, eq, inArray, ne, type SQL, sql } from "drizzle-orm";
import { getClient } from "~/features/clients/queries.server";
import { moneyVisibleTo, type Preview, projectFor, visibleTo } from "~/features/projects/access.server";
import { openFile, type ProjectFile, readFiles } from "~/features/projects/files.server";
import {
  type Milestone,
  OVERVIEW_COLUMNS,
  type ProjectOverview,
  readMilestones,
  withAmount,
} from "~/features/projects/overview.server";
import { type Payment, readPayments, readPaymentsOf } from "~/features/projects/payments.server";
import { peopleOf, responsibleFor } from "~/features/projects/people.server";
import { type ProjectUpdate, readUpdates } from "~/features/projects/updates.server";
import {
  findSharedReference,
  type ProjectReference,
  projectsAwaitingReference,
} from "~/features/references/queries.server";
import { type ProjectRequest, readRequests, readRequestsOf } from "~/features/requests/queries.server";
import type { App } from "~/platform/app.server";
import type { Download } from "~/platform/data-folder/private-files.server";
import type { Admin, Client } from "~/platform/identity";
import type { Paged } from "~/platform/lists/paging";
import { found } from "~/platform/refusal";
import { fullName } from "~/platform/text/words";
import { clients, projectRequests, projects } from "~db/schema";

/** Whose portal to read. Every query here starts from this client. */
export type Viewer = Client | Preview;

export type PortalProfile = Pick<
  typeof clients.$inferSelect,
  "id" | "firstName" | "lastName" | "email" | "company"
>;

export type PortalProject = ProjectOverview & { milestones: Milestone[] };

export type PortalProjectPage = PortalProject & {
  updates: Paged<ProjectUpdate>;
  files: ProjectFile[];
  requests: ProjectRequest[];
  payments: Payment[];
  reference?: Pick<ProjectReference, "status" | "published">;
  /** The names of all who are on it from the client's side. */
  people: string[];
  contact?: { name: string; email: string };
  canWrite: boolean;
};

/** What the client has yet to do. */
export type Waiting = { requests: ProjectRequest[]; payments: Payment[]; referencesOf: number[] };

export function previewAs(app: App, admin: Admin, clientId: number): Viewer {
  return { role: "preview", id: getClient(app, admin, clientId).id, by: admin };
}

export function getPortalProfile(app: App, viewer: Viewer): PortalProfile {
  const { id, firstName, lastName, email, company } = clients;
  return found(
    app.db.select({ id, firstName, lastName, email, company }).from(clients).where(eq(id, viewer.id)).get(),
    "client",
  );
}

function readOwnProjects(app: App, viewer: Viewer, which?: SQL): PortalProject[] {
  const where = and(visibleTo(viewer), which);
  const milestonesOf = readMilestones(app, where);
  return app.db
    .select({
      ...OVERVIEW_COLUMNS,
      budget: sql<number | null>`iif(${moneyVisibleTo(viewer)}, ${projects.budget}, NULL)`,
    })
    .from(projects)
    .where(where)
    .orderBy(
      inArray(projects.status, ["completed", "cancelled"]),
      desc(projects.createdAt),
      desc(projects.id),
    )
    .all()
    .map((project) => ({ ...withAmount(project), milestones: milestonesOf(project.id) }));
}

/** Open projects first, and within those the newest. */
export function listPortalProjects(app: App, viewer: Viewer): PortalProject[] {
  return readOwnProjects(app, viewer);
}

export function getPortalProject(
  app: App,
  viewer: Viewer,
  id: number,
  query: { page?: string } = {},
): PortalProjectPage {
  const project = projectFor(app, viewer, id);
  const [contact, reference] = [responsibleFor(app, project), findSharedReference(app, project)];
  return {
    ...found(readOwnProjects(app, viewer, eq(projects.id, id))[0], "project"),
    updates: readUpdates(app, project, query),
    files: readFiles(app, project),
    requests: readRequests(app, project),
    payments: readPaymentsOf(app, viewer, project),
    reference: reference && { status: reference.status, published: reference.published },
    people: peopleOf(app, project).map(fullName),
    contact: contact && { name: contact.name, email: contact.email },
    canWrite: project.clientCanWrite,
  };
}

/** In one project, or in all. A cancelled one waits for nothing. */
export function readWaiting(app: App, viewer: Viewer, projectId?: number): Waiting {
  const which = and(
    ne(projects.status, "cancelled"),
    projectId === undefined ? undefined : eq(projects.id, projectId),
  );
  return {
    requests: readRequestsOf(app, viewer, and(which, eq(projectRequests.status, "open"))),
    payments: readPayments(app, viewer, which).filter((payment) => payment.owed),
    referencesOf: projectsAwaitingReference(app, viewer, which),
  };
}

export async function openPortalFile(
  app: App,
  viewer: Viewer,
  projectId: number,
  fileId: number,
): Promise<Download> {
  return openFile(app, projectFor(app, viewer, projectId), fileId);
}
