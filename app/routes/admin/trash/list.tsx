import { Link, Outlet, useLoaderData } from "@remix-run/react";
import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Moment } from "~/components/dates";
import { ActionButton } from "~/components/form/action-button";
import { DateFilters, Filters, SearchFilter, SelectFilter } from "~/components/list/filters";
import { List } from "~/components/list/list";
import { DeleteLink } from "~/components/list/row-actions";
import { DeleteSelected, SelectedButton } from "~/components/list/selection";
import { matchingValue } from "~/components/list/selection-state";
import type { Column } from "~/components/list/table";
import type { LoadFailure } from "~/components/private-error";
import { EmptyState, ScreenHeader } from "~/components/screen";
import { privateMeta } from "~/components/site";
import { countTrash, matchingTrash, scanTrash, type TrashItem } from "~/features/trash/queries.server";
import { trashFilter } from "~/features/trash/schema";
import { adminLoader } from "~/http/route.server";
import { LIMITS } from "~/platform/limits";
import { parseLeniently } from "~/platform/lists/filters.server";
import { pageOf } from "~/platform/lists/paging";
import { newestId } from "~/platform/lists/selection.server";
import { titleCase } from "~/platform/text/words";
import { TRASH } from "../paths";

export { clientAction } from "~/components/form/client-action";
export { action } from "./restore-action.server";

export const meta = privateMeta("Trash");

export const handle: LoadFailure = {
  errorTitle: "Error Loading Trash",
  errorText: "Failed to load the trash",
};

export const loader = adminLoader(async ({ app, admin, query }) => ({
  newest: newestId(app, matchingTrash),
  ...countTrash(app, admin),
  page: await scanTrash(app, admin, parseLeniently(trashFilter, query), pageOf(query)),
}));

const COLUMNS: Column<TrashItem>[] = [
  { header: "Name", kind: "main", cell: ({ title }) => <span className="font-medium">{title}</span> },
  { header: "Kind", className: "lg:whitespace-nowrap", cell: ({ kind }) => titleCase(kind) },
  { header: "Deleted by", className: "lg:w-36", cell: ({ deletedBy }) => deletedBy },
  {
    header: "Deleted",
    kind: "date",
    cell: ({ deletedAt }) => <Moment value={deletedAt} format="withTime" />,
  },
  {
    header: "Actions",
    kind: "actions",
    cell: ({ id, title }) => (
      <>
        <ActionButton values={{ ids: id }} aria-label={`Restore ${title}`}>
          Restore
        </ActionButton>
        <DeleteLink path={TRASH} id={id} name={title} />
      </>
    ),
  },
];

export default function Trash(): ReactNode {
  const { newest, total, kinds, page } = useLoaderData<typeof loader>();
  const place = { path: TRASH };
  const controls = (
    <>
      <SelectedButton action={`${TRASH}/restore`}>Restore Selected</SelectedButton>
      <DeleteSelected path={TRASH} />
    </>
  );
  return (
    <>
      <ScreenHeader
        title="Trash"
        description={`What you delete waits here for ${LIMITS.trashDays} days, and then goes for good.`}
      >
        {total > 0 && (
          <Link
            to={`${TRASH}/delete?matching=${matchingValue({ total, newestId: newest })}`}
            className="button text-danger"
          >
            Empty Trash
          </Link>
        )}
      </ScreenHeader>
      <Filters place={place}>
        <SearchFilter placeholder="Name or title" />
        <SelectFilter
          name="kind"
          label="Kind"
          all="All kinds"
          options={kinds.map((kind) => ({ value: kind, label: titleCase(kind) }))}
        />
        <DateFilters />
      </Filters>
      <List
        place={place}
        page={page}
        things="items"
        columns={COLUMNS}
        newestId={newest}
        bulk={{ nameRow: (item) => item.title, controls }}
        empty={
          <EmptyState
            icon={Trash2}
            title="The trash is empty"
            text="Whatever you delete can be restored from here."
          />
        }
      />
      <Outlet />
    </>
  );
}
