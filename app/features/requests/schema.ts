import * as z from "zod";
import { choice, clearable, day, flag, id, requiredLine, text } from "~/platform/input/fields";
import { msg } from "~/platform/language/phrase";
import { REQUEST_KINDS } from "~db/schema/statuses";

/** What a new version may say differently. */
export const versionInput = z.object({
  details: text("Details").optional(),
  dueDate: clearable(day("Due date")).optional(),
});
export type VersionInput = z.output<typeof versionInput>;

export const requestInput = versionInput.extend({
  kind: choice("Kind", REQUEST_KINDS),
  title: requiredLine("Title"),
  /** The milestone that an approval completes. */
  milestoneId: clearable(id("Milestone")).optional(),
  /** Keeps it from colleagues who see no money. */
  money: flag("Shows money").optional(),
});
export type RequestInput = z.output<typeof requestInput>;

export const answerInput = z.object({
  decision: choice("Decision", ["approve", "request_changes"]).optional(),
  message: text(msg("Message")).optional(),
});
export type AnswerInput = z.output<typeof answerInput>;

export const explainedAnswer = answerInput.refine(
  ({ decision, message }) => decision !== "request_changes" || message,
  {
    path: ["message"],
    error: msg("Say what should change"),
  },
);
