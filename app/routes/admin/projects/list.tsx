import { Link, Outlet, useLoaderData } from "@remix-run/react";
import { FolderKanban } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "~/components/badge";
import { Day } from "~/components/dates";
import { DateFilters, Filters, SearchFilter, SelectFilter } from "~/components/list/filters";
import { ExportButton, List } from "~/components/list/list";
import { DeleteLink } from "~/components/list/row-actions";
import { DeleteSelected } from "~/components/list/selection";
import { StatusSelect, statusOptions } from "~/components/list/status-select";
import type { Column } from "~/components/list/table";
import { Money } from "~/components/money";
import type { LoadFailure } from "~/components/private-error";
import { EmptyState, NewLink, ScreenHeader } from "~/components/screen";
import { privateMeta } from "~/components/site";
import { setProjectStatus } from "~/features/projects/mutations.server";
import { ProjectProgress } from "~/features/projects/project-parts";
import { listProjects, matchingProjects, type ProjectRow } from "~/features/projects/queries.server";
import { projectFilter, projectStatusChange } from "~/features/projects/schema";
import { seeOther } from "~/http/flash.server";
import { listAction } from "~/http/list.server";
import { adminLoader } from "~/http/route.server";
import { parseLeniently } from "~/platform/lists/filters.server";
import { pageOf } from "~/platform/lists/paging";
import { newestId } from "~/platform/lists/selection.server";
import { count, firstCharacters, titleCase } from "~/platform/text/words";
import { PROJECT_STATUSES } from "~db/schema/statuses";
import { PROJECTS } from "../paths";
import { completionQuestion } from "./completion.server";

export { clientAction } from "~/components/form/client-action";

export const meta = privateMeta("Projects");

export const handle: LoadFailure = {
  errorTitle: "Error Loading Projects",
  errorText: "Failed to load projects",
};

export const loader = adminLoader(({ app, admin, query }) => ({
  newest: newestId(app, matchingProjects),
  page: listProjects(app, admin, parseLeniently(projectFilter, query), pageOf(query)),
}));

export const action = listAction(PROJECTS, projectStatusChange, ({ app, admin, input }) => {
  const said = `${count(setProjectStatus(app, admin, input), "project")} marked ${titleCase(input.status)}`;
  const question = completionQuestion(app, admin, input);
  return question ? seeOther(question, said) : said;
});

const place = { path: PROJECTS };

function preview(description: string): string {
  const start = firstCharacters(description, 50);
  return start === description ? start : `${start}...`;
}

const dayColumn = (header: string, name: "startDate" | "dueDate"): Column<ProjectRow> => ({
  header,
  kind: "date",
  cell: ({ [name]: day }) => (day ? <Day value={day} /> : "-"),
});

const COLUMNS: Column<ProjectRow>[] = [
  {
    header: "Project",
    kind: "main",
    className: "lg:min-w-24",
    cell: ({ id, title, description, isLate, unreadSince }) => (
      <>
        <Link to={`${PROJECTS}/${id}`} className="font-semibold hover:underline">
          {title}
        </Link>
        <p className="mt-0.5 text-xs text-muted">{preview(description)}</p>
        <p className="mt-1 flex flex-wrap gap-1.5 empty:hidden">
          {unreadSince && <Badge color="blue">Unread</Badge>}
          {isLate && <Badge color="red">Late</Badge>}
        </p>
      </>
    ),
  },
  { header: "Client", cell: ({ clientName }) => clientName ?? "N/A" },
  {
    header: "Status",
    // The widest list has no room for the Save button beside it.
    className: "[&_form]:flex-wrap",
    cell: ({ id, title, status }) => (
      <StatusSelect id={id} name={title} status={status} statuses={PROJECT_STATUSES} />
    ),
  },
  {
    header: "Budget",
    kind: "number",
    cell: ({ budget, currency }) => (budget === null ? "-" : <Money amount={budget} currency={currency} />),
  },
  dayColumn("Start Date", "startDate"),
  dayColumn("Due Date", "dueDate"),
  { header: "Progress", cell: (project) => <ProjectProgress {...project} /> },
  {
    header: "Actions",
    kind: "actions",
    cell: ({ id, title }) => <DeleteLink path={PROJECTS} id={id} name={title} />,
  },
];

export default function Projects(): ReactNode {
  const { newest, page } = useLoaderData<typeof loader>();
  return (
    <>
      <ScreenHeader title="Projects">
        <ExportButton path={PROJECTS} />
        <NewLink to={`${PROJECTS}/new`}>New Project</NewLink>
      </ScreenHeader>
      <Filters place={place}>
        <SearchFilter placeholder="Title, description or client" />
        <SelectFilter
          name="status"
          label="Status"
          all="All statuses"
          options={statusOptions(PROJECT_STATUSES)}
        />
        <DateFilters of="Created" />
      </Filters>
      <List
        place={place}
        page={page}
        things="projects"
        columns={COLUMNS}
        newestId={newest}
        bulk={{ nameRow: ({ title }) => title, controls: <DeleteSelected path={PROJECTS} /> }}
        empty={
          <EmptyState
            icon={FolderKanban}
            title="No projects yet"
            text="A project shows its client the milestones, updates and files of your work for them."
          >
            <NewLink to={`${PROJECTS}/new`} quiet>
              New Project
            </NewLink>
          </EmptyState>
        }
      />
      <Outlet />
    </>
  );
}
