import type { ReactNode } from "react";
import { Day } from "~/components/dates";
import { useWords } from "~/components/words";
import type { Milestone } from "~/features/projects/overview.server";
import { isLate, isOpen } from "~/features/projects/progress";
import { MilestoneMark } from "~/features/projects/project-parts";
import { msg } from "~/platform/language/phrase";
import type { MilestoneStatus } from "~db/schema/statuses";
import type { PortalProject } from "./queries.server";

/** The one under way, else the first still to do. A project that has ended has none. */
export function nextMilestone(project: PortalProject): Milestone | undefined {
  const first = (wanted: MilestoneStatus) => project.milestones.find(({ status }) => status === wanted);
  return isOpen(project) ? (first("in_progress") ?? first("not_started")) : undefined;
}

const STATES: Record<MilestoneStatus, string> = {
  not_started: msg("Not Started"),
  in_progress: msg("In Progress"),
  completed: msg("Completed"),
};

/** The word for where a milestone stands, and the classes that set it off. */
export function milestoneState(
  project: PortalProject,
  milestone: Milestone,
  today: string,
): { word: string; tone: string } {
  if (isLate(project, milestone, today)) return { word: msg("Late"), tone: "font-medium text-danger" };
  const { status } = milestone;
  if (milestone !== nextMilestone(project)) return { word: STATES[status], tone: "text-muted" };
  return { word: status === "not_started" ? msg("Up Next") : STATES[status], tone: "font-medium text-brand" };
}

export function Timeline({ project, today }: { project: PortalProject; today: string }): ReactNode {
  const t = useWords();
  const next = nextMilestone(project);
  return (
    <ol>
      {project.milestones.map((milestone) => (
        <li key={milestone.id} aria-current={milestone === next && "step"} className="group flex gap-4">
          <div className="flex flex-col items-center">
            <MilestoneMark status={milestone.status} size="size-6" />
            <span
              className={`w-px grow group-last:hidden ${milestone.status === "completed" ? "bg-brand" : "bg-rule"}`}
            />
          </div>
          <div className="grid min-w-0 grow grid-cols-[minmax(0,1fr)_auto] content-start gap-x-6 pb-6 group-last:pb-0">
            <h3 className="col-span-full font-medium">{milestone.title}</h3>
            <p className={`text-sm ${milestoneState(project, milestone, today).tone}`}>
              {t(milestoneState(project, milestone, today).word)}
            </p>
            {milestone.dueDate && (
              <p className="text-sm text-muted tabular-nums">
                <Day value={milestone.dueDate} />
              </p>
            )}
          </div>
        </li>
      ))}
    </ol>
  );
}
