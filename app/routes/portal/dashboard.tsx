import { Link, useLoaderData } from "@remix-run/react";
import { FolderOpen } from "lucide-react";
import type { ReactNode } from "react";
import type { LoadFailure } from "~/components/private-error";
import { EmptyState } from "~/components/screen";
import { privateMeta } from "~/components/site";
import { useWords } from "~/components/words";
import { ProjectCard } from "~/features/portal/project-card";
import { listPortalProjects, readWaiting } from "~/features/portal/queries.server";
import { WaitingOnYou } from "~/features/portal/waiting";
import { isOpen } from "~/features/projects/progress";
import { msg } from "~/platform/language/phrase";
import { fullName } from "~/platform/text/words";
import { PortalHeading } from "./heading";
import { usePortal } from "./place";
import { viewerLoader } from "./viewer.server";

export const meta = privateMeta(msg("Your Projects"));

export const handle: LoadFailure = {
  errorTitle: msg("Your Projects"),
  errorText: msg("Error loading projects: Server error occurred"),
};

export const loader = viewerLoader(({ app, viewer }) => ({
  projects: listPortalProjects(app, viewer),
  waiting: readWaiting(app, viewer),
}));

export default function Dashboard(): ReactNode {
  const t = useWords();
  const { projects, waiting } = useLoaderData<typeof loader>();
  const { profile, today, base } = usePortal();
  const open = projects.filter(isOpen).length;
  return (
    <>
      <PortalHeading eyebrow={profile.company} title={t("Welcome, {name}", { name: fullName(profile) })}>
        {open > 0 &&
          t("You have {count, plural, one {# open project} other {# open projects}} with us.", {
            count: open,
          })}
      </PortalHeading>
      <WaitingOnYou {...waiting} {...{ base, today, projects }} />
      {projects.length === 0 ? (
        <EmptyState
          icon={FolderOpen}
          title={t("No Projects Yet")}
          text={t("Once we start work together, you can follow its progress and download its files here.")}
        >
          <Link to="/contact" className="button button-primary">
            {t("Contact Us")}
          </Link>
        </EmptyState>
      ) : (
        <div className={`grid grid-cols-1 gap-6 ${projects.length > 1 ? "lg:grid-cols-2" : "max-w-3xl"}`}>
          {projects.map((project) => (
            <ProjectCard
              key={project.id}
              project={project}
              today={today}
              to={`${base}/projects/${project.id}`}
            />
          ))}
        </div>
      )}
    </>
  );
}
