import { Link, Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { Filters, SearchFilter, SelectFilter } from "~/components/list/filters";
import { List } from "~/components/list/list";
import { RowLink } from "~/components/list/row-actions";
import { useListUrl } from "~/components/list/search";
import type { Column } from "~/components/list/table";
import { ScreenHeader } from "~/components/screen";
import { privateMeta } from "~/components/site";
import { AREA_NAMES } from "~/features/wording/areas";
import { listWordings, type Wording } from "~/features/wording/queries.server";
import { wordingFilter } from "~/features/wording/schema";
import { adminLoader } from "~/http/route.server";
import { languageChoices } from "~/platform/language/choices";
import { parseLeniently } from "~/platform/lists/filters.server";
import { pageOf } from "~/platform/lists/paging";
import { readSettings } from "~/platform/settings.server";
import { SETTINGS, WORDING } from "../paths";

export const meta = privateMeta("Wording");

export const loader = adminLoader(({ app, admin, query }) => ({
  language: languageChoices([readSettings(app).language])[0]?.label,
  page: listWordings(app, admin, parseLeniently(wordingFilter, query), pageOf(query)),
}));

function Edit({ id, standard }: Wording): ReactNode {
  return (
    <RowLink to={useListUrl()(`${WORDING}/${id}`)} preventScrollReset name={standard}>
      Edit
    </RowLink>
  );
}

const COLUMNS: Column<Wording>[] = [
  { header: "Standard text", kind: "main", cell: ({ standard }) => standard },
  {
    header: "Your wording",
    className: "wrap-anywhere lg:w-2/5",
    cell: ({ standard, text }) =>
      text === standard ? (
        <span className="text-muted">Unchanged</span>
      ) : (
        <span className="font-medium">{text || "(left out)"}</span>
      ),
  },
  { header: "Where", kind: "date", cell: ({ area }) => area },
  { header: "Actions", kind: "actions", cell: (wording) => <Edit {...wording} /> },
];

export default function Wordings(): ReactNode {
  const { language, page } = useLoaderData<typeof loader>();
  const place = { path: WORDING };
  return (
    <>
      <ScreenHeader
        title="Wording"
        description={
          <>
            {`Every heading, button, message and email that visitors and clients read, in ${language}. `}
            <Link to={`${SETTINGS}#language`} className="link">
              Change the language
            </Link>
          </>
        }
      />
      <Filters place={place}>
        <SearchFilter placeholder="Words that you saw on the site" />
        <SelectFilter
          name="area"
          label="Where"
          all="Everywhere"
          options={AREA_NAMES.map((area) => ({ value: area, label: area }))}
        />
        <SelectFilter
          name="own"
          label="Show"
          all="All texts"
          options={[{ value: "true", label: "Changed by you" }]}
        />
      </Filters>
      <List place={place} page={page} things="texts" columns={COLUMNS} empty={null} />
      <Outlet />
    </>
  );
}
