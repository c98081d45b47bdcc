import { Link, useSearchParams } from "@remix-run/react";
import type { ReactNode } from "react";
import { Breakable } from "~/components/breakable";
import { Moment } from "~/components/dates";
import { Figures } from "~/components/figures";
import { Pager } from "~/components/list/pager";
import { type Column, DataTable } from "~/components/list/table";
import { Progress } from "~/components/progress";
import { Tabs } from "~/components/tabs";
import { taggedWith } from "~/features/campaigns/audience";
import { RecipientBadge } from "~/features/campaigns/campaign-badge";
import type { Campaign, Recipient } from "~/features/campaigns/queries.server";
import type { Totals } from "~/features/sources/queries.server";
import type { Paged } from "~/platform/lists/paging";
import { count, titleCase } from "~/platform/text/words";
import { RECIPIENT_STATUSES } from "~db/schema/statuses";
import { CAMPAIGNS, SOURCES } from "../paths";

const COLUMNS: Column<Recipient>[] = [
  {
    header: "Email",
    kind: "main",
    className: "font-medium lg:w-72 lg:min-w-48",
    cell: ({ email }) => <Breakable text={email} />,
  },
  { header: "Result", className: "lg:w-28", cell: ({ status }) => <RecipientBadge status={status} /> },
  {
    header: "Details",
    kind: "main",
    className: "text-muted",
    cell: ({ status, reason, nextAttemptAt, openRefusal }) =>
      reason && (
        <>
          <p>{reason}</p>
          {status === "waiting" && !openRefusal && (
            <p>
              Next attempt: <Moment value={nextAttemptAt} format="withTime" />
            </p>
          )}
        </>
      ),
  },
];

function Brought({ totals: { name, visits, leads, won } }: { totals: Totals }): ReactNode {
  return (
    <p className="card -mt-3 mb-6 p-4 text-sm wrap-anywhere">
      <span className="font-medium">
        {`Its links have brought ${count(visits, "visit")} and ${count(leads, "lead")}${won > 0 ? `, of which ${won} won` : ""}.`}
      </span>{" "}
      <span className="text-muted">
        <Link to={`${SOURCES}?by=campaign`} className="link">
          Sources
        </Link>{" "}
        {`lists them under “${name}”. Nobody’s own clicks are recorded.`}
      </span>
    </p>
  );
}

export function Results({
  campaign,
  recipients,
  brought,
}: {
  campaign: Campaign;
  recipients: Paged<Recipient>;
  brought?: Totals;
}): ReactNode {
  const { total, waiting, sent, failed, skipped } = campaign;
  const path = `${CAMPAIGNS}/${campaign.id}`;
  const [query] = useSearchParams();
  const shown = RECIPIENT_STATUSES.find((status) => status === query.get("status"));
  return (
    <>
      <div className="card mb-3 p-4">
        <p className="mb-2.5 text-sm font-medium tabular-nums">
          {`${(total - waiting).toLocaleString("en-US")} of ${count(total, "recipient")}${taggedWith(campaign.tags)} done`}
        </p>
        <Progress label="Sending progress" value={total - waiting} max={total} className="h-2 w-full" />
      </div>
      <Figures
        figures={[
          { label: "Sent", value: sent, note: "Accepted by the mail server" },
          { label: "Waiting", value: waiting, note: "Queued, or to be tried again" },
          { label: "Failed", value: failed, note: "Refused by the mail server" },
          { label: "Skipped", value: skipped, note: "Left after sending started" },
        ]}
      />
      {brought && <Brought totals={brought} />}
      <Tabs
        label="Recipients"
        tabs={[
          { label: "All", to: path, current: !shown },
          ...RECIPIENT_STATUSES.map((status) => ({
            label: titleCase(status),
            to: `${path}?status=${status}`,
            current: status === shown,
          })),
        ]}
      />
      {recipients.rows.length === 0 ? (
        <p className="card px-6 py-10 text-center text-sm text-muted">No recipients here.</p>
      ) : (
        <>
          <div className="card">
            <DataTable rows={recipients.rows} columns={COLUMNS} />
          </div>
          <Pager path={path} page={recipients} things="recipients" />
        </>
      )}
    </>
  );
}
