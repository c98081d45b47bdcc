import { Link, Outlet, useLoaderData } from "@remix-run/react";
import { Inbox } from "lucide-react";
import type { ReactNode } from "react";
import { Breakable } from "~/components/breakable";
import { Day, Moment } from "~/components/dates";
import type { Option } from "~/components/form/fields";
import { DateFilters, Filters, SearchFilter, SelectFilter } from "~/components/list/filters";
import { ExportButton, List } from "~/components/list/list";
import { DeleteLink } from "~/components/list/row-actions";
import { useListUrl } from "~/components/list/search";
import { BulkChoice, DeleteSelected } from "~/components/list/selection";
import { StatusSelect, statusOptions } from "~/components/list/status-select";
import type { Column } from "~/components/list/table";
import { Money } from "~/components/money";
import type { LoadFailure } from "~/components/private-error";
import { EmptyState, NewLink, ScreenHeader } from "~/components/screen";
import { privateMeta } from "~/components/site";
import { InquiryBadge } from "~/features/inquiries/inquiry-badge";
import {
  amountOf,
  countInquiries,
  type Inquiry,
  listOwners,
  listServiceInterests,
  matchingInquiries,
  scanInquiries,
} from "~/features/inquiries/queries.server";
import { inquiryFilter } from "~/features/inquiries/schema";
import { ProposalBadge } from "~/features/proposals/proposal-badge";
import { listProposals } from "~/features/proposals/queries.server";
import { adminLoader } from "~/http/route.server";
import { parseLeniently } from "~/platform/lists/filters.server";
import { pageOf } from "~/platform/lists/paging";
import { newestId } from "~/platform/lists/selection.server";
import { fullName } from "~/platform/text/words";
import type { ProposalStatus } from "~db/schema/statuses";
import { INQUIRY_STATUSES } from "~db/schema/statuses";
import { INBOX } from "../paths";
import { QuickFilters, useInboxPlace } from "./quick-filters";
import { SpamButton } from "./spam-button";

export { clientAction } from "~/components/form/client-action";
export { statusAction as action } from "./status-action.server";

export const meta = privateMeta("Contact Inquiries");

export const handle: LoadFailure = {
  errorTitle: "Error Loading Contact Inquiries",
  errorText: "Failed to load contact inquiries",
};

type Row = Inquiry & { owner?: string; amount: number | null; proposal?: ProposalStatus };

export const loader = adminLoader(async ({ app, admin, query }) => {
  const newest = newestId(app, matchingInquiries);
  const page = await scanInquiries(app, admin, parseLeniently(inquiryFilter, query), pageOf(query));
  const proposals = listProposals(
    app,
    admin,
    page.rows.map(({ id }) => id),
  );
  const owners = listOwners(app);
  const rows = page.rows.map(
    (inquiry): Row => ({
      ...inquiry,
      owner: owners.get(inquiry.ownerId ?? 0),
      amount: amountOf(inquiry),
      proposal: proposals.find(({ inquiryId }) => inquiryId === inquiry.id)?.status,
    }),
  );
  return {
    newest,
    page: { ...page, rows },
    interests: listServiceInterests(app, admin),
    spam: countInquiries(app, admin).spam,
    ownId: admin.id,
  };
});

function Deal({ owner, amount, currency, outcome, nextStep, nextStepDate, proposal }: Row): ReactNode {
  return (
    <div className="mt-1.5 flex flex-wrap items-center gap-x-3 gap-y-1 text-xs empty:hidden">
      {proposal && <ProposalBadge status={proposal} />}
      {amount !== null && currency && <Money amount={amount} currency={currency} />}
      {owner && <span className="text-muted">{owner}</span>}
      {!outcome && (nextStep || nextStepDate) && (
        <span>
          {`Next: ${nextStep || "Follow up"}`}
          {nextStepDate && (
            <>
              , <Day value={nextStepDate} />
            </>
          )}
        </span>
      )}
    </div>
  );
}

