import { useLoaderData, useSearchParams } from "@remix-run/react";
import type { ReactNode } from "react";
import { keepingInput } from "~/components/form/client-action";
import { TextAreaField, TextField } from "~/components/form/fields";
import { ServerForm, SubmitButton, useServerForm } from "~/components/form/form";
import type { PageHandle } from "~/components/page-kind";
import { privateMeta } from "~/components/site";
import { useWords } from "~/components/words";
import { acceptProposal, declineProposal } from "~/features/proposals/answer.server";
import { ANSWER_FAILED, proposalPath } from "~/features/proposals/messages";
import { findProposalOfLink } from "~/features/proposals/queries.server";
import { proposalAnswer } from "~/features/proposals/schema";
import { viewOf } from "~/features/proposals/view.server";
import { seeOther } from "~/http/flash.server";
import { publicAction, publicLoader } from "~/http/route.server";
import { msg } from "~/platform/language/phrase";
import type { Missing } from "../frame/boundary";
import { ProposalPage } from "./proposal-page";

export { unlistedHeaders as headers } from "../answers.server";

export const handle: PageHandle = { hydrates: true };

export const meta = privateMeta(msg("Proposal"));

/** Opening the link changes nothing, since mail scanners open links too. */
export const loader = publicLoader(({ app, query }) => {
  const proposal = findProposalOfLink(app, query.token);
  if (!proposal) throw new Response("proposal" satisfies Missing, { status: 404 });
  return viewOf(app, proposal, "prospect");
});

export const action = publicAction(proposalAnswer, ({ app, visitor, query: { token = "" }, input }) => {
  if (input.intent === "accept") acceptProposal(app, visitor, token, input.name);
  else declineProposal(app, visitor, token, input.reason);
  return seeOther(proposalPath(token));
});

export const clientAction = keepingInput(ANSWER_FAILED);

function Answer({ action }: { action: string }): ReactNode {
  const t = useWords();
  const [accept, { name }] = useServerForm<{ name: string }>({ id: "accept" });
  const [decline, { reason }] = useServerForm<{ reason: string }>({ id: "decline" });
  return (
    <section className="card p-5 sm:p-10 print:hidden">
      <h2 className="title-3 mb-5">{t("Your answer")}</h2>
      <ServerForm form={accept} action={action} replace>
        <input type="hidden" name="intent" value="accept" />
        <TextField
          field={name}
          label={t("Your name")}
          hint={t(
            "By typing it you accept this proposal. We keep your name, the time and what you were shown.",
          )}
          autoComplete="name"
          required
        />
        <SubmitButton
          busyLabel={t("Sending...")}
          className="button button-primary button-large sm:justify-self-start"
        >
          {t("Accept Proposal")}
        </SubmitButton>
      </ServerForm>
      <details open={decline.reply && true} className="mt-8 border-t border-rule pt-5">
        <summary className="link w-fit cursor-pointer text-base">{t("Not for you?")}</summary>
        <ServerForm form={decline} action={action} replace className="mt-5 grid grid-cols-1 gap-5">
          <input type="hidden" name="intent" value="decline" />
          <TextAreaField field={reason} label={t("Reason")} rows={3} required />
          <SubmitButton
            busyLabel={t("Sending...")}
            className="button button-large bg-transparent sm:justify-self-start"
          >
            {t("Decline Proposal")}
          </SubmitButton>
        </ServerForm>
      </details>
    </section>
  );
}

export default function Proposal(): ReactNode {
  const proposal = useLoaderData<typeof loader>();
  const token = useSearchParams()[0].get("token") ?? "";
  return (
    <ProposalPage proposal={proposal} pdfUrl={proposalPath(token, "/file")}>
      {proposal.status === "sent" && <Answer action={proposalPath(token)} />}
    </ProposalPage>
  );
}
