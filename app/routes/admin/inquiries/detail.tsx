import { Link, Outlet, useLoaderData } from "@remix-run/react";
import { FolderKanban, Handshake, Reply } from "lucide-react";
import type { ReactNode } from "react";
import { ActionError } from "~/components/form/action-button";
import type { Carrying } from "~/components/form/carrier";
import { TextAreaField } from "~/components/form/fields";
import { ServerForm, SubmitButton, useServerForm } from "~/components/form/form";
import { useFilledFrom } from "~/components/form/own-saves";
import { UnsavedWarning } from "~/components/form/unsaved-warning";
import { DialogLink } from "~/components/list/row-actions";
import { Panel, ScreenHeader } from "~/components/screen";
import { privateMeta } from "~/components/site";
import { getInquiry, type Inquiry } from "~/features/inquiries/queries.server";
import type { InquiryNotes } from "~/features/inquiries/schema";
import { carriedText } from "~/http/carried-text.server";
import { idParam } from "~/http/context.server";
import { adminLoader } from "~/http/route.server";
import { fullName } from "~/platform/text/words";
import { INBOX, PROJECTS } from "../paths";
import { proposalLink } from "../proposals/announce.server";
import { readLead } from "./lead.server";
import { DetailsPanel, NextStepPanel, OthersPanel, ProposalPanel } from "./panels";
import { SpamButton } from "./spam-button";
import { Timeline } from "./timeline";

export { clientAction } from "~/components/form/client-action";
export { detailAction as action } from "./detail-action.server";

export const meta = privateMeta("Inquiry");

const NOTES_FORM = "notes";

export const handle: Carrying = { carrier: NOTES_FORM };

export const loader = adminLoader((visit) => {
  const { app, admin, params } = visit;
  const inquiry = getInquiry(app, admin, idParam(params));
  const carried = carriedText(visit, admin, `${INBOX}/${inquiry.id}`);
  return proposalLink.receive(visit, {
    lead: readLead(app, admin, inquiry),
    notes: {
      notes: carried?.notes ?? inquiry.notes,
      revision: Number(carried?.revision ?? inquiry.revision),
    },
  });
});

function Notes({ notes, revision }: Pick<Inquiry, "notes" | "revision">): ReactNode {
  const [form, fields] = useServerForm<InquiryNotes>({ id: NOTES_FORM, defaultValue: { notes } });
  return (
    <ServerForm form={form} revision={revision} preventScrollReset className="grid grid-cols-1 gap-3">
      <UnsavedWarning dialogs={/\/(edit|note|reply|lost|notes\/\d+\/delete)$/} />
      <input type="hidden" name="intent" value="notes" />
      <TextAreaField
        field={fields.notes}
        label="Notes"
        hint="What to keep in mind about this lead. For a call or a meeting, add a dated note below."
        rows={2}
        className="[&_textarea]:field-sizing-content [&_textarea]:min-h-17"
      />
      <SubmitButton className="button button-small justify-self-start">Save Notes</SubmitButton>
    </ServerForm>
  );
}

function ConvertLink({ inquiry }: { inquiry: Inquiry }): ReactNode {
  const [to, Icon, label] = inquiry.projectId
    ? [`${PROJECTS}/${inquiry.projectId}`, FolderKanban, "Open Project"]
    : [`${INBOX}/${inquiry.id}/convert`, Handshake, "Convert to Client"];
  return (
    <Link to={to} className="button">
      <Icon aria-hidden className="size-4" />
      {label}
    </Link>
  );
}

export default function InquiryDetail(): ReactNode {
  const { lead, notes: loadedNotes, shownOnce } = useLoaderData<typeof loader>();
  const notes = useFilledFrom(NOTES_FORM, loadedNotes);
  const { inquiry } = lead;
  const page = `${INBOX}/${inquiry.id}`;
  return (
    <>
      <ScreenHeader
        title={fullName(inquiry)}
        description={inquiry.company}
        back={{ to: INBOX, label: "Contact Inquiries" }}
      >
        <SpamButton inquiry={inquiry} className="button" />
        <ConvertLink inquiry={inquiry} />
        {inquiry.email && (
          <DialogLink to={`${page}/reply`} className="button button-primary">
            <Reply aria-hidden className="size-4" />
            Reply
          </DialogLink>
        )}
      </ScreenHeader>
      <ActionError />
      <div className="grid grid-cols-1 items-start gap-5 xl:grid-cols-[minmax(0,1fr)_22rem]">
        <div className="grid grid-cols-1 gap-5">
          <NextStepPanel {...lead} />
          <Panel
            title="Timeline"
            description="Private notes, replies, proposals and changes. Only admins see this."
          >
            <Notes key={`${inquiry.id} ${notes.revision}`} {...notes} />
            <div className="my-5 border-t border-rule pt-5">
              <Timeline {...lead} />
            </div>
            <DialogLink to={`${page}/note`} className="button button-small">
              Add a Note
            </DialogLink>
          </Panel>
        </div>
        <div className="grid grid-cols-1 gap-5">
          <ProposalPanel {...lead} link={shownOnce?.inquiryId === inquiry.id ? shownOnce.url : undefined} />
          <DetailsPanel {...lead} />
          <OthersPanel {...lead} />
        </div>
      </div>
      <Outlet />
    </>
  );
}
