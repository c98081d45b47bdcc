import * as z from "zod";
import {
  amount,
  choice,
  clearable,
  currencyOfAmount,
  day,
  email,
  flag,
  id,
  ids,
  line,
  optionalEmail,
  personName,
  requiredLine,
  requiredText,
  revision,
  text,
  tooShort,
} from "~/platform/input/fields";
import { msg } from "~/platform/language/phrase";
import { LIMITS } from "~/platform/limits";
import { listFilter } from "~/platform/lists/filters.server";
import { INQUIRY_STATUSES, OUTCOMES } from "~db/schema/statuses";

export const inquiryInput = z.object({
  firstName: personName(msg("First name")),
  lastName: personName(msg("Last name")),
  email: email(),
  company: line(msg("Company", "field")).optional(),
  phone: line(msg("Phone")).optional(),
  service: line(msg("Service")).optional(),
  message: requiredText(msg("Message")).min(10, tooShort("Message", 10)),
  heardFrom: line(msg("How you heard of us")).optional(),
  /** People never see this field, so whatever fills it is a program. */
  website: z.unknown().optional(),
});
export type InquiryInput = z.output<typeof inquiryInput>;

const inquiryStatus = choice("Status", INQUIRY_STATUSES);

export const VIEWS = ["unanswered", "due", "proposal_out", "won", "lost"] as const;
export type View = (typeof VIEWS)[number];

export const inquiryFilter = listFilter.extend({
  view: choice("View", VIEWS).optional(),
  ownerId: id("Owner").optional(),
  status: choice("Status", [...INQUIRY_STATUSES, "spam"]).optional(),
  serviceInterest: line("Service").optional(),
});
export type InquiryFilter = z.output<typeof inquiryFilter>;

export const inquiryStatusChange = z.object({ ids, status: inquiryStatus });
export type InquiryStatusChange = z.output<typeof inquiryStatusChange>;

const inquirySpamChange = z.object({ ids, spam: flag("Spam") });
export type InquirySpamChange = z.output<typeof inquirySpamChange>;

/** What a row's controls and the dialog for a selection ask for, apart from the rows. */
export const inquiryMarking = z.discriminatedUnion("intent", [
  inquirySpamChange.omit({ ids: true }).extend({ intent: z.literal("spam") }),
  inquiryStatusChange.omit({ ids: true }).extend({ intent: z.undefined().optional() }),
]);

/** A lead that an admin enters. It needs an address or a phone number. */
export const leadInput = z.object({
  firstName: requiredLine("First name"),
  lastName: line("Last name").optional(),
  email: optionalEmail.optional(),
  phone: line("Phone").optional(),
  company: line("Company").optional(),
  serviceInterest: line("Service").optional(),
  message: text("Message").optional(),
  heardFrom: line("How they heard of you").optional(),
  ownerId: clearable(id("Owner")).optional(),
  value: clearable(amount("Value")).optional(),
  currency: currencyOfAmount,
  nextStep: clearable(line("Next step"))
    .transform((step) => step ?? "")
    .optional(),
  nextStepDate: clearable(day("Next step date")).optional(),
});
export type LeadInput = z.output<typeof leadInput>;

export const leadChanges = leadInput.partial().extend({
  outcome: clearable(choice("Outcome", OUTCOMES)).optional(),
  lostReason: clearable(line("Reason"))
    .transform((reason) => reason ?? "")
    .optional(),
  revision,
});
export type LeadChanges = z.output<typeof leadChanges>;

export const lossInput = z.object({
  lostReason: requiredLine("Reason", "Say in a few words why it was lost"),
});

export const noteInput = z.object({ body: requiredText("Note", "Write the note first") });

export const replyInput = z.object({
  body: requiredText("Reply", "Write the reply first"),
  offerBooking: flag("Add the booking link").optional(),
});
export type ReplyInput = z.output<typeof replyInput>;

const inquiryNotes = z.object({ notes: text("Notes"), revision });
export type InquiryNotes = z.output<typeof inquiryNotes>;

export const inquiryStatusChoice = z.object({
  to: z.enum([...INQUIRY_STATUSES, "spam", "not_spam"], "Choose a status first"),
});

/** The detail page's forms. */
export const inquiryEdit = z.discriminatedUnion("intent", [
  inquiryNotes.extend({ intent: z.literal("notes") }),
  inquirySpamChange.extend({ intent: z.literal("spam") }),
  z.object({ intent: z.literal(["won", "reopen"]) }),
  z.object({ intent: z.literal("step-done"), step: line("Next step", 2 * LIMITS.lineLength) }),
  z.object({ intent: z.literal(["withdraw", "send-again", "new-link"]), proposalId: id("Proposal") }),
  inquiryStatusChange.extend({ intent: z.undefined().optional() }),
]);
