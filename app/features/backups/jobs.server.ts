import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { App } from "~/platform/app.server";
import { clearAlert, raiseAlert } from "~/platform/database/alerts.server";
import type { Admin } from "~/platform/identity";
import { type Job, writeEventually } from "~/platform/job-loop.server";
import { asRefusal, errorCode } from "~/platform/refusal";
import { count } from "~/platform/text/words";
import { DAY, HOUR, MINUTE, SECOND } from "~/platform/time/clock";
import { createBackup } from "./create.server";
import { missingFiles } from "./missing-files.server";
import { lastBackup } from "./stored-backups.server";

export const BACKUP_ALERT = "backup";

/** A server that has just started has visitors to catch up with, and may be gone again in a minute. */
const QUIET_AFTER_START = 5 * MINUTE;

// A backup can outlast any request, so the admin's button only leaves a note for the job. It is a file
// because a row would be copied into the backup, and ask for another after each restore.
export const REQUEST_NOTE = "backup-requested";
const requestNote = (app: App): string => join(app.files.scratch, REQUEST_NOTE);

export function requestBackup(app: App, _admin: Admin): void {
  writeFileSync(requestNote(app), "");
}

export function isBackupRequested(app: App): boolean {
  return existsSync(requestNote(app));
}

/** When the next daily backup is due. */
function dueAt(app: App): number {
  const last = lastBackup(app);
  return last ? last.createdAt.getTime() + DAY : 0;
}

export function reasonOf(error: unknown): string {
  return asRefusal(error)?.message ?? `The server's log has the details (${errorCode(error) || "error"}).`;
}

/** What to say of a backup that has just been taken, if it could not hold every file. */
export async function incompleteness(app: App): Promise<string | undefined> {
  const missing = await missingFiles(app);
  if (missing.length === 0) return undefined;
  return `The last backup lacks ${count(missing.length, "file that is", "files that are")} missing from the server, such as ${missing[0]}. Copy what is missing back from an earlier backup before that is thinned out.`;
}

/** Each backup replaces the warning about the one before. */
export function warnOfBackup(app: App, message: string | undefined): void {
  if (message) raiseAlert(app, { key: BACKUP_ALERT, message, href: "/admin/backups" });
  else clearAlert(app, BACKUP_ALERT);
}

export function backupJob(): Job {
  let notBefore: number | undefined;

  async function run(app: App, stopping: AbortSignal): Promise<void> {
    const now = app.clock.now().getTime();
    notBefore ??= now + QUIET_AFTER_START;
    // No wait is longer, so the clock has been put back.
    if (notBefore > now + HOUR) notBefore = now;
    const requested = isBackupRequested(app);
    if (!requested && now >= notBefore) notBefore = Math.min(dueAt(app), now + HOUR);
    if (!requested && now < notBefore) return;

    // Should this attempt fail, the next is in an hour.
    notBefore = now + HOUR;
    let warning: string | undefined;
    try {
      await createBackup(app, { signal: stopping });
      app.log.info("backup taken");
      warning = await incompleteness(app);
    } catch (error) {
      if (stopping.aborted) return;
      app.log.error({ error }, "backup failed");
      warning = `The last backup failed. ${reasonOf(error)}`;
    }
    if (requested) rmSync(requestNote(app), { force: true });
    await writeEventually(app, () => warnOfBackup(app, warning), stopping);
  }

  return { name: "backup", everyMs: SECOND, run };
}
