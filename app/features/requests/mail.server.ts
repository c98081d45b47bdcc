import { and, eq, isNotNull, lte } from "drizzle-orm";
import { type FoundProject, projectFor } from "~/features/projects/access.server";
import { tellPeople } from "~/features/projects/mail.server";
import { type App, transaction } from "~/platform/app.server";
import { SHINGLE } from "~/platform/identity";
import type { Job } from "~/platform/job-loop.server";
import { msg } from "~/platform/language/phrase";
import { wordsOf } from "~/platform/language/words.server";
import { readSettings, today } from "~/platform/settings.server";
import { formatDay } from "~/platform/text/format";
import { MINUTE } from "~/platform/time/clock";
import { addDays } from "~/platform/time/days";
import { momentOf } from "~/platform/time/local-moment";
import { projectRequests } from "~db/schema";
import type { ProjectRequest } from "./queries.server";
import { KINDS, requestPath, titleWithVersion } from "./words";

const REMINDED_AT = "08:00";
const DAYS_WITHOUT_DUE_DATE = 7;

/** The morning before it is due, but not before tomorrow. */
export function reminderTime(app: App, dueDate: string | null | undefined): Date {
  const tomorrow = addDays(today(app), 1);
  const eve = dueDate && (dueDate > tomorrow ? addDays(dueDate, -1) : tomorrow);
  const day = eve || addDays(today(app), DAYS_WITHOUT_DUE_DATE);
  return momentOf(`${day}T${REMINDED_AT}`, readSettings(app).timeZone);
}

export function mailRequest(
  app: App,
  project: FoundProject,
  request: ProjectRequest,
  { replyTo, reminder }: { replyTo?: string; reminder?: boolean },
): string[] {
  const { id, kind, details, dueDate, fileName, money } = request;
  const t = wordsOf(app);
  const ask = t("{label}: {text}", { label: t(KINDS[kind].ask), text: titleWithVersion(request, t) });
  const facts = [
    t("Project: {project}", { project: project.title }),
    fileName && t("File: {file}", { file: fileName }),
    dueDate && t("Due: {date}", { date: formatDay(dueDate, readSettings(app).locale, "long") }),
  ];
  const text = [
    reminder ? `${t("We are still waiting for this.")}\n${ask}` : ask,
    details,
    facts.filter(Boolean).join("\n"),
  ];
  return tellPeople(app, project, {
    about: { table: "projectRequests", id },
    subject: reminder ? t("Reminder. {request}", { request: ask }) : ask,
    replyTo,
    text: ({ seesMoney }) => (seesMoney || !money ? text : []),
    link: [msg("Answer in the {firm} client portal:"), requestPath("", request)],
  });
}

/** An answer or a withdrawal clears the time, and so does the reminder itself. */
export function remindOfRequests(app: App): void {
  const { id, remindAt } = projectRequests;
  const due = app.db
    .select()
    .from(projectRequests)
    .where(and(isNotNull(remindAt), lte(remindAt, app.clock.now())))
    .all();
  for (const request of due)
    transaction(app, () => {
      app.db.update(projectRequests).set({ remindAt: null }).where(eq(id, request.id)).run();
      const project = projectFor(app, SHINGLE, request.projectId);
      if (project.status !== "cancelled") mailRequest(app, project, request, { reminder: true });
    });
}

export const REMINDERS_JOB: Job = { name: "request reminders", everyMs: MINUTE, run: remindOfRequests };
