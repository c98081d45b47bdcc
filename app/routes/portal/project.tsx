import { Link, type MetaFunction, useActionData, useLoaderData } from "@remix-run/react";
import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { privateTitle } from "~/components/site";
import { useWords, wordsIn } from "~/components/words";
import { Timeline } from "~/features/portal/milestones";
import { ProgressSummary, ProjectFacts } from "~/features/portal/project-facts";
import { getPortalProject, type PortalProjectPage, readWaiting } from "~/features/portal/queries.server";
import { WaitingOnYou } from "~/features/portal/waiting";
import { Conversation } from "~/features/projects/conversation";
import { ConversationForm } from "~/features/projects/conversation-form";
import { ProjectBadge } from "~/features/projects/project-parts";
import { idParam } from "~/http/context.server";
import { msg } from "~/platform/language/phrase";
import { PortalHeading, PortalSection } from "./heading";
import { usePortal } from "./place";
import { sendMessage } from "./project-actions.server";
import { Answers, ApprovedReference, Files, Payments, People } from "./project-sections";
import { unlessPreview, viewerLoader } from "./viewer.server";

export { clientAction } from "~/components/form/client-action";

export const loader = viewerLoader(({ app, viewer, params, query }) => ({
  project: getPortalProject(app, viewer, idParam(params), query),
  waiting: readWaiting(app, viewer, idParam(params)),
}));

export const action = unlessPreview(sendMessage);

export const meta: MetaFunction<typeof loader> = ({ data, matches }) =>
  privateTitle(matches, data?.project.title ?? wordsIn(matches)(msg("Project")));

function Updates({
  project: { updates, files, canWrite },
  page,
}: {
  project: PortalProjectPage;
  page: string;
}): ReactNode {
  const t = useWords();
  const { isPreview } = usePortal();
  const words = { label: t("Your message"), submit: t("Send Message"), busyLabel: t("Sending...") };
  // A message that came too late is still given back.
  const wasRefused = useActionData() !== undefined;
  return (
    <PortalSection title={canWrite ? t("Conversation") : t("Updates")}>
      {(canWrite || wasRefused) && (
        <fieldset disabled={isPreview} className="min-w-0">
          <ConversationForm key={page} page={page} updates={updates.rows} words={words} />
        </fieldset>
      )}
      {updates.rows.length === 0 && (
        <p className="text-muted">{t("News about this project will appear here.")}</p>
      )}
      <Conversation {...{ page, updates, files }} />
    </PortalSection>
  );
}

export default function Project(): ReactNode {
  const t = useWords();
  const { project, waiting } = useLoaderData<typeof loader>();
  const { base, today } = usePortal();
  const shown = { project, today, page: `${base}/projects/${project.id}` };
  return (
    <>
      <Link to={`${base}/dashboard`} className="action mb-6">
        <ArrowLeft aria-hidden className="size-4" />
        {t("All projects")}
      </Link>
      <PortalHeading
        eyebrow={project.serviceType}
        badge={<ProjectBadge status={project.status} />}
        title={project.title}
      >
        {project.description}
      </PortalHeading>

      <WaitingOnYou {...waiting} base={base} today={today} />

      <div className="card grid grid-cols-1 items-start gap-x-14 gap-y-6 p-5 sm:p-7 lg:auto-cols-fr lg:grid-flow-col">
        <ProgressSummary project={project} />
        <ProjectFacts project={project} today={today} />
      </div>

      <div className="mt-12 grid grid-cols-1 items-start gap-x-14 gap-y-12 lg:grid-cols-2">
        <div className="grid grid-cols-1 gap-12 empty:hidden">
          {project.milestones.length > 0 && (
            <PortalSection title={t("Milestones")}>
              <Timeline project={project} today={today} />
            </PortalSection>
          )}
          <Payments {...shown} />
          <ApprovedReference {...shown} />
          <Answers {...shown} />
          <Files {...shown} />
          <People {...shown} />
        </div>
        <Updates {...shown} />
      </div>
    </>
  );
}
