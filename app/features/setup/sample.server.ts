import { rmSync } from "node:fs";
import { and, eq, sql } from "drizzle-orm";
import { type App, transaction } from "~/platform/app.server";
import type { Alert } from "~/platform/database/alerts.server";
import { recordEvent } from "~/platform/database/events.server";
import { prepared } from "~/platform/database/prepared.server";
import { filesOf } from "~/platform/database/row-files.server";
import { countRows } from "~/platform/database/rows.server";
import { discardHeld, held } from "~/platform/database/trash.server";
import type { Actor, Admin } from "~/platform/identity";
import { count } from "~/platform/text/words";
import { events, visitTotals } from "~db/schema";
import { DECLARED, declarationOf } from "~db/tables";
import { withTrashInView } from "~db/trash-view";

/** Editing a row clears its `sample` flag, which makes it the owner's. */
const KINDS = DECLARED.flatMap(({ table, sample }) => (sample ? { table, ...sample } : []));

const IS_SAMPLE = sql`sample = 1`;
const IS_HELD_SAMPLE = sql`${held("sample")} = 1`;

const ANY_SAMPLE_ROW = sql.join(
  KINDS.map(({ table }) => sql`EXISTS (SELECT 1 FROM ${table} WHERE ${IS_SAMPLE})`),
  sql` OR `,
);

const anySampleRow = prepared((db) => db.select({ present: ANY_SAMPLE_ROW }).from(sql`(SELECT 1)`));

export function hasSample(app: App): boolean {
  return anySampleRow(app).get()?.present === 1;
}

/** What removing the sample would delete, such as "4 team members". */
export function describeSample(app: App, _admin: Admin): string[] {
  return KINDS.flatMap(({ table, one, many }) => {
    const rows = countRows(app, table, IS_SAMPLE);
    return rows > 0 ? count(rows, one, many) : [];
  });
}

/** The paths of the files that sample rows and their parts stand for, in the trash too. */
function sampleFiles(app: App): string[] {
  return withTrashInView(app.db.$client, () =>
    KINDS.filter(({ table }) => "id" in table).flatMap(({ table }) => {
      const rows = app.db.select({ id: sql<number>`id` }).from(table).where(IS_SAMPLE).all();
      return filesOf(
        app,
        declarationOf(table),
        rows.map(({ id }) => id),
      );
    }),
  );
}

/** The log would otherwise go on telling how the fictional firm's texts were made. */
function forgetMakingOfSample(app: App): void {
  for (const { table } of KINDS.filter(({ table }) => "id" in table)) {
    const isAboutSample = and(
      eq(events.subjectTable, declarationOf(table).sqlName),
      sql`${events.subjectId} IN (SELECT id FROM ${table} WHERE ${IS_SAMPLE})`,
    );
    app.db
      .delete(events)
      .where(and(eq(events.actorRole, "system"), isAboutSample))
      .run();
  }
}

export function removeSample(app: App, actor: Actor): void {
  const files = sampleFiles(app);
  transaction(app, () => {
    forgetMakingOfSample(app);
    for (const { table } of KINDS) app.db.delete(table).where(IS_SAMPLE).run();
    discardHeld(app, IS_HELD_SAMPLE);
    app.db.delete(visitTotals).where(eq(visitTotals.fictional, true)).run();
    recordEvent(app, actor, "removed the sample");
  });
  for (const path of files) rmSync(path, { force: true });
}

export function sampleWarnings(app: App): Alert[] {
  const message =
    "The site still shows the fictional sample firm, and is hidden from search engines until you remove it.";
  return hasSample(app) ? [{ key: "sample", message, href: "/admin/settings#sample" }] : [];
}
