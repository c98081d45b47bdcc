import { msg } from "~/platform/language/phrase";
import type { ProposalStatus } from "~db/schema/statuses";

/** The token is in the query string, which no log holds. */
export function proposalPath(token: string, part: "" | "/file" = ""): string {
  return `/client/proposal${part}?${new URLSearchParams({ token })}`;
}

export const LINK_ENDED = msg("This link does not work, or no longer does. Please ask us for a new one.");

export const ANSWER_FAILED = msg("Failed to send your answer. Please try again.");

/** Why a proposal can no longer be answered. */
export const CLOSED: Record<Exclude<ProposalStatus, "sent">, string> = {
  accepted: msg("This proposal has already been accepted."),
  declined: msg(
    "This proposal has been declined. If you have changed your mind, please ask us for a new one.",
  ),
  withdrawn: msg("This proposal has been withdrawn. If we have sent you a newer one, please use its link."),
  expired: msg("This proposal has expired: its last day has passed. Please ask us for a new one."),
};
