import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { RichTextField } from "~/components/editor/rich-text-field";
import { DateField } from "~/components/form/date-field";
import { initialText, TextAreaField, TextField } from "~/components/form/fields";
import { ServerForm, useServerForm } from "~/components/form/form";
import { IgnoreEnter } from "~/components/form/ignore-enter";
import { SaveBar } from "~/components/form/long-form";
import { PreviewButton } from "~/components/form/preview-button";
import { Notice } from "~/components/notice";
import { ScreenHeader } from "~/components/screen";
import { privateMeta } from "~/components/site";
import { cleanAhead, cleanArticle } from "~/features/articles/cleaning.server";
import { requireBody } from "~/features/articles/fields.server";
import { plainArticle } from "~/features/blocks/plain.server";
import { findClientByEmail } from "~/features/clients/queries.server";
import { getInquiry } from "~/features/inquiries/queries.server";
import { draftProposal } from "~/features/proposals/draft.server";
import { listProposals } from "~/features/proposals/queries.server";
import { PROPOSAL_LIMITS, proposalInput } from "~/features/proposals/schema";
import { proposalObstacle, readPdf, resendProposal, sendProposal } from "~/features/proposals/sending.server";
import { idParam } from "~/http/context.server";
import { seeOther } from "~/http/flash.server";
import { adminAction, adminLoader } from "~/http/route.server";
import { saveForm } from "~/platform/database/form-saves.server";
import { LIMITS, MEGABYTE } from "~/platform/limits";
import { readSettings } from "~/platform/settings.server";
import { removedMarkupNotice } from "~/platform/text/removed-markup.server";
import { fullName } from "~/platform/text/words";
import { inTurns } from "~/platform/time/turns.server";
import { INBOX } from "../paths";
import { announceProposal } from "./announce.server";

export { clientAction } from "~/components/form/client-action";

export const meta = privateMeta("New Proposal");

export const loader = adminLoader(async ({ app, admin, params, request }) => {
  const inquiry = getInquiry(app, admin, idParam(params));
  const page = `${INBOX}/${inquiry.id}`;
  const obstacle = proposalObstacle(inquiry);
  // A form that has just been refused comes back with its text.
  if (obstacle && request.method === "GET") throw await seeOther(page, obstacle, "error");
  const known = findClientByEmail(app, admin, inquiry.email);
  const start = draftProposal(app, admin, inquiry);
  return {
    page,
    to: { name: fullName(inquiry), email: inquiry.email },
    knownAs: known && fullName(known),
    replaces: listProposals(app, admin, [inquiry.id]).find(({ status }) => status === "sent")?.title,
    start: { ...start, currency: readSettings(app).currency, phases: start.phases.join("\n") },
  };
});

export const action = adminAction(
  proposalInput,
  async (visit) => {
    const { app, admin, params, input, uploads, form } = visit;
    await cleanAhead(app, input.content);
    const pdf = await readPdf(uploads.file);
    const written = input.content ?? "";
    const { html } = cleanArticle(app, written);
    if (!pdf) requireBody(plainArticle(app, html), written, "Write the proposal, or choose a PDF");
    const inquiry = getInquiry(app, admin, idParam(params));
    const sent = saveForm(app, form, "proposals", {
      create: () => sendProposal(app, admin, inquiry.id, input, pdf),
      update: (id) => resendProposal(app, admin, id, input, pdf),
    });
    return announceProposal(visit, inquiry, sent, await inTurns(removedMarkupNotice(written, html)));
  },
  PROPOSAL_LIMITS,
);

type Values = Record<"title" | "currency" | "amount" | "validUntil" | "content" | "phases" | "file", string>;

const FORM = "proposal";

export default function NewProposal(): ReactNode {
  const { page, to, knownAs, replaces, start } = useLoaderData<typeof loader>();
  const [form, fields] = useServerForm<Values>({ id: FORM, defaultValue: start });
  return (
    <div className="max-w-3xl">
      <ScreenHeader
        title="New Proposal"
        description={`It is mailed to ${to.email} as a private link, and cannot be changed afterwards.`}
        back={{ to: page, label: to.name }}
      />
      <ServerForm form={form} encType="multipart/form-data" noValidate={false}>
        <IgnoreEnter form={FORM} />
        <input type="hidden" name="currency" value={initialText(fields.currency)} />
        {knownAs && (
          <Notice tone="info">
            {`${knownAs} is already a client with the address ${to.email}. If this is accepted, the project appears in their portal.`}
          </Notice>
        )}
        {replaces && (
          <Notice tone="warning">{`Sending this withdraws “${replaces}”. Its PDF, if it has one, is not carried over.`}</Notice>
        )}
        <div className="card grid grid-cols-1 gap-5 p-5 sm:grid-cols-2">
          <TextField
            field={fields.title}
            label="Title"
            hint="It becomes the project’s title."
            aria-required
            className="col-span-full"
          />
          <TextField
            field={fields.amount}
            label="Amount"
            hint={`In ${initialText(fields.currency)}. It becomes the budget.`}
            inputMode="decimal"
            aria-required
          />
          <DateField
            field={fields.validUntil}
            label="Last day"
            hint="It can be accepted until that day ends."
          />
          <RichTextField field={fields.content} label="Content" className="col-span-full" />
          <TextAreaField
            field={fields.phases}
            label="Milestones"
            hint="One on each line. They are shown, and the project starts with them."
          />
          <TextField
            field={fields.file}
            type="file"
            accept="application/pdf"
            label="Your own PDF"
            hint={`Up to ${LIMITS.projectFileBytes / MEGABYTE} MB. Empty the content to send it alone.`}
          />
        </div>
        <SaveBar
          cancelTo={page}
          status={<PreviewButton action={`${page}/proposal/preview`}>Preview</PreviewButton>}
        >
          Send Proposal
        </SaveBar>
      </ServerForm>
    </div>
  );
}
