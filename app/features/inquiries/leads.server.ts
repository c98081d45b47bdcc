import { and, eq } from "drizzle-orm";
import { BY_HAND } from "~/features/sources/arrival";
import { type App, transaction } from "~/platform/app.server";
import { fingerprint } from "~/platform/database/fingerprint.server";
import { countRows, requireChosen, requireRevision, updateRows } from "~/platform/database/rows.server";
import type { Admin } from "~/platform/identity";
import { optionalAmountToStore } from "~/platform/input/amounts";
import { dropUnsentMail } from "~/platform/mail/outbox.server";
import { Refusal } from "~/platform/refusal";
import { endLinksGivenOut } from "~/platform/security/private-links.server";
import { readSettings } from "~/platform/settings.server";
import { typedAmount } from "~/platform/text/money";
import { admins, inquiries, inquiryReplies, proposals } from "~db/schema";
import { insertInquiry, setInquiryStatus } from "./mutations.server";
import { amountOf, getInquiry, type Inquiry } from "./queries.server";
import { type LeadChanges, type LeadInput, leadInput } from "./schema";
import { addNote } from "./timeline.server";
import { isOpenProposal } from "./views.server";

// A lead is an inquiry as the firm works on it.

function requireWayToReach({ email, phone }: Pick<LeadInput, "email" | "phone">): void {
  if (!email && !phone)
    throw new Refusal("invalid", "Enter an email address or a phone number", { field: "email" });
}

/** A lead keeps the currency that its value was given in. */
function valueToStore(app: App, sent: LeadInput["value"], kept?: string | null): Partial<Inquiry> {
  if (sent === undefined) return {};
  const settings = readSettings(app);
  const currency = kept ?? settings.currency;
  const value = optionalAmountToStore("value", sent, { locale: settings.locale, currency });
  return { value, currency: value === null ? null : currency };
}

export function addLead(app: App, admin: Admin, { value, currency, ...input }: LeadInput): Inquiry {
  const { lastName = "", email = "", message = "" } = input;
  return transaction(app, () => {
    requireWayToReach(input);
    requireChosen(app, admins, input.ownerId, "ownerId");
    const values = {
      ...input,
      lastName,
      email,
      message,
      ...valueToStore(app, value, currency),
      source: BY_HAND,
    };
    return insertInquiry(app, admin, values, "added");
  });
}

/** A lead as its form has it. The revision leaves out the notes, which have a form of their own. */
export function asLeadInput(app: App, inquiry: Inquiry): LeadInput & { revision: number } {
  const [amount, { locale }] = [amountOf(inquiry), readSettings(app)];
  const values = {
    ...(Object.fromEntries(leadInput.keyof().options.map((name) => [name, inquiry[name]])) as LeadInput),
    currency: undefined,
    value: amount === null ? null : typedAmount(amount, { locale, currency: inquiry.currency ?? "" }),
  };
  return { ...values, revision: fingerprint(app, values) };
}

const LABELS: Partial<Record<keyof Inquiry, string>> = {
  ownerId: "owner",
  value: "value",
  nextStep: "next step",
  nextStepDate: "next step",
  lostReason: "reason",
};

function saveChanges(app: App, admin: Admin, stored: Inquiry, values: Partial<Inquiry>): void {
  const changed = (Object.keys(values) as (keyof Inquiry)[]).filter(
    (name) => name !== "currency" && values[name] !== undefined && values[name] !== stored[name],
  );
  if (changed.length === 0) return;
  const what = new Intl.ListFormat("en").format(new Set(changed.map((name) => LABELS[name] ?? "details")));
  updateRows(app, admin, inquiries, [stored.id], { ...values, sample: false }, `changed the ${what} of`);
}

function proposalOut(app: App, inquiryId: number): typeof proposals.$inferSelect | undefined {
  return app.db
    .select()
    .from(proposals)
    .where(and(eq(proposals.inquiryId, inquiryId), isOpenProposal(app)))
    .get();
}

