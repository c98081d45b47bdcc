import { Link, type MetaFunction, useLoaderData } from "@remix-run/react";
import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { Moment } from "~/components/dates";
import { privateMeta } from "~/components/site";
import { Timeline } from "~/features/portal/milestones";
import { ProgressSummary, ProjectFacts } from "~/features/portal/project-facts";
import { getPortalProject } from "~/features/portal/queries.server";
import { FileLink } from "~/features/projects/file-link";
import { ProjectBadge } from "~/features/projects/project-parts";
import { idParam } from "~/http/context.server";
import { PortalHeading, PortalSection } from "./heading";
import { usePortal } from "./place";
import { viewerLoader } from "./viewer.server";

export const loader = viewerLoader(({ app, viewer, params }) => ({
  project: getPortalProject(app, viewer, idParam(params)),
}));

export const meta: MetaFunction<typeof loader> = (args) =>
  privateMeta(args.data?.project.title ?? "Project")(args);

export default function Project(): ReactNode {
  const { project } = useLoaderData<typeof loader>();
  const { milestones, updates, files } = project;
  const { base, today } = usePortal();
  return (
    <>
      <Link to={`${base}/dashboard`} className="action mb-6">
        <ArrowLeft aria-hidden className="size-4" />
        All projects
      </Link>
      <PortalHeading
        eyebrow={project.serviceType}
        badge={<ProjectBadge status={project.status} />}
        title={project.title}
      >
        {project.description}
      </PortalHeading>

      <div className="card grid grid-cols-1 items-start gap-x-14 gap-y-6 p-5 sm:p-7 lg:auto-cols-fr lg:grid-flow-col">
        <ProgressSummary project={project} />
        <ProjectFacts project={project} today={today} />
      </div>

      <div className="mt-12 grid grid-cols-1 items-start gap-x-14 gap-y-12 lg:grid-cols-2">
        {milestones.length > 0 && (
          <PortalSection title="Milestones">
            <Timeline project={project} />
          </PortalSection>
        )}
        <div className="grid grid-cols-1 gap-12 only:col-span-full">
          {files.length > 0 && (
            <PortalSection title="Files">
              <ul className="grid grid-cols-1 gap-4">
                {files.map((file) => (
                  <li key={file.id}>
                    <FileLink project={`${base}/projects/${project.id}`} file={file} />
                  </li>
                ))}
              </ul>
            </PortalSection>
          )}
          <PortalSection title="Updates">
            {updates.length === 0 && <p className="text-muted">News about this project will appear here.</p>}
            <ol className="grid max-w-2xl grid-cols-1 gap-7 empty:hidden">
              {updates.map(({ id, createdAt, body }) => (
                <li key={id}>
                  <p className="text-sm font-medium text-brand">
                    <Moment value={createdAt} format="long" />
                  </p>
                  <p className="mt-1.5 leading-7 whitespace-pre-wrap">{body}</p>
                </li>
              ))}
            </ol>
          </PortalSection>
        </div>
      </div>
    </>
  );
}
