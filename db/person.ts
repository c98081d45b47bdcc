import { and, eq, not, or, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import {
  admins,
  clients,
  inquiries,
  outbox,
  projectMembers,
  projectReferences,
  projectRequests,
  projects,
  projectUpdates,
  proofs,
  sessions,
} from "./schema";

// Which rows are a person's, where that takes more than comparing an address.

type Where = SQL | undefined;

const within = (column: SQLiteColumn, source: SQLiteColumn, where: Where): SQL =>
  sql`${column} IN (SELECT ${source} FROM ${source.table} WHERE ${where})`;

const ofClient = (column: SQLiteColumn, email: string): SQL =>
  within(column, clients.id, eq(clients.email, email));

/** A client may have written from an earlier address, or had someone write for them. */
export function inquiriesOf(email: string): Where {
  // Without the UNION and the NOT NULL, SQLite would read every inquiry in the trash.
  const ids = (where: SQL): SQL => sql`SELECT ${inquiries.id} FROM ${inquiries} WHERE ${where}`;
  const asClient = sql`${inquiries.clientId} NOT NULL AND ${ofClient(inquiries.clientId, email)}`;
  return sql`${inquiries.id} IN (${ids(eq(inquiries.email, email))} UNION ${ids(asClient)})`;
}

/** A project outlives a deleted client, and stays theirs. */
export function projectsOf(email: string): Where {
  return or(ofClient(projects.clientId, email), eq(projects.formerClientEmail, email));
}

export function membershipsOf(email: string): SQL {
  return ofClient(projectMembers.clientId, email);
}

/** The projects that someone else is on too. */
export function sharedProjects(email: string): SQL {
  return within(projects.id, projectMembers.projectId, not(membershipsOf(email)));
}

export type Authored = Record<"authorClientId" | "authorEmail" | "fromClient", SQLiteColumn>;

/** What a client wrote stays theirs when their address changes, and when their account is deleted. */
export function writtenBy(table: Authored, email: string): Where {
  return or(
    ofClient(table.authorClientId, email),
    and(eq(table.fromClient, true), eq(table.authorEmail, email)),
  );
}

export function quotesOf(email: string): Where {
  const approved = within(proofs.referenceId, projectReferences.id, writtenBy(projectReferences, email));
  return or(eq(proofs.email, email), approved);
}

export function mailOf(email: string): Where {
  const aboutInquiry = and(
    eq(outbox.aboutTable, "inquiries"),
    within(outbox.aboutId, inquiries.id, inquiriesOf(email)),
  );
  const aboutWriting = Object.entries({
    project_updates: projectUpdates,
    project_requests: projectRequests,
    project_references: projectReferences,
  }).map(([name, table]) =>
    and(
      eq(outbox.aboutTable, name),
      eq(outbox.toTable, "admins"),
      within(outbox.aboutId, table.id, writtenBy(table, email)),
    ),
  );
  return or(eq(outbox.personEmail, email), aboutInquiry, ...aboutWriting);
}

export function sessionsOf(email: string): Where {
  return or(ofClient(sessions.clientId, email), within(sessions.adminId, admins.id, eq(admins.email, email)));
}
