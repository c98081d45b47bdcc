import * as z from "zod";
import { PROJECT_FILE_UPLOAD } from "~/features/projects/files.server";
import {
  amount,
  clearable,
  currencyOfAmount,
  day,
  list,
  personName,
  requiredLine,
  requiredText,
  text,
} from "~/platform/input/fields";
import { msg } from "~/platform/language/phrase";
import { LIMITS } from "~/platform/limits";

export const PROPOSAL_LIMITS = { maxBytes: LIMITS.articleBytes, files: { file: PROJECT_FILE_UPLOAD } };

export const proposalInput = z.object({
  title: requiredLine("Title"),
  amount: amount("Amount").refine((sent) => sent !== "", "Amount is required"),
  currency: currencyOfAmount,
  content: text("Content", LIMITS.articleBytes).optional(),
  validUntil: clearable(day("Last day")).optional(),
  /** A list, or a form's text with one on each line. Left out, they are the service's. */
  phases: z
    .preprocess(
      (sent) => (typeof sent === "string" ? sent.split(/\r?\n/) : sent),
      list("Milestones", requiredLine("Each milestone")).transform((phases) => [...new Set(phases)]),
    )
    .optional(),
});
export type ProposalInput = z.output<typeof proposalInput>;

export const proposalAnswer = z.discriminatedUnion(
  "intent",
  [
    z.object({ intent: z.literal("accept"), name: personName(msg("Your name")) }),
    z.object({
      intent: z.literal("decline"),
      reason: requiredText(msg("Reason"), msg("Please tell us why, in a few words"), 2000),
    }),
  ],
  "Choose whether to accept or decline",
);
export type ProposalAnswer = z.output<typeof proposalAnswer>;
