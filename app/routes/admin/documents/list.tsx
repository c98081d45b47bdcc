import { Outlet, useLoaderData } from "@remix-run/react";
import { FileText } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "~/components/badge";
import { Moment } from "~/components/dates";
import { Filters, SearchFilter } from "~/components/list/filters";
import { List } from "~/components/list/list";
import { DeleteLink, RowLink } from "~/components/list/row-actions";
import { useListUrl } from "~/components/list/search";
import type { Column } from "~/components/list/table";
import { EmptyState, ScreenHeader } from "~/components/screen";
import { privateMeta } from "~/components/site";
import { documentPath } from "~/features/documents/addresses";
import { type Document, listDocuments } from "~/features/documents/queries.server";
import { adminLoader } from "~/http/route.server";
import { listFilter, parseLeniently } from "~/platform/lists/filters.server";
import { pageOf } from "~/platform/lists/paging";
import { fileSize } from "~/platform/text/file-size";
import { PDFS } from "../paths";
import { uploadAction } from "./upload-action.server";
import { Uploader } from "./uploader";

export { clientAction } from "~/components/form/client-action";

export const meta = privateMeta("PDFs");

export const loader = adminLoader(({ app, admin, query }) =>
  listDocuments(app, admin, parseLeniently(listFilter, query), pageOf(query)),
);

export const action = uploadAction;

function Actions({ id, title }: Document): ReactNode {
  const listUrl = useListUrl();
  return (
    <>
      <RowLink to={listUrl(`${PDFS}/${id}`)} name={title} preventScrollReset>
        Edit
      </RowLink>
      <DeleteLink path={PDFS} id={id} name={title} />
    </>
  );
}

const COLUMNS: Column<Document>[] = [
  {
    header: "PDF",
    kind: "main",
    cell: (document) => (
      <>
        <a
          href={`${PDFS}/${document.id}/file`}
          className="mr-1.5 inline-block min-h-6 font-semibold hover:underline"
        >
          {document.title}
        </a>{" "}
        {document.sample && <Badge color="purple">Sample</Badge>}
        <p className="text-muted select-all">{decodeURI(documentPath(document))}</p>
      </>
    ),
  },
  {
    header: "Access",
    cell: ({ gated }) => (
      <Badge color={gated ? "blue" : "green"}>{gated ? "Asks for an address" : "Public"}</Badge>
    ),
  },
  { header: "Size", kind: "date", cell: ({ bytes }) => fileSize(bytes) },
  { header: "Added", kind: "date", cell: ({ createdAt }) => <Moment value={createdAt} /> },
  { header: "Actions", kind: "actions", cell: (document) => <Actions {...document} /> },
];

const place = { path: PDFS };

export default function Documents(): ReactNode {
  return (
    <>
      <ScreenHeader
        title="PDFs"
        description="White papers and brochures. Offer one in any text with the Download block, or link to its address."
      />
      <Uploader />
      <Filters place={place}>
        <SearchFilter placeholder="Title or address" />
      </Filters>
      <List
        place={place}
        page={useLoaderData<typeof loader>()}
        things="PDFs"
        columns={COLUMNS}
        empty={
          <EmptyState
            icon={FileText}
            title="No PDFs yet"
            text="Those that you upload above are listed here, each with its address."
          />
        }
      />
      <Outlet />
    </>
  );
}
