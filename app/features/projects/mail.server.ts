import { and, eq, getTableName, inArray, ne, or, type SQL } from "drizzle-orm";
import { companyName } from "~/features/company/texts.server";
import { delayedMailNotice } from "~/features/mail/notices.server";
import { type App, absoluteUrl } from "~/platform/app.server";
import { msg } from "~/platform/language/phrase";
import type { Translator } from "~/platform/language/translator";
import { wordsOf } from "~/platform/language/words.server";
import { among } from "~/platform/lists/filters.server";
import { greeting } from "~/platform/mail/greeting.server";
import { type MailedRecord, paragraphs, queueMail } from "~/platform/mail/outbox.server";
import { milestones, outbox, projectReferences, projectRequests, projects, projectUpdates } from "~db/schema";
import type { FoundProject } from "./access.server";
import { firmContactsOf, isMailable, type Person, peopleOf, responsibleFor } from "./people.server";

type Letter = {
  about: MailedRecord;
  subject: string;
  /** The address of whoever wrote it. */
  replyTo?: string | null;
};

type ToPeople = Letter & {
  /** Its paragraphs for one person. Someone for whom there are none is not mailed. */
  text: (person: Person) => string[];
  /** The message that introduces the link, which may name the `firm`, and its path below the project's page. */
  link?: [purpose: string, path: string];
};

/** A link that sets a password would be a key to the account in each mail, so this says how to ask for one. */
function wayIn(app: App, t: Translator, { email, hasPassword }: Person): string {
  if (hasPassword) return "";
  return `${t("You have no password yet. Use the link in your invitation, or enter {email} here to be sent a new one:", { email })}\n${absoluteUrl(app, "/client/forgot-password")}`;
}

/** Mails the client's side of a project, and returns the addresses. */
export function tellPeople(
  app: App,
  project: FoundProject,
  {
    about,
    subject,
    replyTo,
    text,
    link: [purpose, path] = [msg("See the project in the {firm} client portal:"), ""],
  }: ToPeople,
): string[] {
  const url = absoluteUrl(app, `/client/projects/${project.id}${path}`);
  const t = wordsOf(app);
  const told = peopleOf(app, project).filter((person) => isMailable(person) && text(person).length > 0);
  for (const person of told)
    queueMail(app, {
      urgency: "notice",
      to: person.email,
      addressee: { table: "clients", id: person.id },
      about,
      replyTo: replyTo ?? responsibleFor(app, project)?.email,
      subject,
      text: paragraphs(
        greeting(t, person),
        ...text(person),
        `${t(purpose, { firm: companyName(app) })}\n${url}`,
        wayIn(app, t, person),
      ),
    });
  return told.map(({ email }) => email);
}

/** Mails the firm what a client has done. Such mail is that client's personal data. */
export function tellFirm(
  app: App,
  project: FoundProject,
  { about, subject, replyTo, text }: Letter & { text: string[] },
): string[] {
  const told = firmContactsOf(app, project);
  for (const { id, email } of told)
    queueMail(app, {
      urgency: "notice",
      to: email,
      addressee: { table: "admins", id },
      about,
      person: replyTo ?? undefined,
      replyTo: replyTo ?? undefined,
      subject,
      text: paragraphs(...text, absoluteUrl(app, `/admin/projects/${project.id}`)),
    });
  return told.map(({ email }) => email);
}

/** What was `done`, with what became of the mail about it. */
export function withMailOutcome(app: App, done: string, told: string[]): string {
  if (told.length === 0) return `${done}, but this client cannot be emailed`;
  const to = new Intl.ListFormat("en").format(told);
  const delayed = delayedMailNotice(app, "The email", to);
  return delayed ? `${done}. ${delayed}` : `${done}, with an email to ${to}`;
}

type Part = typeof milestones | typeof projectRequests | typeof projectUpdates | typeof projectReferences;

function aboutPart(app: App, projectId: number, table: Part, only?: SQL): SQL | undefined {
  const rows = app.db
    .select({ id: table.id })
    .from(table)
    .where(and(eq(table.projectId, projectId), only));
  return and(eq(outbox.aboutTable, getTableName(table)), inArray(outbox.aboutId, rows));
}

function dropUnsent(app: App, clientIds: number[], about: (SQL | undefined)[]): void {
  app.db
    .delete(outbox)
    .where(
      and(
        eq(outbox.toTable, "clients"),
        among(outbox.toId, clientIds),
        ne(outbox.status, "sent"),
        or(...about),
      ),
    )
    .run();
}

/** For people who have been taken off a project. */
export function dropUnsentProjectMail(app: App, projectId: number, clientIds: number[]): void {
  dropUnsent(app, clientIds, [
    and(eq(outbox.aboutTable, getTableName(projects)), eq(outbox.aboutId, projectId)),
    ...[milestones, projectRequests, projectUpdates, projectReferences].map((table) =>
      aboutPart(app, projectId, table),
    ),
  ]);
}

/** For someone who no longer sees a project's money. */
export function dropUnsentMoneyMail(app: App, projectId: number, clientId: number): void {
  dropUnsent(
    app,
    [clientId],
    [
      aboutPart(app, projectId, milestones),
      aboutPart(app, projectId, projectRequests, eq(projectRequests.money, true)),
    ],
  );
}
