import { desc, eq, getTableColumns } from "drizzle-orm";
import type { App } from "~/platform/app.server";
import { type Download, openPrivateFile } from "~/platform/data-folder/private-files.server";
import type { Admin } from "~/platform/identity";
import { among } from "~/platform/lists/filters.server";
import { found, Refusal } from "~/platform/refusal";
import { findPrivateLink } from "~/platform/security/private-links.server";
import { today } from "~/platform/settings.server";
import { fromMinorUnits } from "~/platform/text/money";
import { proposals } from "~db/schema";
import type { ProposalStatus } from "~db/schema/statuses";
import { LINK_ENDED } from "./messages";

type Stored = typeof proposals.$inferSelect;

/** Its `amount` is in dollars, euros or yen. */
export type Proposal = Omit<Stored, "status"> & { status: ProposalStatus };

export type ProposalSummary = Omit<Proposal, "content">;

function asRead<Row extends Omit<Stored, "content">>(
  row: Row,
  day: string,
): Omit<Row, "status"> & { status: ProposalStatus } {
  const status = row.status === "sent" && row.validUntil < day ? "expired" : row.status;
  return { ...row, status, amount: fromMinorUnits(row.amount, row.currency) };
}

function findProposal(app: App, id: number): Proposal | undefined {
  const row = app.db.select().from(proposals).where(eq(proposals.id, id)).get();
  return row && asRead(row, today(app));
}

export function getProposal(app: App, _admin: Admin, id: number): Proposal {
  return found(findProposal(app, id), "proposal");
}

const { content: _content, ...SUMMARY } = getTableColumns(proposals);

/** Newest first. */
export function listProposals(app: App, _admin: Admin, inquiryIds: number[]): ProposalSummary[] {
  const day = today(app);
  const rows = app.db
    .select(SUMMARY)
    .from(proposals)
    .where(among(proposals.inquiryId, inquiryIds))
    .orderBy(desc(proposals.id));
  return rows.all().map((row) => asRead(row, day));
}

/** The link is all the authority that a prospect has. */
export function findProposalOfLink(app: App, token = ""): Proposal | undefined {
  const id = findPrivateLink(app, token)?.proposalId;
  return id ? findProposal(app, id) : undefined;
}

export function proposalOfLink(app: App, token?: string): Proposal {
  const proposal = findProposalOfLink(app, token);
  if (proposal) return proposal;
  throw new Refusal("not-found", LINK_ENDED);
}

export function openProposalPdf(app: App, { storedName, title }: Proposal): Promise<Download> {
  return openPrivateFile(app, found(storedName, "PDF"), `${title}.pdf`);
}
