import { Link } from "@remix-run/react";
import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { Day } from "~/components/dates";
import { Sentence, useWords } from "~/components/words";
import type { Milestone } from "~/features/projects/overview.server";
import { MilestoneMark, ProjectBadge } from "~/features/projects/project-parts";
import { directionOf } from "~/platform/language/direction";
import { phrase } from "~/platform/language/phrase";
import { milestoneState, nextMilestone } from "./milestones";
import { ProgressSummary, ProjectFacts } from "./project-facts";
import type { PortalProject } from "./queries.server";

const MILESTONES_SHOWN = 3;

function DueDay({ milestone: { dueDate } }: { milestone: Milestone }): ReactNode {
  if (!dueDate) return null;
  return (
    <span className="block font-normal text-muted">
      <Sentence of={phrase("due {date}", { date: <Day value={dueDate} /> })} />
    </span>
  );
}

function FirstMilestones({ project, today }: Omit<Props, "to">): ReactNode {
  const t = useWords();
  const shown = project.milestones.slice(0, MILESTONES_SHOWN);
  const more = project.milestones.length - shown.length;
  const next = nextMilestone(project);
  return (
    <div className="border-t border-rule pt-5 text-sm">
      <ol aria-label={t("Milestones")} className="grid grid-cols-1 gap-2.5">
        {shown.map((milestone) => (
          <li key={milestone.id} className="flex items-start gap-3">
            <MilestoneMark status={milestone.status} size="size-5" />
            <span className="flex min-w-0 grow justify-between gap-x-3 max-sm:flex-col">
              <span className={`min-w-0 ${milestone === next ? "font-medium" : ""}`}>{milestone.title}</span>
              <span className={`shrink-0 sm:text-right ${milestoneState(project, milestone, today).tone}`}>
                {t(milestoneState(project, milestone, today).word)}
                {milestone === next && <DueDay milestone={milestone} />}
              </span>
            </span>
          </li>
        ))}
      </ol>
      {more > 0 && <p className="mt-2.5 pl-8 text-muted">{t("+{count} more", { count: more })}</p>}
      {next && !shown.includes(next) && (
        <p className="mt-3 rounded-md bg-brand-tint px-3 py-2 font-medium text-brand">
          {t("{label}: {text}", { label: t(milestoneState(project, next, today).word), text: next.title })}
          <DueDay milestone={next} />
        </p>
      )}
    </div>
  );
}

type Props = { project: PortalProject; today: string; to: string };

export function ProjectCard({ project, today, to }: Props): ReactNode {
  const t = useWords();
  return (
    <article className="card group relative flex min-w-0 flex-col gap-5 p-5 transition-colors hover:border-brand sm:p-7">
      <div>
        <div className="flex items-start justify-between gap-4">
          <p className="eyebrow min-w-0">{project.serviceType}</p>
          <ProjectBadge status={project.status} />
        </div>
        <h2 dir={directionOf(project.title)} className="mt-2 title-3">
          <Link to={to} className="stretched">
            {project.title}
          </Link>
        </h2>
        {project.description && (
          <p dir="auto" className="mt-2 line-clamp-3 leading-7 text-muted">
            {project.description}
          </p>
        )}
      </div>
      <ProgressSummary project={project} />
      <ProjectFacts project={project} today={today} />
      {project.milestones.length > 0 && <FirstMilestones project={project} today={today} />}
      <p aria-hidden className="action mt-auto group-hover:underline">
        {t("View project")} <ArrowRight className="size-4" />
      </p>
    </article>
  );
}
