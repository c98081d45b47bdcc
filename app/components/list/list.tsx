import { Link } from "@remix-run/react";
import { Download, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import type { Paged } from "~/platform/lists/paging";
import { ActionError } from "../form/action-button";
import { EmptyState } from "../screen";
import { FILTER_FORM, type ListPlace, useClearFilters } from "./filters";
import { Pager } from "./pager";
import { BulkBar } from "./selection";
import { SelectionProvider } from "./selection-state";
import { type Column, DataTable } from "./table";

type ListProps<Row> = {
  place: ListPlace;
  page: Paged<Row>;
  /** What the rows are, in the plural. */
  things: string;
  columns: Column<Row>[];
  /** The controls that act on ticked rows, and each row's name for its checkbox. */
  bulk?: { controls: ReactNode; nameRow: (row: Row) => string };
  /** From `newestId`, for selecting all that match. */
  newestId?: number;
  /** Shown when there are no rows and no filter is to blame. */
  empty: ReactNode;
};

function NoRows({ place, things, empty }: Pick<ListProps<never>, "place" | "things" | "empty">): ReactNode {
  const clear = useClearFilters(place);
  if (!clear) return <div className="nothing-to-filter">{empty}</div>;
  return (
    <EmptyState
      icon={SearchX}
      title={`No ${things} match`}
      text="Try other words or a wider range, or clear the filters."
    >
      <Link to={clear} className="button">
        Clear Filters
      </Link>
    </EmptyState>
  );
}

export function List<Row extends { id: number }>({
  place,
  page,
  things,
  columns,
  bulk,
  newestId,
  empty,
}: ListProps<Row>): ReactNode {
  const { totalCount, totalPages } = page.pagination;
  const matches = newestId && totalPages > 1 ? { total: totalCount, newestId } : undefined;
  return (
    <SelectionProvider ids={page.rows.map((row) => row.id)} matches={matches}>
      <ActionError />
      {page.rows.length === 0 ? (
        <NoRows place={place} things={things} empty={empty} />
      ) : (
        <>
          <div className="group/list card">
            {bulk && <BulkBar>{bulk.controls}</BulkBar>}
            <DataTable
              rows={page.rows}
              columns={columns}
              select={bulk && { path: place.path, nameRow: bulk.nameRow }}
            />
          </div>
          <Pager path={place.path} page={page} things={things} />
        </>
      )}
    </SelectionProvider>
  );
}

/** Sends the form of the list's `Filters`, so that it exports what they hold now, applied or not. */
export function ExportButton({ path }: { path: string }): ReactNode {
  return (
    <>
      {/* Enter in a filter presses its form's first button, which must not be the export. */}
      <button type="submit" form={FILTER_FORM} aria-hidden tabIndex={-1} className="sr-only" />
      <button type="submit" form={FILTER_FORM} formAction={`${path}/export`} className="button">
        <Download aria-hidden className="size-4" />
        Export CSV
      </button>
    </>
  );
}
