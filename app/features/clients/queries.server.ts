import { and, desc, eq, getTableColumns, inArray, type SQL, sql } from "drizzle-orm";
import type { App } from "~/platform/app.server";
import { countRows, requireRows } from "~/platform/database/rows.server";
import type { Admin, Staff } from "~/platform/identity";
import { type CsvFile, exportCsv, inCsvBatches } from "~/platform/lists/csv.server";
import { matchesWords, selected, type WithSelection, withinDays } from "~/platform/lists/filters.server";
import { type Paged, type PageRequest, paginate } from "~/platform/lists/paging";
import type { Matchable } from "~/platform/lists/selection.server";
import { found } from "~/platform/refusal";
import { fullName } from "~/platform/text/words";
import { clients } from "~db/schema";
import { type ClientFilter, clientFilter } from "./schema";

/** A client as admins see one. `Client` is a client who has signed in. */
export type ClientRecord = Omit<typeof clients.$inferSelect, "passwordHash"> & {
  username: string;
  hasPassword: boolean;
  projectCount: number;
};

const { passwordHash, ...storedColumns } = getTableColumns(clients);

const COLUMNS = {
  ...storedColumns,
  username: sql<string>`substr(${clients.email}, 1, instr(${clients.email}, '@') - 1)`,
  hasPassword: sql`${passwordHash} IS NOT NULL`.mapWith(Boolean),
  projectCount: sql<number>`(SELECT count(*) FROM projects WHERE projects.client_id = clients.id)
    + (SELECT count(*) FROM project_members WHERE project_members.client_id = clients.id)`,
};

function whereClients(app: App, filter: WithSelection<ClientFilter>): SQL | undefined {
  const { firstName, lastName, email, company } = clients;
  return and(
    filter.status && eq(clients.status, filter.status),
    matchesWords(filter.search, [firstName, lastName, email, company, sql`'@' || ${COLUMNS.username}`]),
    withinDays(app, clients.createdAt, filter),
    selected(clients.id, filter),
  );
}

export const matchingClients: Matchable<ClientFilter> = {
  table: clients,
  filter: clientFilter,
  where: whereClients,
};

export function countClients(app: App, _admin: Admin): { total: number; active: number } {
  return { total: countRows(app, clients), active: countRows(app, clients, eq(clients.status, "active")) };
}

export function listClients(
  app: App,
  _admin: Admin,
  filter: ClientFilter,
  page: PageRequest,
): Paged<ClientRecord> {
  const where = whereClients(app, filter);
  return paginate(page, countRows(app, clients, where), (limit, offset) =>
    app.db
      .select(COLUMNS)
      .from(clients)
      .where(where)
      .orderBy(desc(clients.createdAt), desc(clients.id))
      .limit(limit)
      .offset(offset)
      .all(),
  );
}

export function getClient(app: App, _admin: Staff, id: number): ClientRecord {
  return found(app.db.select(COLUMNS).from(clients).where(eq(clients.id, id)).get(), "client");
}

export function findClientByEmail(app: App, _admin: Staff, email: string): ClientRecord | undefined {
  return app.db.select(COLUMNS).from(clients).where(eq(clients.email, email)).get();
}

function labelledClients(app: App, where?: SQL): { value: string; label: string }[] {
  const { id, firstName, lastName, email } = clients;
  return app.db
    .select({ id, firstName, lastName, email })
    .from(clients)
    .where(where)
    .orderBy(sql`${firstName} COLLATE NOCASE`, sql`${lastName} COLLATE NOCASE`)
    .all()
    .map((client) => ({ value: String(client.id), label: `${fullName(client)} (${client.email})` }));
}

/** Every client, for a menu. */
export function listClientOptions(app: App, _admin: Admin): { value: string; label: string }[] {
  return labelledClients(app);
}

export function nameClients(app: App, _admin: Admin, ids: number[]): string[] {
  requireRows(app, clients, ids);
  return labelledClients(app, inArray(clients.id, ids)).map(({ label }) => label);
}

export function exportClients(app: App, _admin: Admin, filter: WithSelection<ClientFilter>): CsvFile {
  const where = whereClients(app, filter);
  return exportCsv<ClientRecord>(app, {
    name: "clients",
    columns: {
      id: (row) => row.id,
      full_name: fullName,
      first_name: (row) => row.firstName,
      last_name: (row) => row.lastName,
      username: (row) => row.username,
      email: (row) => row.email,
      company: (row) => row.company,
      status: (row) => row.status,
      project_count: (row) => row.projectCount,
      created_at: (row) => row.createdAt,
    },
    batches: inCsvBatches(app, clients, where, (batch) =>
      app.db.select(COLUMNS).from(clients).where(batch).orderBy(desc(clients.id)).all(),
    ),
  });
}
