import * as z from "zod";
import { quoteText } from "~/features/proof/schema";
import { choice, clearable, flag, id, line, requiredLine, text } from "~/platform/input/fields";
import { msg } from "~/platform/language/phrase";

export const referenceRequest = z.object({
  name: requiredLine("Name"),
  unnamedAs: requiredLine("Description"),
  note: text("Note").optional(),
});
export type ReferenceRequest = z.output<typeof referenceRequest>;

/** What the client adds to the page. */
const referenceChoices = z.object({
  named: clearable(flag("Named"))
    .transform((named) => named ?? undefined)
    .optional(),
  quote: quoteText.optional(),
  role: line(msg("Your role")).optional(),
});
export type ReferenceChoices = z.output<typeof referenceChoices>;

export const referenceDecision = referenceChoices.extend({
  decision: choice("Decision", ["approve", "decline", "withdraw"]),
  /** The revision of the case study that they were shown. */
  seen: id("Revision").optional(),
  reason: text(msg("Comment")).optional(),
});
export type ReferenceDecision = z.output<typeof referenceDecision>;
