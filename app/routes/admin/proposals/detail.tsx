import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { privateMeta } from "~/components/site";
import { getProposal } from "~/features/proposals/queries.server";
import { viewOf } from "~/features/proposals/view.server";
import { idParam } from "~/http/context.server";
import { adminLoader } from "~/http/route.server";
import { ProposalPage } from "../../site/proposal/proposal-page";
import { INBOX, PROPOSALS } from "../paths";

export { PreviewError as ErrorBoundary } from "~/components/editor/preview";
export { unlistedHeaders as headers } from "../../site/answers.server";

export const meta = privateMeta("Proposal");

export const loader = adminLoader(({ app, admin, params }) => {
  const proposal = getProposal(app, admin, idParam(params));
  return { id: proposal.id, inquiryId: proposal.inquiryId, proposal: viewOf(app, proposal, "admin") };
});

export default function SentProposal(): ReactNode {
  const { id, inquiryId, proposal } = useLoaderData<typeof loader>();
  return (
    <>
      <p lang="en" className="bg-ink px-5 py-2 text-center text-sm text-paper print:hidden">
        Your copy, which cannot be answered.{" "}
        <a href={`${INBOX}/${inquiryId}`} className="underline">
          Back to the lead
        </a>
      </p>
      <ProposalPage proposal={proposal} pdfUrl={`${PROPOSALS}/${id}/file`} />
    </>
  );
}
