import { and, desc, eq, gt, inArray, isNotNull, isNull, lt, lte, ne, type SQL, sql } from "drizzle-orm";
import { listOwners } from "~/features/inquiries/queries.server";
import { whereOwed } from "~/features/projects/payments.server";
import { ACTIVE_STATUSES } from "~/features/projects/queries.server";
import type { App } from "~/platform/app.server";
import { readSettings, today } from "~/platform/settings.server";
import { formatMoney, fromMinorUnits } from "~/platform/text/money";
import { dayOf } from "~/platform/time/days";
import { milestones, projectFiles, projectRequests, projects } from "~db/schema";
import type { TodayItem, TodayReader } from "./kinds";

const PROJECT = { id: projects.id, project: projects.title, ownerId: projects.ownerId };

type Row = { id: number; project: string; ownerId: number | null; what?: string; dueDate: string | null };

function aboutProjects(app: App, rows: Row[]): Omit<TodayItem, "kind">[] {
  const owners = listOwners(app);
  return rows.map(({ id, project, ownerId, what, dueDate }) => ({
    title: what ? `${project}: ${what}` : project,
    dueDate: dueDate ?? "",
    owner: owners.get(ownerId ?? 0),
    url: `/admin/projects/${id}`,
  }));
}

const isReal = (withSample: boolean): SQL | undefined =>
  withSample ? undefined : eq(projects.sample, false);

const milestone: TodayReader = (app, limit, withSample) => {
  const isLate = and(sql`${milestones.status} <> 'completed'`, lt(milestones.dueDate, today(app)));
  const isActive = inArray(projects.status, ACTIVE_STATUSES);
  const rows = app.db
    .select({ ...PROJECT, what: milestones.title, dueDate: milestones.dueDate })
    .from(milestones)
    .crossJoin(projects)
    .where(and(isLate, eq(projects.id, milestones.projectId), isActive, isReal(withSample)))
    .orderBy(desc(milestones.dueDate))
    .limit(limit)
    .all();
  return aboutProjects(app, rows);
};

const answer: TodayReader = (app, limit, withSample) => {
  const { timeZone } = readSettings(app);
  const rows = app.db
    .select({ ...PROJECT, since: projects.unreadSince })
    .from(projects)
    .where(and(isNotNull(projects.unreadSince), isReal(withSample)))
    .orderBy(desc(projects.unreadSince))
    .limit(limit)
    .all();
  return aboutProjects(
    app,
    rows.map((row) => ({ ...row, dueDate: row.since && dayOf(row.since, timeZone) })),
  );
};

const request: TodayReader = (app, limit, withSample) => {
  const { projectId, title, status, dueDate } = projectRequests;
  const isOverdue = and(sql`${status} = 'open'`, lt(dueDate, today(app)));
  const rows = app.db
    .select({ ...PROJECT, what: title, dueDate })
    .from(projectRequests)
    .crossJoin(projects)
    .where(and(isOverdue, eq(projects.id, projectId), ne(projects.status, "cancelled"), isReal(withSample)))
    .orderBy(desc(dueDate))
    .limit(limit)
    .all();
  return aboutProjects(app, rows);
};

/** Those whose day has come, and then the others that have been invoiced. An invoice without a due date counts from its upload. */
const invoice: TodayReader = (app, limit, withSample) => {
  const { id, projectId, title, amount, paymentDue } = milestones;
  const { locale, timeZone } = readSettings(app);
  const owed = (when: SQL | undefined) =>
    app.db
      .select({
        ...PROJECT,
        title,
        amount,
        currency: projects.currency,
        paymentDue,
        invoicedAt: projectFiles.createdAt,
      })
      .from(milestones)
      .crossJoin(projects)
      .leftJoin(projectFiles, eq(projectFiles.milestoneId, id))
      .where(and(isNotNull(amount), whereOwed(app), eq(projects.id, projectId), when, isReal(withSample)))
      .orderBy(paymentDue)
      .limit(limit)
      .all();
  const rows = [lte(paymentDue, today(app)), isNull(paymentDue), gt(paymentDue, today(app))]
    .flatMap(owed)
    .slice(0, limit);
  return aboutProjects(
    app,
    rows.map(({ title, amount, currency, paymentDue, invoicedAt, ...row }) => ({
      ...row,
      what: `${title}, ${formatMoney(fromMinorUnits(amount ?? 0, currency), { locale, currency })}`,
      dueDate: paymentDue ?? (invoicedAt && dayOf(invoicedAt, timeZone)),
    })),
  );
};

export const PROJECT_READERS = { milestone, answer, request, invoice };
