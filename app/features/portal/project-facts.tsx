import type { ReactNode } from "react";
import { Day } from "~/components/dates";
import { Money } from "~/components/money";
import { Progress } from "~/components/progress";
import { useWords } from "~/components/words";
import { isOpen } from "~/features/projects/progress";
import { msg } from "~/platform/language/phrase";
import { DAY } from "~/platform/time/clock";
import type { PortalProject } from "./queries.server";

/** "tomorrow", "in 12 days", "in 9 weeks" or "3 days ago". */
export function fromToday(day: string, today: string, language: string): string {
  const relative = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
  const days = (Date.parse(day) - Date.parse(today)) / DAY;
  return Math.abs(days) < 28 ? relative.format(days, "day") : relative.format(Math.round(days / 7), "week");
}

export function ProgressSummary({ project }: { project: PortalProject }): ReactNode {
  const t = useWords();
  const { title, progress, milestones } = project;
  const done = milestones.filter(({ status }) => status === "completed").length;
  return (
    <div>
      <div className="mt-1 mb-2.5 flex flex-wrap items-baseline justify-between gap-x-4">
        <p className="font-display text-4xl">{t("{percent}%", { percent: progress })}</p>
        <p className="text-sm text-muted">
          {milestones.length > 0
            ? t("{done} of {total} milestones done", { done, total: milestones.length })
            : t("Progress")}
        </p>
      </div>
      <Progress label={t("Progress of {title}", { title })} value={progress} />
    </div>
  );
}

type Props = { project: PortalProject; today: string };

export function ProjectFacts({ project, today }: Props): ReactNode {
  const t = useWords();
  const { startDate, dueDate, budget, currency } = project;
  const facts = {
    [msg("Start Date")]: startDate && <Day value={startDate} />,
    [msg("Expected Delivery")]: dueDate && (
      <>
        <Day value={dueDate} />
        {isOpen(project) && (
          <span className="block text-sm font-normal text-muted" suppressHydrationWarning>
            {fromToday(dueDate, today, t.tag)}
          </span>
        )}
      </>
    ),
    [msg("Budget")]: budget !== null && <Money amount={budget} currency={currency} />,
  };
  const known = Object.entries(facts).filter(([, value]) => value);
  if (known.length === 0) return null;
  return (
    <dl className="flex flex-wrap gap-x-5 gap-y-3 max-sm:text-sm sm:gap-x-10">
      {known.map(([label, value]) => (
        <div key={label}>
          <dt className="text-xs text-muted">{t(label)}</dt>
          <dd className="mt-1 font-medium">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
