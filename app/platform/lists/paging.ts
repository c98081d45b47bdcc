export type PageRequest = {
  page: number;
  limit: number;
  /** A person who asks for a page past the end gets the last one; a program that pages on gets no rows. */
  pastEnd: "last" | "empty";
};

export type Pagination = {
  currentPage: number;
  totalPages: number;
  totalCount: number;
  hasPrev: boolean;
  hasNext: boolean;
};

export type Paged<Row> = { rows: Row[]; pagination: Pagination };

/** The rows to a page that the admin's lists offer. The first is the usual one. */
export const PAGE_SIZES = [10, 25, 100] as const;

export function pageSizeOf(limit: string | null | undefined): number {
  return PAGE_SIZES.find((size) => String(size) === limit) ?? PAGE_SIZES[0];
}

/** The page that a screen's query string asks for. Anything but a page number means the first. */
export function pageOf(
  query: { page?: string; limit?: string },
  limit = pageSizeOf(query.limit),
): PageRequest {
  return { page: /^[1-9]\d*$/.test(query.page ?? "") ? Number(query.page) : 1, limit, pastEnd: "last" };
}

export function paginate<Row>(
  request: PageRequest,
  totalCount: number,
  read: (limit: number, offset: number) => Row[],
): Paged<Row> {
  const totalPages = Math.max(1, Math.ceil(totalCount / request.limit));
  const currentPage = request.pastEnd === "last" ? Math.min(request.page, totalPages) : request.page;
  return {
    rows: currentPage > totalPages ? [] : read(request.limit, (currentPage - 1) * request.limit),
    pagination: {
      currentPage,
      totalPages,
      totalCount,
      hasPrev: currentPage > 1,
      hasNext: currentPage < totalPages,
    },
  };
}

export function mapRows<Row, Mapped>(page: Paged<Row>, change: (row: Row) => Mapped): Paged<Mapped> {
  return { ...page, rows: page.rows.map(change) };
}
