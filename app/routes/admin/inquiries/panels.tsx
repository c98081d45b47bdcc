import { Link } from "@remix-run/react";
import type { ReactNode } from "react";
import { Badge } from "~/components/badge";
import { Breakable } from "~/components/breakable";
import { Day, Moment } from "~/components/dates";
import { ActionButton } from "~/components/form/action-button";
import { DialogLink, StatusAndDelete } from "~/components/list/row-actions";
import { Money } from "~/components/money";
import { Notice } from "~/components/notice";
import { Facts, Panel } from "~/components/screen";
import { SecretLink } from "~/components/secret-link";
import { useSite } from "~/components/site";
import { InquiryBadge } from "~/features/inquiries/inquiry-badge";
import { ProposalBadge } from "~/features/proposals/proposal-badge";
import { mailtoUrl } from "~/platform/mail/mailto";
import { fullName } from "~/platform/text/words";
import { INQUIRY_STATUSES } from "~db/schema/statuses";
import { CLIENTS, INBOX } from "../paths";
import type { Lead } from "./lead.server";
import { DeliveryBadge, ProposalLine } from "./timeline";

const BUTTONS = "mt-4 flex flex-wrap gap-2";
const SMALL = "button button-small";

/** What comes next for an open lead, or how a closed one ended. */
export function NextStepPanel({ inquiry, step }: Lead): ReactNode {
  const { id, outcome, lostReason, nextStep, nextStepDate } = inquiry;
  if (outcome) {
    return (
      <Panel title={outcome === "won" ? "Won" : "Lost"} description={lostReason}>
        <ActionButton values={{ intent: "reopen" }} className={SMALL}>
          Reopen
        </ActionButton>
      </Panel>
    );
  }
  return (
    <Panel title="Next step">
      <p className={step.key ? "font-medium" : "text-sm text-muted"}>
        {step.key ? nextStep || "Follow up" : "None is planned. One with a date comes up under Today."}
      </p>
      {nextStepDate && (
        <p className="mt-1 text-sm text-muted">
          <Day value={nextStepDate} format="long" /> {step.isDue && <Badge color="red">Due</Badge>}
        </p>
      )}
      <div className={BUTTONS}>
        {step.key && (
          <ActionButton values={{ intent: "step-done", step: step.key }} className={SMALL}>
            Done
          </ActionButton>
        )}
        <DialogLink to={`${INBOX}/${id}/edit`} className={SMALL}>
          {step.key ? "Change the Step" : "Plan a Step"}
        </DialogLink>
        <span className="grow" />
        <ActionButton values={{ intent: "won" }} className={SMALL}>
          Mark Won
        </ActionButton>
        <DialogLink to={`${INBOX}/${id}/lost`} className={SMALL}>
          Mark Lost
        </DialogLink>
      </div>
    </Panel>
  );
}

export function ProposalPanel({ inquiry, proposal, link }: Lead & { link?: string }): ReactNode {
  if (!proposal && inquiry.projectId) return null;
  const act = (intent: string, label: string): ReactNode => (
    <ActionButton values={{ intent, proposalId: proposal?.id ?? 0 }} className={SMALL}>
      {label}
    </ActionButton>
  );
  return (
    <Panel title="Proposal" description={!proposal && "Accepting one makes the client and the project."}>
      {proposal && (
        <div className="mb-4">
          <div className="flex flex-wrap gap-2">
            <ProposalBadge status={proposal.status} />
            {proposal.status === "sent" && proposal.hasLink && <DeliveryBadge {...proposal.delivery} />}
          </div>
          <ProposalLine {...proposal} />
          {proposal.status === "sent" && !proposal.hasLink && !inquiry.sample && (
            <div className="mt-3">
              <Notice tone="warning">
                Its link ended when the lead was deleted or its address changed. Send it again.
              </Notice>
            </div>
          )}
        </div>
      )}
      {link && (
        <div className="mb-4 grid grid-cols-1 gap-2 text-sm">
          <p>Whoever has this link can accept. It is shown only now.</p>
          <SecretLink url={link} />
        </div>
      )}
      <div className="flex flex-wrap gap-2">
        {proposal?.status === "sent" && (
          <>
            {act("send-again", "Send Again")}
            {act("new-link", "Show a Link")}
            {act("withdraw", "Withdraw")}
          </>
        )}
        {!inquiry.projectId && (
          <DialogLink to={`${INBOX}/${inquiry.id}/proposal`} className={SMALL}>
            {proposal ? "Write Another" : "Write Proposal"}
          </DialogLink>
        )}
      </div>
    </Panel>
  );
}

export function DetailsPanel({ inquiry, service, owner, amount }: Lead): ReactNode {
  const { id, email, currency, clientId } = inquiry;
  const subject = `Your inquiry to ${useSite().name}`;
  return (
    <Panel title="Details">
      <Facts
        facts={{
          Status: <InquiryBadge {...inquiry} />,
          Owner: owner,
          Value: amount !== null && currency && <Money amount={amount} currency={currency} />,
          Email: email && (
            <a href={mailtoUrl(email, subject)} className="link">
              <Breakable text={email} />
            </a>
          ),
          Phone: inquiry.phone,
          Service: service,
          Received: <Moment value={inquiry.createdAt} format="withTime" />,
          Source: inquiry.source,
          Campaign: inquiry.campaign,
          "First page": inquiry.landingPage,
          "Heard of you": inquiry.heardFrom,
          Client: clientId && (
            <Link to={`${CLIENTS}/${clientId}`} className="link">
              View client
            </Link>
          ),
        }}
      />
      <div className={BUTTONS}>
        <DialogLink to={`${INBOX}/${id}/edit`} className={SMALL}>
          Edit
        </DialogLink>
      </div>
      <StatusAndDelete
        path={INBOX}
        id={id}
        name={fullName(inquiry)}
        status={inquiry.status}
        statuses={INQUIRY_STATUSES}
      />
    </Panel>
  );
}

export function OthersPanel({ others }: Lead): ReactNode {
  if (others.length === 0) return null;
  return (
    <Panel title="From the same address">
      <ul className="grid grid-cols-1 gap-3 text-sm">
        {others.map((other) => (
          <li key={other.id}>
            <Link to={`${INBOX}/${other.id}`} className="link mr-2 font-medium">
              <Moment value={other.createdAt} />
            </Link>
            <InquiryBadge {...other} />
            <p dir="auto" className="mt-0.5 line-clamp-2 text-muted">
              {other.message}
            </p>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
