import { Link, Outlet, useLoaderData } from "@remix-run/react";
import { Mail } from "lucide-react";
import type { ReactNode } from "react";
import { Figures } from "~/components/figures";
import { DateFilters, Filters, SearchFilter, SelectFilter } from "~/components/list/filters";
import { ExportButton, List } from "~/components/list/list";
import { BulkChoice } from "~/components/list/selection";
import { statusOptions } from "~/components/list/status-select";
import type { LoadFailure } from "~/components/private-error";
import { RefreshLink } from "~/components/refresh-link";
import { EmptyState, NewLink, ScreenHeader } from "~/components/screen";
import { privateMeta } from "~/components/site";
import { useRefresh } from "~/components/use-refresh";
import { countSubscribers, matchingSubscribers, scanSubscribers } from "~/features/newsletter/queries.server";
import { subscriberFilter } from "~/features/newsletter/schema";
import { listTags } from "~/features/newsletter/tags.server";
import { adminLoader } from "~/http/route.server";
import { parseLeniently } from "~/platform/lists/filters.server";
import { pageOf } from "~/platform/lists/paging";
import { newestId } from "~/platform/lists/selection.server";
import { SECOND } from "~/platform/time/clock";
import { CAMPAIGNS, IMPORT, SUBSCRIBERS } from "../paths";
import { COLUMNS } from "./columns";

export { clientAction } from "~/components/form/client-action";
export { commandAction as action } from "./command-action.server";

export const meta = privateMeta("Newsletter Subscribers");

export const handle: LoadFailure = {
  errorTitle: "Error Loading Newsletter Subscribers",
  errorText: "Failed to load newsletter subscribers",
};

export const loader = adminLoader(async ({ app, admin, query }) => ({
  newest: newestId(app, matchingSubscribers),
  page: await scanSubscribers(app, admin, parseLeniently(subscriberFilter, query), pageOf(query)),
  counts: countSubscribers(app, admin),
  tags: listTags(app),
}));

const place = { path: SUBSCRIBERS };

const ACTIVE_CHOICES = [
  { value: "true", label: "Active" },
  { value: "false", label: "Unsubscribed" },
];

const BULK_CHOICES = [
  { value: "export", label: "Export Selected" },
  { value: "delete", label: "Delete Selected" },
  { value: "activate", label: "Activate Selected" },
  { value: "deactivate", label: "Deactivate Selected" },
  { value: "clear-bounce", label: "Clear Bounces" },
  { value: "tag", label: "Add Tags" },
  { value: "untag", label: "Remove Tags" },
];

export default function Subscribers(): ReactNode {
  const { newest, page, counts, tags } = useLoaderData<typeof loader>();
  const { total, recent, active, inactive } = counts;
  useRefresh(30 * SECOND);
  return (
    <>
      <ScreenHeader title="Newsletter Subscribers">
        <RefreshLink />
        <ExportButton path={SUBSCRIBERS} />
        <NewLink to={`${CAMPAIGNS}/new`}>New Campaign</NewLink>
      </ScreenHeader>
      <Figures
        figures={[
          {
            label: "Total Subscribers",
            value: total,
            note: `${recent.toLocaleString("en-US")} new in the last 30 days`,
          },
          { label: "Active Subscribers", value: active },
          { label: "Unsubscribed", value: inactive },
          {
            label: "Growth Rate",
            value: `${total && Math.round((100 * recent) / total)}%`,
            note: "New in 30 days, of the total",
          },
        ]}
      />
      <Filters place={place}>
        <SearchFilter placeholder="Email or name" />
        <SelectFilter name="active" label="Status" all="All Subscribers" options={ACTIVE_CHOICES} />
        <SelectFilter
          name="standing"
          label="Confirmation"
          all="Any"
          options={statusOptions(["confirmed", "unconfirmed", "bounced"])}
        />
        {tags.length > 0 && (
          <SelectFilter
            name="tag"
            label="Tag"
            all="Any"
            options={tags.map((tag) => ({ value: tag, label: tag }))}
          />
        )}
        <DateFilters />
      </Filters>
      <List
        place={place}
        page={page}
        things="subscribers"
        columns={COLUMNS}
        newestId={newest}
        bulk={{
          nameRow: ({ email }) => email,
          controls: (
            <BulkChoice
              action={`${SUBSCRIBERS}/bulk`}
              label="Bulk actions"
              options={BULK_CHOICES}
              download="export"
            />
          ),
        }}
        empty={
          <EmptyState
            icon={Mail}
            title="No subscribers yet"
            text="Everyone who signs up on the site appears here. You can also bring a list from another tool."
          >
            <Link to={IMPORT} className="button">
              Import Subscribers
            </Link>
          </EmptyState>
        }
      />
      <Outlet />
    </>
  );
}
