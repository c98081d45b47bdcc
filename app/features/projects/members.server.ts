import { and, eq, type SQL } from "drizzle-orm";
import { inviteIfDue } from "~/features/clients/invitations.server";
import { insertClient } from "~/features/clients/mutations.server";
import { type ClientRecord, findClientByEmail, getClient } from "~/features/clients/queries.server";
import { type App, transaction } from "~/platform/app.server";
import { recordEvents } from "~/platform/database/events.server";
import { insertRow, requireChosen } from "~/platform/database/rows.server";
import type { Admin, Staff } from "~/platform/identity";
import { wordsOf } from "~/platform/language/words.server";
import { Refusal } from "~/platform/refusal";
import { fullName } from "~/platform/text/words";
import { clients, projectMembers } from "~db/schema";
import { type FoundProject, keepProject } from "./access.server";
import { dropUnsentMoneyMail, dropUnsentProjectMail, tellPeople } from "./mail.server";
import { type Person, peopleOf } from "./people.server";
import type { ColleagueInput } from "./schema";

/** `invited` is set for someone new. Anyone else was `told`, if they can be mailed. */
export type AddedColleague = { colleague: ClientRecord; invited: boolean; told: string[] };

const membership = (projectId: number, clientId: number): SQL | undefined =>
  and(eq(projectMembers.projectId, projectId), eq(projectMembers.clientId, clientId));

function insertMember(
  app: App,
  admin: Staff,
  project: FoundProject,
  clientId: number,
  seesMoney = false,
): void {
  keepProject(app, project);
  insertRow(app, admin, projectMembers, { projectId: project.id, clientId, seesMoney }, "added");
}

function announce(app: App, admin: Staff, project: FoundProject, clientId: number): string[] {
  const t = wordsOf(app);
  return tellPeople(app, project, {
    about: { table: "projects", id: project.id },
    subject: t("You have been added to {project}", { project: project.title }),
    replyTo: admin.role === "admin" ? admin.email : undefined,
    text: ({ id }) =>
      id === clientId
        ? [t("You can now follow “{project}” and answer what we ask.", { project: project.title })]
        : [],
  });
}

function insertColleague(
  app: App,
  admin: Admin,
  project: FoundProject,
  { email, firstName, lastName }: ColleagueInput,
): ClientRecord {
  if (!firstName || !lastName) {
    const message = `Nobody has the address ${email} yet, so enter their first and last name`;
    throw new Refusal("invalid", message, { field: firstName ? "lastName" : "firstName" });
  }
  const company = project.clientId ? getClient(app, admin, project.clientId).company : "";
  return insertClient(app, admin, { email, firstName, lastName, company });
}

/** Someone who is known by their address keeps their details. Anyone else becomes a client, and is invited. */
export function addColleague(
  app: App,
  admin: Admin,
  project: FoundProject,
  input: ColleagueInput,
): AddedColleague {
  return transaction(app, () => {
    const known = findClientByEmail(app, admin, input.email);
    if (known && peopleOf(app, project).some(({ id }) => id === known.id))
      throw new Refusal("conflict", `${fullName(known)} is already on this project`, { field: "email" });
    const colleague = known ?? insertColleague(app, admin, project, input);
    insertMember(app, admin, project, colleague.id, input.seesMoney);
    return known
      ? { colleague, invited: false, told: announce(app, admin, project, colleague.id) }
      : { colleague, invited: inviteIfDue(app, admin, colleague), told: [] };
  });
}

function getColleague(app: App, project: FoundProject, clientId: number): Person {
  const colleague = peopleOf(app, project).find(({ id, isColleague }) => id === clientId && isColleague);
  if (!colleague) throw new Refusal("not-found", "That person is not a colleague on this project.");
  return colleague;
}

/** What they wrote stays in the project. */
export function removeColleague(app: App, admin: Staff, project: FoundProject, clientId: number): Person {
  return transaction(app, () => {
    const colleague = getColleague(app, project, clientId);
    recordEvents(app, admin, "removed", projectMembers, membership(project.id, clientId));
    app.db.delete(projectMembers).where(membership(project.id, clientId)).run();
    if (clientId !== project.clientId) dropUnsentProjectMail(app, project.id, [clientId]);
    return colleague;
  });
}

export function showMoney(
  app: App,
  admin: Admin,
  project: FoundProject,
  clientId: number,
  seesMoney: boolean,
): Person {
  return transaction(app, () => {
    const colleague = getColleague(app, project, clientId);
    app.db.update(projectMembers).set({ seesMoney }).where(membership(project.id, clientId)).run();
    recordEvents(
      app,
      admin,
      seesMoney ? "showed money to" : "hid money from",
      projectMembers,
      membership(project.id, clientId),
    );
    if (!seesMoney) dropUnsentMoneyMail(app, project.id, clientId);
    return colleague;
  });
}

/** Makes the colleagues these, or leaves them as they are. Either way the project's client is not one of them. */
export function setColleagues(app: App, admin: Staff, project: FoundProject, clientIds?: number[]): void {
  const present = peopleOf(app, project).flatMap(({ id, isColleague }) => (isColleague ? id : []));
  const wanted = new Set((clientIds ?? present).filter((id) => id !== project.clientId));
  for (const id of present) if (!wanted.delete(id)) removeColleague(app, admin, project, id);
  for (const id of wanted) {
    requireChosen(app, clients, id, "memberIds");
    insertMember(app, admin, project, id);
    announce(app, admin, project, id);
  }
}
