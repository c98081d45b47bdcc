import type { ReactNode } from "react";
import { Badge } from "~/components/badge";
import { Breakable } from "~/components/breakable";
import { Moment } from "~/components/dates";
import { ActionButton } from "~/components/form/action-button";
import { DeleteLink, RowLink } from "~/components/list/row-actions";
import { useListUrl } from "~/components/list/search";
import type { Column } from "~/components/list/table";
import type { ListedSubscriber } from "~/features/newsletter/queries.server";
import { isOwedConfirmation, standingOf } from "~/features/newsletter/standing";
import { fullName } from "~/platform/text/words";
import { SUBSCRIBERS } from "../paths";

function Status({ subscriber }: { subscriber: ListedSubscriber }): ReactNode {
  const { id, email, active, confirmedAt, consent, bouncedAt, bounceReason, optedOut } = subscriber;
  return (
    <>
      <div className="flex flex-wrap gap-1.5">
        <Badge color={active ? "green" : "grey"}>{active ? "Active" : "Unsubscribed"}</Badge>
        {standingOf(subscriber) === "unconfirmed" && <Badge color="yellow">Unconfirmed</Badge>}
        {bouncedAt && <Badge color="red">Bounced</Badge>}
      </div>
      {optedOut && <p className="mt-1 text-xs text-muted">Opted out themselves</p>}
      {confirmedAt && (
        <p className="mt-1 text-xs wrap-anywhere text-muted">
          {consent || "Confirmed"},{" "}
          <span className="inline-block">
            <Moment value={confirmedAt} format="withTime" />
          </span>
        </p>
      )}
      {bouncedAt && (
        <p className="mt-1 text-xs wrap-anywhere text-danger">
          Bounced <Moment value={bouncedAt} />: {bounceReason || "no reason was recorded"}
        </p>
      )}
      <div className="flex flex-wrap gap-x-3">
        {bouncedAt && (
          <ActionButton
            values={{ intent: "clear-bounce", ids: id }}
            aria-label={`Clear bounce of ${email}`}
            className="action text-xs"
          >
            Clear bounce
          </ActionButton>
        )}
        {isOwedConfirmation(subscriber) && (
          <ActionButton
            values={{ intent: "resend", id }}
            aria-label={`Resend confirmation to ${email}`}
            className="action text-xs"
          >
            Resend confirmation
          </ActionButton>
        )}
      </div>
    </>
  );
}

function Actions({ subscriber: { id, email, active } }: { subscriber: ListedSubscriber }): ReactNode {
  const verb = active ? "Unsubscribe" : "Resubscribe";
  const listUrl = useListUrl();
  return (
    <>
      <RowLink to={listUrl(`${SUBSCRIBERS}/tags`, { ids: id })} name={email} preventScrollReset>
        Tags
      </RowLink>
      <ActionButton values={{ ids: id, active: !active }} aria-label={`${verb} ${email}`}>
        {verb}
      </ActionButton>
      <DeleteLink path={SUBSCRIBERS} id={id} name={email} />
    </>
  );
}

export const COLUMNS: Column<ListedSubscriber>[] = [
  {
    header: "Email",
    kind: "main",
    className: "font-semibold lg:min-w-48",
    cell: ({ email, tags }) => (
      <>
        <Breakable text={email} />
        {tags.length > 0 && (
          <ul aria-label="Tags" className="mt-1.5 flex flex-wrap gap-1 text-xs font-normal text-muted">
            {tags.map((tag) => (
              <li key={tag} className="rounded border border-rule px-1.5 wrap-anywhere">
                {tag}
              </li>
            ))}
          </ul>
        )}
      </>
    ),
  },
  {
    header: "Name",
    className: "lg:min-w-28",
    cell: (subscriber) => fullName(subscriber) || <span className="text-muted">Not provided</span>,
  },
  {
    header: "Status",
    className: "lg:w-56 lg:min-w-44",
    cell: (subscriber) => <Status subscriber={subscriber} />,
  },
  {
    header: "Date Subscribed",
    kind: "date",
    cell: ({ subscribedAt }) => <Moment value={subscribedAt} />,
  },
  { header: "Actions", kind: "actions", cell: (subscriber) => <Actions subscriber={subscriber} /> },
];
