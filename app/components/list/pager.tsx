import { Link, useSearchParams } from "@remix-run/react";
import type { ReactNode } from "react";
import { PAGE_SIZES, type Paged, pageSizeOf } from "~/platform/lists/paging";
import { useListUrl } from "./search";

function PageSizes({ path }: { path: string }): ReactNode {
  const listUrl = useListUrl();
  const chosen = pageSizeOf(useSearchParams()[0].get("limit"));
  return (
    <p className="flex items-center gap-1 sm:mr-auto sm:ml-3">
      <span aria-hidden className="mr-1">
        Per page
      </span>
      {PAGE_SIZES.map((size) => (
        <Link
          key={size}
          to={listUrl(path, { page: undefined, limit: size === PAGE_SIZES[0] ? undefined : size })}
          aria-label={`${size} per page`}
          aria-current={size === chosen}
          className="action justify-center rounded-md px-1.5 aria-[current=true]:bg-brand-tint aria-[current=true]:text-ink"
        >
          {size}
        </Link>
      ))}
    </p>
  );
}

export function Pager({
  path,
  page,
  things,
}: {
  path: string;
  page: Paged<unknown>;
  things: string;
}): ReactNode {
  const listUrl = useListUrl();
  const { currentPage, totalPages, totalCount, hasPrev, hasNext } = page.pagination;
  const step = (label: string, possible: boolean, to: number): ReactNode =>
    possible ? (
      <Link to={listUrl(path, { page: to })} className="button button-small">
        {label}
      </Link>
    ) : (
      <button type="button" disabled className="button button-small">
        {label}
      </button>
    );
  return (
    <nav
      aria-label="Pages"
      className="mt-4 flex flex-wrap items-center justify-between gap-3 text-sm text-muted tabular-nums"
    >
      <p role="status">{`Showing ${page.rows.length} of ${totalCount.toLocaleString("en-US")} ${things}`}</p>
      {totalCount > PAGE_SIZES[0] && <PageSizes path={path} />}
      {/* A new key lets go of the focus, which then starts from the top of the new page. */}
      <div key={currentPage} className="flex items-center gap-3">
        {step("Previous", hasPrev, currentPage - 1)}
        <span>{`Page ${currentPage} of ${totalPages}`}</span>
        {step("Next", hasNext, currentPage + 1)}
      </div>
    </nav>
  );
}
