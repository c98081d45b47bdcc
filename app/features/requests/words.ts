import type { BadgeColor } from "~/components/badge";
import { msg } from "~/platform/language/phrase";
import type { Translator } from "~/platform/language/translator";
import type { RequestKind, RequestStatus } from "~db/schema/statuses";

export const KINDS: Record<RequestKind, { label: string; choice: string; ask: string; act: string }> = {
  approval: {
    label: msg("Approval"),
    choice: "Approve a file, or ask for changes",
    ask: msg("Please approve"),
    act: msg("Review"),
  },
  upload: {
    label: msg("Document"),
    choice: "Send us a document",
    ask: msg("Please send"),
    act: msg("Upload"),
  },
  question: {
    label: msg("Question"),
    choice: "Answer a question",
    ask: msg("Please answer"),
    act: msg("Answer"),
  },
};

/** `verb` is what the client did. */
export const STATUSES: Record<RequestStatus, { label: string; color: BadgeColor; verb: string }> = {
  open: { label: msg("Waiting"), color: "yellow", verb: "" },
  answered: { label: msg("Answered"), color: "green", verb: "answered" },
  approved: { label: msg("Approved"), color: "green", verb: "approved" },
  changes_requested: { label: msg("Changes Requested"), color: "purple", verb: "asked for changes to" },
  withdrawn: { label: msg("Withdrawn"), color: "grey", verb: "" },
};

export function titleWithVersion(
  { title, version }: { title: string; version: number },
  t: Translator,
): string {
  return version > 1 ? t("{title} (version {version})", { title, version }) : title;
}

export function requestPath(project: string, { id }: { id: number }): string {
  return `${project}/requests/${id}`;
}
