import { Link, useLoaderData } from "@remix-run/react";
import { History } from "lucide-react";
import type { ReactNode } from "react";
import { Moment } from "~/components/dates";
import { DateFilters, Filters, SearchFilter, SelectFilter } from "~/components/list/filters";
import { List } from "~/components/list/list";
import type { Column } from "~/components/list/table";
import type { LoadFailure } from "~/components/private-error";
import { EmptyState, ScreenHeader } from "~/components/screen";
import { privateMeta } from "~/components/site";
import { type Activity, activityChoices, scanActivity } from "~/features/activity/queries.server";
import { activityFilter } from "~/features/activity/schema";
import { adminLoader } from "~/http/route.server";
import { parseLeniently } from "~/platform/lists/filters.server";
import { pageOf } from "~/platform/lists/paging";
import { titleCase } from "~/platform/text/words";
import type { TableName } from "~db/tables";
import {
  ACTIVITY,
  CAMPAIGNS,
  CASE_STUDIES,
  CLIENTS,
  INBOX,
  PAGES,
  PDFS,
  POSTS,
  PROJECTS,
  PROOF,
  REDIRECTS,
  SERVICES,
  TEAM,
} from "../paths";

export const meta = privateMeta("Activity");

export const handle: LoadFailure = {
  errorTitle: "Error Loading Activity",
  errorText: "Failed to load activity",
};

export const loader = adminLoader(async ({ app, admin, query }) => {
  const filter = parseLeniently(activityFilter, query);
  return {
    page: await scanActivity(app, admin, filter, pageOf(query)),
    choices: activityChoices(app, admin),
    oneRecord:
      filter.kind && filter.record ? { kind: filter.kind, record: String(filter.record) } : undefined,
  };
});

/** The lists under which a record has a page of its own. */
const LISTS: Partial<Record<TableName, string>> = {
  inquiries: INBOX,
  clients: CLIENTS,
  projects: PROJECTS,
  posts: POSTS,
  pages: PAGES,
  services: SERVICES,
  caseStudies: CASE_STUDIES,
  proofs: PROOF,
  documents: PDFS,
  teamMembers: TEAM,
  campaigns: CAMPAIGNS,
  redirects: REDIRECTS,
};

function Sentence({ actor, action, subject, record }: Activity): ReactNode {
  const list = record && LISTS[record.table];
  return (
    <p className="wrap-anywhere">
      <span className="font-medium">{actor}</span> {action}{" "}
      {list ? (
        <Link to={`${list}/${record.id}`} className="link">
          {subject}
        </Link>
      ) : (
        subject
      )}
    </p>
  );
}

const COLUMNS: Column<Activity>[] = [
  { header: "What happened", kind: "main", cell: (event) => <Sentence {...event} /> },
  { header: "When", kind: "date", cell: ({ createdAt }) => <Moment value={createdAt} format="withTime" /> },
];

const OTHER_ACTORS = [
  { value: "client", label: "Clients" },
  { value: "visitor", label: "Visitors" },
  { value: "system", label: "Shingle and imports" },
];

export default function ActivityLog(): ReactNode {
  const { page, choices, oneRecord } = useLoaderData<typeof loader>();
  const place = { path: ACTIVITY, fixed: oneRecord };
  const kinds = choices.kinds.map(({ value, label }) => ({ value, label: titleCase(label) }));
  return (
    <>
      <ScreenHeader
        title="Activity"
        description={oneRecord ? "The history of one record." : "Who did what, for the last year."}
        back={oneRecord && { to: ACTIVITY, label: "All activity" }}
      />
      <Filters place={place}>
        <SearchFilter placeholder="Action or title" />
        <SelectFilter name="actor" label="Who" all="Anyone" options={[...choices.admins, ...OTHER_ACTORS]} />
        {!oneRecord && (
          <SelectFilter
            name="kind"
            label="What"
            all="Anything"
            options={[{ value: "site", label: "Sign-ins and the site" }, ...kinds]}
          />
        )}
        <DateFilters />
      </Filters>
      <List
        place={place}
        page={page}
        things="events"
        columns={COLUMNS}
        empty={
          <EmptyState
            icon={History}
            title="Nothing has happened yet"
            text="Every change, sign-in and export is listed here."
          />
        }
      />
    </>
  );
}