/** Withdraws the proposal that is out, if one is, and returns its title. */
export function withdrawOpenProposal(app: App, admin: Admin, inquiryId: number): string | undefined {
  const out = proposalOut(app, inquiryId);
  if (!out) return undefined;
  updateRows(
    app,
    admin,
    proposals,
    [out.id],
    { status: "withdrawn", decidedAt: app.clock.now() },
    "withdrew",
  );
  dropUnsentMail(app, "proposals", [out.id]);
  return out.title;
}

/** Won is completed and lost is archived. Null reopens the lead. */
function setOutcome(app: App, admin: Admin, id: number, outcome: Inquiry["outcome"], reason = ""): void {
  const status = outcome === "won" ? "completed" : outcome === "lost" ? "archived" : "contacted";
  const values = { outcome, status, spam: false, lostReason: outcome === "lost" ? reason : "" } as const;
  // A yes by word of mouth leaves the proposal to be signed, and is worth what that asks unless a value is set.
  const offer = outcome === "won" && getInquiry(app, admin, id).value === null && proposalOut(app, id);
  const worth = offer && { value: offer.amount, currency: offer.currency };
  updateRows(
    app,
    admin,
    inquiries,
    [id],
    { ...values, ...worth },
    outcome ? `marked as ${outcome}` : "reopened",
  );
  if (outcome === "lost") withdrawOpenProposal(app, admin, id);
}

function requireEmailKept(app: App, { id, email }: Inquiry, changed = email): void {
  const isMailed = [inquiryReplies, proposals].some(
    (table) => countRows(app, table, eq(table.inquiryId, id)) > 0,
  );
  if (changed || !isMailed) return;
  const message = "You have written to this address, so it can be corrected but not removed";
  throw new Refusal("invalid", message, { field: "email" });
}

export function updateLead(app: App, admin: Admin, id: number, changes: LeadChanges): Inquiry {
  const { revision, value, currency, outcome, lostReason, ...values } = changes;
  return transaction(app, () => {
    const stored = getInquiry(app, admin, id);
    requireRevision(asLeadInput(app, stored), revision, "lead");
    requireWayToReach({ email: values.email ?? stored.email, phone: values.phone ?? stored.phone });
    requireEmailKept(app, stored, values.email);
    requireChosen(app, admins, values.ownerId, "ownerId");
    const ends = outcome === undefined ? stored.outcome : outcome;
    if (lostReason && ends !== "lost")
      throw new Refusal("invalid", "Only a lost lead has a reason", { field: "lostReason" });

    const newReason = ends === stored.outcome && { lostReason };
    saveChanges(app, admin, stored, {
      ...values,
      ...valueToStore(app, value, currency ?? stored.currency),
      ...newReason,
    });
    if ((values.email ?? stored.email) !== stored.email) endLinksGivenOut(app, id);
    if (ends !== stored.outcome) setOutcome(app, admin, id, ends, lostReason);
    return getInquiry(app, admin, id);
  });
}

/** For the Won and Lost buttons, which an older page still shows after a colleague has decided. */
export function closeLead(
  app: App,
  admin: Admin,
  id: number,
  outcome: "won" | "lost",
  lostReason?: string,
): void {
  transaction(app, () => {
    const decided = getInquiry(app, admin, id).outcome;
    if (decided)
      throw new Refusal(
        "conflict",
        `This lead has been marked ${decided} meanwhile. Reopen it to change that.`,
      );
    updateLead(app, admin, id, { outcome, lostReason });
  });
}

/** Names one step, so that a Done button on an older page cannot tick off a later one. */
export function stepKey({ nextStep, nextStepDate }: Inquiry): string {
  return `${nextStepDate ?? ""} ${nextStep}`.trim();
}

/** The step moves to the timeline. A lead with a step behind it is no longer unanswered. */
export function finishNextStep(app: App, admin: Admin, id: number, shown: string): void {
  transaction(app, () => {
    const stored = getInquiry(app, admin, id);
    if (!shown || stepKey(stored) !== shown)
      throw new Refusal("conflict", "That step has already been done or changed. Reload the page to see it.");
    if (stored.status === "new") setInquiryStatus(app, admin, { ids: [id], status: "contacted" });
    addNote(app, admin, id, `Done: ${stored.nextStep || "Follow up"}`);
    app.db.update(inquiries).set({ nextStep: "", nextStepDate: null }).where(eq(inquiries.id, id)).run();
  });
}
