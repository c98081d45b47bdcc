import * as z from "zod";
import { cleanAhead } from "~/features/articles/cleaning.server";
import { addLead, updateLead } from "~/features/inquiries/leads.server";
import { amountOf, getInquiry, type Inquiry } from "~/features/inquiries/queries.server";
import { leadChanges, leadInput, noteInput, replyInput } from "~/features/inquiries/schema";
import { addNote, sendReply } from "~/features/inquiries/timeline.server";
import { listProposals } from "~/features/proposals/queries.server";
import { PROPOSAL_LIMITS, proposalInput } from "~/features/proposals/schema";
import { readPdf, sendProposal } from "~/features/proposals/sending.server";
import { listSources } from "~/features/sources/queries.server";
import { sourceFilter } from "~/features/sources/schema";
import { TODAY_KINDS, type TodayKind } from "~/features/today/kinds";
import { readToday } from "~/features/today/queries.server";
import { adminCall } from "~/http/api/call.server";
import { day, integer, moment, record, text } from "~/http/api/records";
import { readSettings } from "~/platform/settings.server";
import { INQUIRY_STATUSES, OUTCOMES, PROPOSAL_STATUSES } from "~db/schema/statuses";

export const inquiry = z.preprocess(
  (row: Inquiry) => ({ ...row, value: amountOf(row), source: { ...row, name: row.source } }),
  record("Inquiry", {
    id: integer,
    first_name: text,
    last_name: text,
    company: text,
    email: text,
    phone: text,
    service_interest: text,
    message: text,
    status: z.enum(INQUIRY_STATUSES),
    spam: z.boolean(),
    notes: text,
    client_id: integer.nullable(),
    project_id: integer.nullable(),
    created_at: moment,
    owner_id: integer.nullable(),
    value: z.number().nullable(),
    currency: text.nullable(),
    next_step: text,
    next_step_date: day.nullable(),
    outcome: z.enum(OUTCOMES).nullable(),
    lost_reason: text,
    heard_from: text,
    source: record("Origin", { name: text, campaign: text, landing_page: text }),
  }),
) as z.ZodType<unknown, Inquiry>;

const WRITTEN = { id: integer, body: text, author: text, created_at: moment };

const PROPOSAL = {
  id: integer,
  status: z.enum(PROPOSAL_STATUSES),
  title: text,
  amount: z.number(),
  currency: text,
  valid_until: day,
  created_at: moment,
  decided_at: moment.nullable(),
  accepted_by: text,
  hash: text
    .nullable()
    .describe("The SHA-256 of the record of what was accepted, which is among the project's files"),
  decline_reason: text,
};

const todayItem = record("TodayItem", {
  kind: z.enum(Object.keys(TODAY_KINDS) as TodayKind[]),
  title: text,
  due_date: day,
  url: text,
});

const source = record("Source", {
  name: text,
  visits: integer,
  leads: integer,
  won: integer,
  won_value: z.number().describe("In the site's currency"),
  other_currencies: z.array(z.object({ amount: z.number(), currency: text })),
});

const MOST_OF_A_KIND = 100;

export const leadCalls = [
  adminCall("POST /contact/admin", "Add a lead, with an address or a phone number", {
    input: leadInput,
    returns: inquiry,
    creates: true,
    handle: ({ app, admin, input }) => addLead(app, admin, input),
  }),
  adminCall("PUT /contact/admin/{id}", "Change the fields sent. Won is completed, and lost is archived", {
    input: leadChanges.omit({ revision: true }),
    returns: inquiry,
    handle: ({ app, admin, id, input }) => updateLead(app, admin, id, input),
  }),
  adminCall("POST /contact/admin/{id}/notes", "Add a dated and signed note", {
    input: noteInput,
    returns: record("Note", WRITTEN),
    creates: true,
    handle: ({ app, admin, id, input }) => addNote(app, admin, id, input.body),
  }),
  adminCall("POST /contact/admin/{id}/reply", "Mail a reply, which marks a new lead contacted", {
    input: replyInput,
    returns: record("Reply", WRITTEN),
    creates: true,
    handle: ({ app, admin, id, input }) => sendReply(app, admin, id, input),
  }),
  adminCall("POST /contact/admin/{id}/proposals", "Mail a proposal, which withdraws the one before", {
    input: proposalInput,
    limits: PROPOSAL_LIMITS,
    returns: record("SentProposal", { ...PROPOSAL, url: text }),
    creates: true,
    async handle({ app, admin, id, input, uploads }) {
      await cleanAhead(app, input.content);
      return sendProposal(app, admin, id, input, await readPdf(uploads.file));
    },
  }),
  adminCall("GET /contact/admin/{id}/proposals", "List a lead's proposals, newest first", {
    returns: z.array(record("Proposal", PROPOSAL)),
    handle: ({ app, admin, id }) => listProposals(app, admin, [getInquiry(app, admin, id).id]),
  }),
  adminCall("GET /admin/today", `List what needs someone today, up to ${MOST_OF_A_KIND} of each kind`, {
    returns: record("Today", { items: z.array(todayItem) }),
    handle: ({ app, admin }) => ({
      items: readToday(app, admin, MOST_OF_A_KIND).flatMap(({ items }) => items),
    }),
  }),
  adminCall("GET /admin/sources", "Count visits, leads and wins, on the day that the lead arrived", {
    input: sourceFilter,
    returns: record("Sources", { currency: text, sources: z.array(source) }),
    handle: ({ app, admin, input }) => ({
      currency: readSettings(app).currency,
      sources: listSources(app, admin, input),
    }),
  }),
];
