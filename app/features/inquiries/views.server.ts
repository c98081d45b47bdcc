import { and, eq, exists, gte, isNull, lte, or, type SQL, sql } from "drizzle-orm";
import type { App } from "~/platform/app.server";
import { today } from "~/platform/settings.server";
import { inquiries, proposals } from "~db/schema";
import type { View } from "./schema";

// The inbox's quick filters, which Today lists too.

/** Written out, since SQLite uses a partial index only for the very words that define it. */
export const IS_OPEN = sql`${inquiries.status} IN ('new', 'contacted')`;

export function isOpenProposal(app: App): SQL | undefined {
  return and(eq(proposals.status, "sent"), gte(proposals.validUntil, today(app)));
}

export function inView(app: App, view: View): SQL | undefined {
  const { id, status, nextStepDate, outcome } = inquiries;
  switch (view) {
    case "unanswered":
      return and(eq(status, "new"), or(isNull(nextStepDate), lte(nextStepDate, today(app))));
    case "due":
      return and(IS_OPEN, lte(nextStepDate, today(app)));
    case "proposal_out":
      // IS TRUE keeps SQLite on the index of a lead's own proposals.
      return exists(
        app.db
          .select({ id: proposals.id })
          .from(proposals)
          .where(and(eq(proposals.inquiryId, id), sql`(${isOpenProposal(app)}) IS TRUE`)),
      );
    default:
      return eq(outcome, view);
  }
}
