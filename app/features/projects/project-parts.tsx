import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { Badge, type BadgeColor } from "~/components/badge";
import { Progress } from "~/components/progress";
import { useWords } from "~/components/words";
import { msg } from "~/platform/language/phrase";
import type { MilestoneStatus, ProjectStatus } from "~db/schema/statuses";
import type { ProjectOverview } from "./overview.server";

const STATUSES: Record<ProjectStatus, { label: string; color: BadgeColor }> = {
  planning: { label: msg("Planning"), color: "purple" },
  in_progress: { label: msg("In Progress"), color: "blue" },
  review: { label: msg("Review", "status of a project"), color: "grey" },
  completed: { label: msg("Completed"), color: "green" },
  on_hold: { label: msg("On Hold"), color: "yellow" },
  cancelled: { label: msg("Cancelled"), color: "red" },
};

export function ProjectBadge({ status }: { status: ProjectStatus }): ReactNode {
  const t = useWords();
  return <Badge color={STATUSES[status].color}>{t(STATUSES[status].label)}</Badge>;
}

/** A bar with its percentage. */
export function ProjectProgress({ title, progress }: Pick<ProjectOverview, "title" | "progress">): ReactNode {
  return (
    <div className="flex items-center gap-2">
      <Progress label={`Progress of ${title}`} value={progress} className="h-1.5 w-7 grow" />
      <span className="w-10 shrink-0 text-right whitespace-nowrap tabular-nums">{`${progress}%`}</span>
    </div>
  );
}

const MARKS: Record<MilestoneStatus, { ring: string; inside?: ReactNode }> = {
  completed: {
    ring: "border-brand bg-brand",
    inside: <Check strokeWidth={3} className="size-3/5 text-white" />,
  },
  in_progress: {
    ring: "border-brand bg-surface",
    inside: <span className="size-1/2 rounded-full bg-brand" />,
  },
  not_started: { ring: "border-edge bg-surface" },
};

export function MilestoneMark({ status, size }: { status: MilestoneStatus; size: string }): ReactNode {
  const { ring, inside } = MARKS[status];
  return (
    <span
      aria-hidden
      className={`flex shrink-0 items-center justify-center rounded-full border-[1.5px] ${ring} ${size}`}
    >
      {inside}
    </span>
  );
}
