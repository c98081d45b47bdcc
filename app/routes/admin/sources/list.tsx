import { Link, useLoaderData } from "@remix-run/react";
import { ChartColumn } from "lucide-react";
import type { ReactNode } from "react";
import { Day } from "~/components/dates";
import { DateFilters, Filters } from "~/components/list/filters";
import { ExportButton } from "~/components/list/list";
import { useListUrl } from "~/components/list/search";
import { type Column, DataTable } from "~/components/list/table";
import { Notice } from "~/components/notice";
import { EmptyState, ScreenHeader } from "~/components/screen";
import { privateMeta } from "~/components/site";
import { Tabs } from "~/components/tabs";
import { listSources, type Totals } from "~/features/sources/queries.server";
import { sourceFilter } from "~/features/sources/schema";
import { periodOf, readTrend } from "~/features/sources/trend.server";
import { adminLoader } from "~/http/route.server";
import { parseLeniently } from "~/platform/lists/filters.server";
import { readSettings } from "~/platform/settings.server";
import { titleCase } from "~/platform/text/words";
import { DIMENSIONS, type Dimension } from "~db/schema/statuses";
import { SETTINGS, SOURCES } from "../paths";
import { Charts, MEASURES, type Measure, Measured } from "./charts";

export const meta = privateMeta("Sources");

const MOST_SHOWN = 100;

export const loader = adminLoader(({ app, admin, query }) => {
  const { by = "source", ...days } = parseLeniently(sourceFilter, query);
  const period = periodOf(app, days);
  const all = listSources(app, admin, { by, ...period });
  return {
    by,
    period,
    trend: readTrend(app, admin, period),
    rows: all.slice(0, MOST_SHOWN).map((totals, id) => ({ ...totals, id })),
    unshown: Math.max(0, all.length - MOST_SHOWN),
    counting: readSettings(app).countVisits,
  };
});

const NAMES: Record<Dimension, { header: string; blank: string }> = {
  source: { header: "Source", blank: "Unknown" },
  page: { header: "First page", blank: "Unknown" },
  campaign: { header: "Campaign", blank: "No campaign" },
};

const columns = (by: Dimension): Column<Totals>[] => [
  {
    header: NAMES[by].header,
    kind: "main",
    cell: ({ name }) => <bdi className={name ? "font-medium" : "text-muted"}>{name || NAMES[by].blank}</bdi>,
  },
  ...(Object.entries(MEASURES) as [Measure, string][]).map(
    ([measure, header]): Column<Totals> => ({
      header,
      kind: "number",
      cell: (totals) => <Measured totals={totals} measure={measure} />,
    }),
  ),
];

export default function Sources(): ReactNode {
  const { by, period, trend, rows, unshown, counting } = useLoaderData<typeof loader>();
  const listUrl = useListUrl();
  const tabs = DIMENSIONS.map((one) => ({
    label: `By ${titleCase(NAMES[one].header)}`,
    to: listUrl(SOURCES, { by: one }),
    current: one === by,
  }));
  return (
    <>
      <ScreenHeader
        title="Sources"
        description={
          <>
            <Day value={period.dateFrom} /> to <Day value={period.dateTo} />. A visit is one visitor’s day,
            and a win counts on the day that its lead arrived.
          </>
        }
      >
        <ExportButton path={SOURCES} />
      </ScreenHeader>
      {!counting && (
        <div className="mb-5">
          <Notice tone="info">
            Visits are not being counted. Turn that on in{" "}
            <Link to={`${SETTINGS}#inquiries`} className="underline">
              Settings
            </Link>
            .
          </Notice>
        </div>
      )}
      <Filters place={{ path: SOURCES, fixed: { by } }}>
        <DateFilters />
      </Filters>
      {rows.length > 0 && <Charts trend={trend} />}
      <Tabs label="Counted by" tabs={tabs} />
      {rows.length === 0 ? (
        <EmptyState
          icon={ChartColumn}
          title="Nothing in these days"
          text="Visits and leads are listed here by what brought them. Your own visits are not counted while you are signed in."
        />
      ) : (
        <div className="card">
          <DataTable rows={rows} columns={columns(by)} />
        </div>
      )}
      {unshown > 0 && (
        <p className="mt-4 text-sm text-muted">{`The CSV has ${unshown.toLocaleString("en-US")} more.`}</p>
      )}
    </>
  );
}
