import { Link, Outlet, useLoaderData } from "@remix-run/react";
import { Handshake } from "lucide-react";
import type { ReactNode } from "react";
import { Breakable } from "~/components/breakable";
import { Moment } from "~/components/dates";
import { DateFilters, Filters, SearchFilter, SelectFilter } from "~/components/list/filters";
import { ExportButton, List } from "~/components/list/list";
import { DeleteLink } from "~/components/list/row-actions";
import { useListUrl } from "~/components/list/search";
import { DeleteSelected } from "~/components/list/selection";
import { StatusSelect, statusOptions } from "~/components/list/status-select";
import type { Column } from "~/components/list/table";
import type { LoadFailure } from "~/components/private-error";
import { EmptyState, NewLink, ScreenHeader } from "~/components/screen";
import { privateMeta } from "~/components/site";
import { setClientStatus } from "~/features/clients/mutations.server";
import { type ClientRecord, listClients, matchingClients } from "~/features/clients/queries.server";
import { clientFilter, clientStatusChange } from "~/features/clients/schema";
import { listAction } from "~/http/list.server";
import { adminLoader } from "~/http/route.server";
import { parseLeniently } from "~/platform/lists/filters.server";
import { pageOf } from "~/platform/lists/paging";
import { newestId } from "~/platform/lists/selection.server";
import { count, fullName } from "~/platform/text/words";
import { CLIENT_STATUSES } from "~db/schema/statuses";
import { CLIENTS } from "../paths";

export { clientAction } from "~/components/form/client-action";

export const meta = privateMeta("Clients");

export const handle: LoadFailure = {
  errorTitle: "Error Loading Clients",
  errorText: "Failed to load clients",
};

export const loader = adminLoader(({ app, admin, query }) => ({
  newest: newestId(app, matchingClients),
  page: listClients(app, admin, parseLeniently(clientFilter, query), pageOf(query)),
}));

export const action = listAction(
  CLIENTS,
  clientStatusChange,
  ({ app, admin, input }) => `${count(setClientStatus(app, admin, input), "client")} marked ${input.status}`,
);

const place = { path: CLIENTS };

const COLUMNS: Column<ClientRecord>[] = [
  {
    header: "Client",
    kind: "main",
    className: "lg:min-w-36",
    cell: (client) => (
      <>
        <Link to={`${CLIENTS}/${client.id}`} className="font-semibold hover:underline">
          {fullName(client)}
        </Link>
        <p className="text-muted">
          <Breakable text={`@${client.username}`} />
        </p>
      </>
    ),
  },
  { header: "Company", cell: (client) => client.company || "-" },
  {
    header: "Email",
    className: "lg:min-w-48",
    cell: (client) => <Breakable text={client.email} />,
  },
  {
    header: "Status",
    cell: (client) => (
      <StatusSelect
        id={client.id}
        name={fullName(client)}
        status={client.status}
        statuses={CLIENT_STATUSES}
      />
    ),
  },
  { header: "Projects", kind: "number", cell: (client) => client.projectCount },
  { header: "Joined", kind: "date", cell: (client) => <Moment value={client.createdAt} /> },
  {
    header: "Actions",
    kind: "actions",
    cell: (client) => <DeleteLink path={CLIENTS} id={client.id} name={fullName(client)} />,
  },
];

export default function Clients(): ReactNode {
  const { newest, page } = useLoaderData<typeof loader>();
  const newPath = useListUrl()(`${CLIENTS}/new`);
  return (
    <>
      <ScreenHeader title="Clients">
        <ExportButton path={CLIENTS} />
        <NewLink to={newPath} preventScrollReset>
          New Client
        </NewLink>
      </ScreenHeader>
      <Filters place={place}>
        <SearchFilter placeholder="Name, email or company" />
        <SelectFilter name="status" label="Status" all="All" options={statusOptions(CLIENT_STATUSES)} />
        <DateFilters />
      </Filters>
      <List
        place={place}
        page={page}
        things="clients"
        columns={COLUMNS}
        newestId={newest}
        bulk={{ nameRow: fullName, controls: <DeleteSelected path={CLIENTS} /> }}
        empty={
          <EmptyState
            icon={Handshake}
            title="No clients yet"
            text="Clients sign in to the portal to follow their projects. Add one here, or convert an inquiry."
          >
            <NewLink to={newPath} preventScrollReset quiet>
              New Client
            </NewLink>
          </EmptyState>
        }
      />
      <Outlet />
    </>
  );
}
