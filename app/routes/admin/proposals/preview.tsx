import { useActionData } from "@remix-run/react";
import type { ReactNode } from "react";
import { Preview } from "~/components/editor/preview";
import { privateMeta } from "~/components/site";
import { cleanAhead } from "~/features/articles/cleaning.server";
import { getInquiry } from "~/features/inquiries/queries.server";
import { termsOf } from "~/features/proposals/draft.server";
import { PROPOSAL_LIMITS, proposalInput } from "~/features/proposals/schema";
import { readPdf } from "~/features/proposals/sending.server";
import { previewOf } from "~/features/proposals/view.server";
import { idParam } from "~/http/context.server";
import { adminAction, adminLoader } from "~/http/route.server";
import { ProposalPage } from "../../site/proposal/proposal-page";

export { PreviewError as ErrorBoundary } from "~/components/editor/preview";
export { clientAction } from "~/components/form/client-action";
export { unlistedHeaders as headers } from "../../site/answers.server";

export const meta = privateMeta("Preview");

export const loader = adminLoader(() => null);

export const action = adminAction(
  proposalInput,
  async ({ app, admin, params, input, uploads }) => {
    await cleanAhead(app, input.content);
    const terms = termsOf(app, admin, getInquiry(app, admin, idParam(params)), input);
    return { draft: previewOf(app, terms, (await readPdf(uploads.file))?.hash) };
  },
  PROPOSAL_LIMITS,
);

export default function PreviewProposal(): ReactNode {
  const sent = useActionData<typeof action>();
  return <Preview>{sent && "draft" in sent && <ProposalPage proposal={sent.draft} />}</Preview>;
}
