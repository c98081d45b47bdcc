import { and, eq, gt, lte, ne, type SQL, sql } from "drizzle-orm";
import { type App, transaction } from "~/platform/app.server";
import { countRows } from "~/platform/database/rows.server";
import { SHINGLE } from "~/platform/identity";
import type { Job } from "~/platform/job-loop.server";
import { english } from "~/platform/language/compile.server";
import type { Translator } from "~/platform/language/translator";
import { wordsOf } from "~/platform/language/words.server";
import { among } from "~/platform/lists/filters.server";
import { dropUnsentMail } from "~/platform/mail/outbox.server";
import { found } from "~/platform/refusal";
import { count } from "~/platform/text/words";
import { fromNow, MINUTE, SECOND } from "~/platform/time/clock";
import { projectUpdates } from "~db/schema";
import { type FoundProject, projectFor } from "./access.server";
import { type ProjectFile, readFiles } from "./files.server";
import { tellFirm, tellPeople } from "./mail.server";
import { isMailable, peopleOf } from "./people.server";

// The first thing that someone writes in a project is mailed at once. What they add soon after follows as one mail.

export const BURST_MINUTES = 10;

/** The addresses that were mailed, or that the mail is to follow. */
export type Announced = string[] | "later";

type Update = typeof projectUpdates.$inferSelect;

const { id, projectId, authorEmail, noticeAt, noticeOwed } = projectUpdates;

function sameBurst(update: Pick<Update, "projectId" | "authorEmail">): SQL | undefined {
  return and(eq(projectId, update.projectId), sql`${authorEmail} IS ${update.authorEmail}`);
}

function wasMailedLately(app: App, burst: SQL | undefined): boolean {
  const lately = and(
    gt(noticeAt, fromNow(app.clock, -BURST_MINUTES * MINUTE)),
    lte(noticeAt, app.clock.now()),
  );
  return countRows(app, projectUpdates, and(burst, lately)) > 0;
}

function textOf(t: Translator, updates: Update[], files: ProjectFile[]): string[] {
  return updates
    .map(({ id, body }) => {
      const names = files
        .filter(({ updateId }) => updateId === id)
        .map(({ name }) => t("New file: {file}", { file: name }));
      return [body, names.reverse().join("\n")].filter(Boolean).join("\n\n");
    })
    .filter(Boolean)
    .flatMap((text, position) => (position > 0 ? ["* * *", text] : text));
}

/** Mails all that one writer's burst still owes. */
function mailBurst(app: App, project: FoundProject, burst: SQL | undefined): string[] {
  const updates = app.db
    .select()
    .from(projectUpdates)
    .where(and(burst, eq(noticeOwed, true)))
    .orderBy(id)
    .all();
  const last = found(updates.at(-1), "update");
  app.db
    .update(projectUpdates)
    .set({ noticeAt: app.clock.now(), noticeOwed: false })
    .where(
      among(
        id,
        updates.map((update) => update.id),
      ),
    )
    .run();
  const files = readFiles(app, projectFor(app, SHINGLE, project.id));
  const letter = { about: { table: "projectUpdates", id: last.id }, replyTo: last.authorEmail } as const;
  if (last.fromClient) {
    const what = updates.length > 1 ? count(updates.length, "message") : "Message";
    return tellFirm(app, project, {
      ...letter,
      subject: `${what} from ${last.author} on ${project.title}`,
      text: textOf(english, updates, files),
    });
  }
  const t = wordsOf(app);
  return tellPeople(app, project, {
    ...letter,
    subject: t("{count, plural, one {Update} other {Updates}} on {project}", {
      count: updates.length,
      project: project.title,
    }),
    text: ({ seesMoney }) =>
      textOf(
        t,
        updates,
        files.filter(({ money }) => seesMoney || !money),
      ),
  });
}

/** Call it in the transaction that stores the update and its files. */
export function announceUpdate(app: App, project: FoundProject, updateId: number): Announced {
  const update = found(app.db.select().from(projectUpdates).where(eq(id, updateId)).get(), "update");
  if (!update.fromClient && !peopleOf(app, project).some(isMailable)) return [];
  app.db.update(projectUpdates).set({ noticeOwed: true }).where(eq(id, updateId)).run();
  return wasMailedLately(app, sameBurst(update)) ? "later" : mailBurst(app, project, sameBurst(update));
}

/** Takes back the mail that holds this update, if it has yet to go. Whatever else it held is owed again. */
export function recallMail(app: App, updateId: number): void {
  const update = app.db.select().from(projectUpdates).where(eq(id, updateId)).get();
  if (!update?.noticeAt) return;
  const mailedTogether = and(sameBurst(update), eq(noticeAt, update.noticeAt));
  const ids = app.db
    .select({ id })
    .from(projectUpdates)
    .where(mailedTogether)
    .all()
    .map((row) => row.id);
  if (dropUnsentMail(app, "projectUpdates", ids) > 0)
    app.db
      .update(projectUpdates)
      .set({ noticeAt: null, noticeOwed: true })
      .where(and(mailedTogether, ne(id, updateId)))
      .run();
}

export function mailEndedBursts(app: App): void {
  const owing = app.db
    .selectDistinct({ projectId, authorEmail })
    .from(projectUpdates)
    .where(sql`${noticeOwed} = 1`)
    .all();
  for (const writer of owing)
    if (!wasMailedLately(app, sameBurst(writer)))
      transaction(app, () => mailBurst(app, projectFor(app, SHINGLE, writer.projectId), sameBurst(writer)));
}

export const BURSTS_JOB: Job = { name: "project updates", everyMs: 15 * SECOND, run: mailEndedBursts };
