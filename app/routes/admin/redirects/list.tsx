import { Outlet, useLoaderData } from "@remix-run/react";
import { ArrowRightLeft } from "lucide-react";
import type { ReactNode } from "react";
import { Moment } from "~/components/dates";
import { Filters, SearchFilter } from "~/components/list/filters";
import { List } from "~/components/list/list";
import { DeleteLink, RowLink } from "~/components/list/row-actions";
import { useListUrl } from "~/components/list/search";
import { DeleteSelected } from "~/components/list/selection";
import type { Column } from "~/components/list/table";
import type { LoadFailure } from "~/components/private-error";
import { EmptyState, NewLink, ScreenHeader } from "~/components/screen";
import { privateMeta } from "~/components/site";
import { listRedirects, matchingRedirects, type Redirect } from "~/features/redirects/queries.server";
import { redirectFilter } from "~/features/redirects/schema";
import { adminLoader } from "~/http/route.server";
import { parseLeniently } from "~/platform/lists/filters.server";
import { pageOf } from "~/platform/lists/paging";
import { newestId } from "~/platform/lists/selection.server";
import { unescaped } from "~/platform/text/unescaped";
import { REDIRECTS } from "../paths";

export const meta = privateMeta("Redirects");

export const handle: LoadFailure = {
  errorTitle: "Error Loading Redirects",
  errorText: "Failed to load redirects",
};

export const loader = adminLoader(({ app, admin, query }) => ({
  newest: newestId(app, matchingRedirects),
  page: listRedirects(app, admin, parseLeniently(redirectFilter, query), pageOf(query)),
}));

function Actions({ id, fromPath }: Redirect): ReactNode {
  return (
    <>
      <RowLink to={useListUrl()(`${REDIRECTS}/${id}`)} preventScrollReset name={fromPath}>
        Edit
      </RowLink>
      <DeleteLink path={REDIRECTS} id={id} name={fromPath} />
    </>
  );
}

const COLUMNS: Column<Redirect>[] = [
  {
    header: "Old address",
    kind: "main",
    cell: ({ fromPath }) => <span className="font-medium">{fromPath}</span>,
  },
  {
    header: "Leads to",
    cell: ({ toPath }) => (
      <a href={toPath} className="link">
        {unescaped(toPath)}
      </a>
    ),
  },
  { header: "Added", kind: "date", cell: ({ createdAt }) => <Moment value={createdAt} /> },
  { header: "Actions", kind: "actions", cell: (redirect) => <Actions {...redirect} /> },
];

export default function Redirects(): ReactNode {
  const { newest, page } = useLoaderData<typeof loader>();
  const place = { path: REDIRECTS };
  const newPath = useListUrl()(`${REDIRECTS}/new`);
  return (
    <>
      <ScreenHeader
        title="Redirects"
        description="Old addresses, and where they lead for good. One that leads to a draft waits until it is published."
      >
        <NewLink to={newPath} preventScrollReset>
          New Redirect
        </NewLink>
      </ScreenHeader>
      <Filters place={place}>
        <SearchFilter placeholder="Old or new address" />
      </Filters>
      <List
        place={place}
        page={page}
        things="redirects"
        columns={COLUMNS}
        newestId={newest}
        bulk={{ nameRow: (redirect) => redirect.fromPath, controls: <DeleteSelected path={REDIRECTS} /> }}
        empty={
          <EmptyState
            icon={ArrowRightLeft}
            title="No redirects yet"
            text="An import adds one for each old link, and so does changing the address of a post, page or service."
          >
            <NewLink to={newPath} preventScrollReset quiet>
              New Redirect
            </NewLink>
          </EmptyState>
        }
      />
      <Outlet />
    </>
  );
}
