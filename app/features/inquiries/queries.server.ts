import { and, desc, eq, inArray, ne, type SQL, sql } from "drizzle-orm";
import type { App } from "~/platform/app.server";
import { countRows, readTally, requireRows } from "~/platform/database/rows.server";
import type { Admin, Staff } from "~/platform/identity";
import { type CsvFile, exportCsv, inCsvBatches } from "~/platform/lists/csv.server";
import {
  matchesWords,
  narrows,
  selected,
  type WithSelection,
  withinDays,
} from "~/platform/lists/filters.server";
import { type Paged, type PageRequest, paginate } from "~/platform/lists/paging";
import { scanning } from "~/platform/lists/scan.server";
import type { Matchable } from "~/platform/lists/selection.server";
import { found } from "~/platform/refusal";
import { readSettings } from "~/platform/settings.server";
import { fromMinorUnits } from "~/platform/text/money";
import { fullName } from "~/platform/text/words";
import { localMomentOf } from "~/platform/time/local-moment";
import { admins, inquiries, inquiryNotes, services } from "~db/schema";
import { INQUIRY_STATUSES } from "~db/schema/statuses";
import { type InquiryFilter, inquiryFilter } from "./schema";
import { inView } from "./views.server";

export type Inquiry = typeof inquiries.$inferSelect;

const DATED_NOTES = sql`(SELECT group_concat(body, ' ') FROM ${inquiryNotes} WHERE inquiry_id = inquiries.id)`;

function whereInquiries(app: App, filter: WithSelection<InquiryFilter>): SQL | undefined {
  const { firstName, lastName, email, company, phone, message, notes } = inquiries;
  return and(
    eq(inquiries.spam, filter.status === "spam"),
    filter.status && filter.status !== "spam" ? eq(inquiries.status, filter.status) : undefined,
    filter.serviceInterest ? eq(inquiries.serviceInterest, filter.serviceInterest) : undefined,
    filter.view && inView(app, filter.view),
    filter.ownerId ? eq(inquiries.ownerId, filter.ownerId) : undefined,
    matchesWords(filter.search, [firstName, lastName, email, company, phone, message, notes, DATED_NOTES]),
    withinDays(app, inquiries.createdAt, filter),
    selected(inquiries.id, filter),
  );
}

export const matchingInquiries: Matchable<InquiryFilter> = {
  table: inquiries,
  filter: inquiryFilter,
  where: whereInquiries,
};

/** Spam counts only as spam. */
export function countInquiries(app: App, _admin: Admin): { total: number; unanswered: number; spam: number } {
  const tally = readTally(app, "inquiries");
  return { total: tally(...INQUIRY_STATUSES), unanswered: tally("new"), spam: tally("spam") };
}

export function listInquiries(
  app: App,
  _admin: Admin,
  filter: InquiryFilter,
  page: PageRequest,
): Paged<Inquiry> {
  const where = whereInquiries(app, filter);
  const { status, ...rest } = filter;
  const total = narrows(rest)
    ? countRows(app, inquiries, where)
    : readTally(app, "inquiries")(...(status ? [status] : INQUIRY_STATUSES));
  return paginate(page, total, (limit, offset) =>
    app.db
      .select()
      .from(inquiries)
      .where(where)
      .orderBy(desc(inquiries.createdAt), desc(inquiries.id))
      .limit(limit)
      .offset(offset)
      .all(),
  );
}

export const scanInquiries = scanning(matchingInquiries, listInquiries, inquiries.createdAt);

export function getInquiry(app: App, _admin: Staff, id: number): Inquiry {
  return found(app.db.select().from(inquiries).where(eq(inquiries.id, id)).get(), "inquiry");
}

export function nameInquiries(app: App, _admin: Admin, ids: number[]): string[] {
  requireRows(app, inquiries, ids);
  const rows = app.db.select().from(inquiries).where(inArray(inquiries.id, ids)).all();
  return rows.map((inquiry) => `${fullName(inquiry)} (${inquiry.email || inquiry.phone})`);
}

