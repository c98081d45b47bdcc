import { and, desc, eq, isNull, type SQL, sql } from "drizzle-orm";
import type { App } from "~/platform/app.server";
import { actorName, type Table } from "~/platform/database/events.server";
import { countRows, readTally } from "~/platform/database/rows.server";
import { findInTrash } from "~/platform/database/trash.server";
import type { Admin } from "~/platform/identity";
import {
  matchesWords,
  narrows,
  selected,
  type WithSelection,
  withinDays,
} from "~/platform/lists/filters.server";
import { type Paged, type PageRequest, paginate } from "~/platform/lists/paging";
import { scanning } from "~/platform/lists/scan.server";
import { admins, events } from "~db/schema";
import { ACTOR_ROLES } from "~db/schema/statuses";
import { DECLARED, declarationOf, TABLES, type TableName } from "~db/tables";
import type { ActivityFilter } from "./schema";

type StoredEvent = typeof events.$inferSelect;

/** Reads "actor action subject". `record` is there while the subject still exists. */
export type Activity = Pick<StoredEvent, "id" | "createdAt" | "action"> & {
  actor: string;
  subject: string;
  record?: { table: TableName; id: number };
};

/** The kind of what is done to the site as a whole. */
const SITE = "site";

/** A person's record is named as it is now, since the log itself keeps only its id. */
function subjectOf(
  app: App,
  { subjectTable, subjectId: id, subjectTitle }: StoredEvent,
): Pick<Activity, "subject" | "record"> {
  const declared = DECLARED.find(({ sqlName }) => sqlName === subjectTable);
  if (!declared || id === null) return { subject: "" };
  const { name, table, one, title } = declared;
  const live = app.db
    .select({ title: sql<string>`${title ?? ""}` })
    .from(table)
    .where(eq((table as Table).id, id))
    .get();
  const known = subjectTitle || (live ?? findInTrash(app, table as Table, id))?.title;
  return { subject: known ? `${one} “${known}”` : `${one} no. ${id}`, record: live && { table: name, id } };
}

function readEvents(app: App, where: SQL | undefined, limit: number, offset = 0): Activity[] {
  const rows = app.db
    .select()
    .from(events)
    .where(where)
    .orderBy(desc(events.id))
    .limit(limit)
    .offset(offset)
    .all();
  return rows.map((event) => {
    const { id, createdAt, action } = event;
    return { id, createdAt, action, actor: actorName(event), ...subjectOf(app, event) };
  });
}

function whereEvents(app: App, filter: WithSelection<ActivityFilter>): SQL | undefined {
  const { actor, kind, record, search } = filter;
  const role = ACTOR_ROLES.find((one) => one === actor);
  return and(
    role ? eq(events.actorRole, role) : actor ? eq(events.actorEmail, actor) : undefined,
    kind === SITE ? isNull(events.subjectTable) : kind ? eq(events.subjectTable, kind) : undefined,
    kind && record ? eq(events.subjectId, record) : undefined,
    matchesWords(search, [events.actorName, events.action, events.subjectTitle]),
    withinDays(app, events.createdAt, filter),
    selected(events.id, filter),
  );
}

const KINDS = [SITE, ...DECLARED.map(({ sqlName }) => sqlName)];

export function listActivity(
  app: App,
  _admin: Admin,
  filter: ActivityFilter,
  page: PageRequest,
): Paged<Activity> {
  const where = whereEvents(app, filter);
  const { kind, ...rest } = filter;
  const total = narrows(rest)
    ? countRows(app, events, where)
    : readTally(app, "events")(...(kind ? [kind] : KINDS));
  return paginate(page, total, (limit, offset) => readEvents(app, where, limit, offset));
}

export const scanActivity = scanning({ table: events, where: whereEvents }, listActivity);

type Choice = { value: string; label: string };

/** What the log can be narrowed to: its admins, and the kinds that it has events of. */
export function activityChoices(app: App, _admin: Admin): { admins: Choice[]; kinds: Choice[] } {
  const tally = readTally(app, "events");
  return {
    admins: app.db
      .select()
      .from(admins)
      .all()
      .map(({ email, name }) => ({ value: email, label: name || email })),
    kinds: DECLARED.filter(({ sqlName }) => tally(sqlName) > 0).map(({ sqlName, one, many = `${one}s` }) => ({
      value: sqlName,
      label: many,
    })),
  };
}

/** The newest events of one record, and the log's filter for all of them if there are more. */
export type History = { events: Activity[]; more?: { kind: string; record: string } };

const HISTORY_SHOWN = 8;

export function historyOf(
  app: App,
  _admin: Admin,
  name: TableName,
  id: number,
  most = HISTORY_SHOWN,
): History {
  const kind = declarationOf(TABLES[name].table).sqlName;
  const newest = readEvents(app, whereEvents(app, { kind, record: id }), most + 1);
  const more = newest.length > most ? { kind, record: String(id) } : undefined;
  return { events: newest.slice(0, most), more };
}