const columns = (interests: Option[]): Column<Row>[] => [
  {
    header: "From",
    kind: "main",
    className: "lg:w-56 lg:min-w-48 xl:w-72",
    cell: (inquiry) => (
      <>
        <Link to={`${INBOX}/${inquiry.id}`} className="mr-1.5 font-semibold hover:underline">
          {fullName(inquiry)}
        </Link>{" "}
        <InquiryBadge {...inquiry} />
        <div className="mt-0.5 text-muted">
          <p>{inquiry.company}</p>
          <p>
            <Breakable text={inquiry.email} />
          </p>
          <p>{inquiry.phone}</p>
        </div>
      </>
    ),
  },
  {
    header: "Message",
    kind: "main",
    className: "lg:min-w-56",
    cell: (row) => (
      <>
        <p className="font-medium">
          {interests.find(({ value }) => value === row.serviceInterest)?.label ?? row.serviceInterest}
        </p>
        <p className="line-clamp-2 text-muted">{row.message}</p>
        <Deal {...row} />
      </>
    ),
  },
  {
    header: "Received",
    kind: "date",
    cell: (inquiry) => <Moment value={inquiry.createdAt} />,
  },
  {
    header: "Status",
    cell: (inquiry) => (
      <StatusSelect
        id={inquiry.id}
        name={fullName(inquiry)}
        status={inquiry.status}
        statuses={INQUIRY_STATUSES}
      />
    ),
  },
  {
    header: "Actions",
    kind: "actions",
    cell: (inquiry) => (
      <>
        <SpamButton inquiry={inquiry} />
        <DeleteLink path={INBOX} id={inquiry.id} name={fullName(inquiry)} />
      </>
    ),
  },
];

export default function Inquiries(): ReactNode {
  const { newest, page, interests, spam, ownId } = useLoaderData<typeof loader>();
  const place = useInboxPlace();
  const listUrl = useListUrl();
  const narrowed = Object.keys(place.fixed).length > 0;
  const statuses = statusOptions(INQUIRY_STATUSES);
  const marks = statusOptions([...INQUIRY_STATUSES, page.rows[0]?.spam ? "not_spam" : "spam"]);
  return (
    <>
      <ScreenHeader title="Contact Inquiries">
        <ExportButton path={INBOX} />
        <NewLink to={listUrl(`${INBOX}/new`)} preventScrollReset>
          New Lead
        </NewLink>
      </ScreenHeader>
      <QuickFilters ownId={ownId} />
      <Filters place={place}>
        <SearchFilter placeholder="Name or any text" />
        <SelectFilter
          name="status"
          label="Status"
          all="All statuses"
          options={[...statuses, { value: "spam", label: `Spam (${spam})` }]}
        />
        <SelectFilter name="serviceInterest" label="Service" all="All services" options={interests} />
        <DateFilters />
      </Filters>
      <List
        place={place}
        page={page}
        things="inquiries"
        columns={columns(interests)}
        newestId={newest}
        bulk={{
          nameRow: fullName,
          controls: (
            <>
              <BulkChoice action={`${INBOX}/status`} label="Mark selected as" options={marks} />
              <DeleteSelected path={INBOX} />
            </>
          ),
        }}
        empty={
          narrowed || spam > 0 ? (
            <EmptyState
              icon={Inbox}
              title="Nothing here"
              text={narrowed ? "No lead is under this quick filter." : "All inquiries are under Spam."}
            >
              {!narrowed && (
                <Link to={`${INBOX}?status=spam`} className="button">
                  View Spam
                </Link>
              )}
            </EmptyState>
          ) : (
            <EmptyState
              icon={Inbox}
              title="No inquiries yet"
              text="Every message sent through the contact form arrives here."
            >
              <Link to="/contact" className="button">
                View Contact Form
              </Link>
            </EmptyState>
          )
        }
      />
      <Outlet />
    </>
  );
}