/** A lead's value in dollars, euros or yen. */
export function amountOf({ value, currency }: Inquiry): number | null {
  return value === null || currency === null ? null : fromMinorUnits(value, currency);
}

/** Those who can own a lead, by id. */
export function listOwners(app: App): Map<number, string> {
  const rows = app.db.select().from(admins).orderBy(admins.id).all();
  return new Map(rows.map(({ id, name, email }) => [id, name || email]));
}

/** The same as a select offers them. */
export function ownerOptions(app: App): { value: string; label: string }[] {
  return [...listOwners(app)].map(([id, label]) => ({ value: String(id), label }));
}

const MOST_OTHERS = 10;

/** The newest of those from the same address. */
export function listOtherInquiries(app: App, _admin: Admin, { id, email }: Inquiry): Inquiry[] {
  if (!email) return [];
  return app.db
    .select()
    .from(inquiries)
    .where(and(eq(inquiries.email, email), ne(inquiries.id, id)))
    .orderBy(desc(inquiries.id))
    .limit(MOST_OTHERS)
    .all();
}

/** The title of the service with that key. Any other text stands as it was sent. */
export function serviceLabel(app: App, interest: string): string {
  return (
    app.db.select({ title: services.title }).from(services).where(eq(services.key, interest)).get()?.title ??
    interest
  );
}

/** Visitors can send any text, so the filter's menu needs an end. */
const MOST_INTERESTS = 200;

/** The services, then every other value that an inquiry holds. */
export function listServiceInterests(app: App, _admin: Admin): { value: string; label: string }[] {
  const offered = app.db
    .select({ value: services.key, label: services.title })
    .from(services)
    .orderBy(services.position)
    .all();
  // Hops through the index from one value to the next, where DISTINCT would read every row.
  const stored = app.db.all<{ value: string }>(sql`
    WITH RECURSIVE interest(value) AS (
      SELECT min(service_interest) FROM inquiries WHERE service_interest > ''
      UNION ALL
      SELECT (SELECT min(service_interest) FROM inquiries WHERE service_interest > interest.value) FROM interest WHERE value IS NOT NULL
      LIMIT ${MOST_INTERESTS}
    )
    SELECT value FROM interest WHERE value IS NOT NULL`);
  const others = stored.filter(({ value }) => !offered.some((service) => service.value === value));
  return [...offered, ...others.map(({ value }) => ({ value, label: value }))];
}

export function exportInquiries(app: App, _admin: Admin, filter: WithSelection<InquiryFilter>): CsvFile {
  const where = whereInquiries(app, filter);
  const [owners, { timeZone }] = [listOwners(app), readSettings(app)];
  const titles = new Map(
    app.db
      .select()
      .from(services)
      .all()
      .map(({ key, title }) => [key, title]),
  );
  return exportCsv<Inquiry>(app, {
    name: "contact_inquiries",
    columns: {
      id: (row) => row.id,
      first_name: (row) => row.firstName,
      last_name: (row) => row.lastName,
      email: (row) => row.email,
      phone: (row) => row.phone,
      company: (row) => row.company,
      service_interest: (row) => row.serviceInterest,
      message: (row) => row.message,
      status: (row) => (row.spam ? "spam" : row.status),
      created_at: (row) => row.createdAt,
      service_name: (row) => titles.get(row.serviceInterest) ?? row.serviceInterest,
      // With a space, spreadsheets read it as a date.
      local_time: (row) => localMomentOf(row.createdAt, timeZone).replace("T", " "),
      owner: (row) => owners.get(row.ownerId ?? 0) ?? null,
      value: amountOf,
      outcome: (row) => row.outcome,
      source: (row) => row.source,
      currency: (row) => row.currency,
    },
    batches: inCsvBatches(app, inquiries, where, (batch) =>
      app.db.select().from(inquiries).where(batch).orderBy(desc(inquiries.id)).all(),
    ),
  });
}
