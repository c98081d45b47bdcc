import { FileSignature, type LucideIcon, MessageSquare, Reply, StickyNote } from "lucide-react";
import type { ReactNode } from "react";
import { Badge, type BadgeColor } from "~/components/badge";
import { Day, Moment } from "~/components/dates";
import { DeleteDialogLink } from "~/components/list/row-actions";
import { Money } from "~/components/money";
import { sentenceAbout } from "~/features/activity/sentence";
import type { Delivery } from "~/features/inquiries/timeline.server";
import { ProposalBadge } from "~/features/proposals/proposal-badge";
import { BY_HAND } from "~/features/sources/arrival";
import { directionOf } from "~/platform/language/direction";
import { firstCharacters, fullName } from "~/platform/text/words";
import { INBOX, PROPOSALS } from "../paths";
import type { Entry, Lead, SentProposal } from "./lead.server";

const DELIVERIES: Record<Delivery["state"], [BadgeColor, string]> = {
  sent: ["green", "Mail sent"],
  waiting: ["yellow", "Mail waiting"],
  failed: ["red", "Mail failed"],
  unsent: ["grey", "Not mailed"],
};

export function DeliveryBadge({ state, reason }: Delivery): ReactNode {
  const [color, label] = DELIVERIES[state];
  return (
    <>
      <Badge color={color}>{label}</Badge>
      {reason && <span className="basis-full text-xs text-muted wrap-anywhere">{reason}</span>}
    </>
  );
}

type ItemProps = {
  icon?: LucideIcon;
  heading: string;
  at: Date;
  beside?: ReactNode;
  text?: string;
  children?: ReactNode;
};

function Item({ icon: Icon, heading, at, beside, text, children }: ItemProps): ReactNode {
  return (
    <li className="relative border-l border-rule pb-5 pl-6 last:border-transparent last:pb-0">
      {Icon ? (
        <Icon aria-hidden className="absolute -left-3 size-6 rounded-full bg-brand-tint p-1 text-brand" />
      ) : (
        <span className="absolute top-2 -left-1 size-2 rounded-full bg-edge" />
      )}
      <div className="flex min-h-6 flex-wrap items-center gap-x-3 gap-y-1 text-sm">
        <p className={`min-w-0 wrap-anywhere ${Icon ? "font-medium" : "text-muted"}`}>{heading}</p>
        <p className="text-xs text-muted">
          <Moment value={at} format="withTime" />
        </p>
        {beside}
      </div>
      {text && (
        <p dir={directionOf(text)} className="mt-1 max-w-prose leading-7 whitespace-pre-wrap">
          {text}
        </p>
      )}
      {children}
    </li>
  );
}

export function ProposalLine({ id, title, amount, currency, validUntil }: SentProposal): ReactNode {
  return (
    <p className="mt-1 text-sm leading-6">
      <a href={`${PROPOSALS}/${id}`} className="link font-medium">
        {title}
      </a>
      <span className="block text-muted">
        <Money amount={amount} currency={currency} />, until <Day value={validUntil} />
      </span>
    </p>
  );
}

function EntryItem({ kind, at, row }: Entry): ReactNode {
  switch (kind) {
    case "note": {
      const to = `${INBOX}/${row.inquiryId}/notes/${row.id}/delete`;
      const remove = <DeleteDialogLink to={to} name={`the note “${firstCharacters(row.body, 30)}”`} />;
      return (
        <Item icon={StickyNote} heading={`${row.author} noted`} at={at} text={row.body} beside={remove} />
      );
    }
    case "reply":
      return (
        <Item
          icon={Reply}
          heading={`${row.author} replied`}
          at={at}
          text={row.body}
          beside={<DeliveryBadge {...row.delivery} />}
        />
      );
    case "proposal":
      return (
        <Item
          icon={FileSignature}
          heading={`${row.author} sent a proposal`}
          at={at}
          beside={<ProposalBadge status={row.status} />}
        >
          <ProposalLine {...row} />
        </Item>
      );
    case "answer": {
      const heading = row.hash ? `${row.acceptedBy} accepted “${row.title}”` : `“${row.title}” was declined`;
      return (
        <Item icon={FileSignature} heading={heading} at={at} text={row.declineReason}>
          {row.hash && <p className="mt-1 text-xs text-muted wrap-anywhere">{`SHA-256 ${row.hash}`}</p>}
        </Item>
      );
    }
    case "change":
      return <Item heading={sentenceAbout("inquiry", row).replace(/ in this inquiry$/, "")} at={at} />;
  }
}

export function Timeline({ inquiry, entries }: Lead): ReactNode {
  const heading =
    inquiry.message && inquiry.source !== BY_HAND ? `Message from ${fullName(inquiry)}` : "Added";
  return (
    <ol className="ml-3">
      <Item icon={MessageSquare} heading={heading} at={inquiry.createdAt} text={inquiry.message} />
      {entries.map((entry) => (
        <EntryItem key={`${entry.kind} ${entry.row.id}`} {...entry} />
      ))}
    </ol>
  );
}
