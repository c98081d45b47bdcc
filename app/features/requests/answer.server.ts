import type { FoundProject } from "~/features/projects/access.server";
import { authorship } from "~/features/projects/authors";
import { attachFiles, requireFiles } from "~/features/projects/files.server";
import { tellFirm } from "~/features/projects/mail.server";
import { setMilestoneStatus } from "~/features/projects/mutations.server";
import { markUnread } from "~/features/projects/unread.server";
import type { App } from "~/platform/app.server";
import { keepPrivateFiles } from "~/platform/data-folder/private-files.server";
import { updateRows } from "~/platform/database/rows.server";
import type { Client } from "~/platform/identity";
import type { Upload } from "~/platform/input/upload";
import { english } from "~/platform/language/compile.server";
import { msg, phrase } from "~/platform/language/phrase";
import { dropUnsentMail } from "~/platform/mail/outbox.server";
import { conflict, Refusal } from "~/platform/refusal";
import { readSettings } from "~/platform/settings.server";
import { formatMoment } from "~/platform/text/format";
import { projectRequests } from "~db/schema";
import type { RequestStatus } from "~db/schema/statuses";
import { getRequest, type ProjectRequest, versionsOf } from "./queries.server";
import type { AnswerInput } from "./schema";
import { STATUSES, titleWithVersion } from "./words";

const ALREADY: Partial<Record<RequestStatus, string>> = {
  answered: msg("{name} already answered this, on {date}."),
  approved: msg("{name} already approved this, on {date}."),
  changes_requested: msg("{name} already asked for changes to this, on {date}."),
};

/** Of two who decide together the first counts, and the second is told what that was. */
export function requireOpen(app: App, project: FoundProject, id: number): ProjectRequest {
  const request = getRequest(app, project, id);
  const { status, author, answeredAt } = request;
  if (status === "open") return request;
  const why = answeredAt
    ? phrase(ALREADY[status] ?? "", {
        name: author,
        date: formatMoment(answeredAt, readSettings(app), "withTime"),
      })
    : versionsOf(app, project, id)[0].id === id
      ? msg("This request has been withdrawn.")
      : msg("A newer version has taken the place of this one.");
  throw conflict(why);
}

function statusAfter(
  { kind }: ProjectRequest,
  { decision, message }: AnswerInput,
  uploads: Upload[],
): RequestStatus {
  if (kind === "approval") {
    if (!decision) throw new Refusal("invalid", msg("Approve, or ask for changes"), { field: "decision" });
    return decision === "approve" ? "approved" : "changes_requested";
  }
  if (decision) throw new Refusal("invalid", "Only an approval takes a decision", { field: "decision" });
  if (kind === "upload") requireFiles(uploads);
  else if (!message) throw new Refusal("invalid", msg("Write your answer first"), { field: "message" });
  return "answered";
}

export function answerRequest(
  app: App,
  client: Client,
  project: FoundProject,
  id: number,
  input: AnswerInput,
  uploads: Upload[] = [],
): ProjectRequest {
  return keepPrivateFiles(app, (keep) => {
    const request = requireOpen(app, project, id);
    const status = statusAfter(request, input, uploads);
    const { verb } = STATUSES[status];
    const answer = {
      status,
      answer: input.message ?? "",
      answeredAt: app.clock.now(),
      ...authorship(client),
    };
    updateRows(app, client, projectRequests, [id], { ...answer, remindAt: null }, verb);
    const files = attachFiles(
      app,
      client,
      project,
      { uploads, keep },
      { requestId: id, money: request.money },
    );
    if (status === "approved" && request.milestoneId)
      setMilestoneStatus(app, client, project, { ids: [request.milestoneId], status: "completed" });

    markUnread(app, project, answer.answeredAt);
    dropUnsentMail(app, "projectRequests", [id]);
    const done = `${answer.author} ${verb} “${titleWithVersion(request, english)}”`;
    tellFirm(app, project, {
      about: { table: "projectRequests", id },
      subject: done,
      replyTo: client.email,
      text: [
        `${done} in ${project.title}.`,
        answer.answer,
        files.map(({ name }) => `New file: ${name}`).join("\n"),
      ],
    });
    return getRequest(app, project, id);
  });
}
