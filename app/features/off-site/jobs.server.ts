import { reasonOf } from "~/features/backups/jobs.server";
import { type App, absoluteUrl, transaction } from "~/platform/app.server";
import type { Job } from "~/platform/job-loop.server";
import { mailAdmins } from "~/platform/mail/admins.server";
import { paragraphs } from "~/platform/mail/outbox.server";
import { MINUTE, SECOND } from "~/platform/time/clock";
import { offSiteStatus } from "./queries.server";
import { noteOwed, type OffSiteRecord, readRecord, updateRecord } from "./record.server";
import { copyOffSite, hasChanged, hasNewerBackup } from "./send.server";
import { storeOf } from "./store.server";

/** Leaves five of the promised 15 minutes for making and sending the copy. */
const BETWEEN_COPIES = 10 * MINUTE;

function isCopyDue(app: App, record: OffSiteRecord): boolean {
  if (record.owedSince !== undefined || hasNewerBackup(app, record)) return true;
  const sinceLast = Math.abs(app.clock.now().getTime() - (record.last?.takenAt ?? 0));
  return sinceLast >= BETWEEN_COPIES && hasChanged(app, record);
}

export function copyJob(): Job {
  let failed = { times: 0, at: 0 };

  /** A minute, doubling. An admin who mends the cause clears the failure, which ends the wait. */
  function isWaiting(app: App, { failure }: OffSiteRecord): boolean {
    if (!failure) failed.times = 0;
    const pause = Math.min(2 ** (failed.times - 1) * MINUTE, BETWEEN_COPIES);
    return failed.times > 0 && Math.abs(app.clock.now().getTime() - failed.at) < pause;
  }

  async function run(app: App, stopping: AbortSignal): Promise<void> {
    const status = offSiteStatus(app);
    if (!status) return;
    if (!status.url) return noteOwed(app, undefined);
    const record = readRecord(app, storeOf(app));
    if (isWaiting(app, record) || !isCopyDue(app, record)) return;
    try {
      await copyOffSite(app, { signal: stopping });
    } catch (error) {
      if (stopping.aborted) return;
      failed = { times: failed.times + 1, at: app.clock.now().getTime() };
      app.log.error({ error, reason: reasonOf(error) }, "not copied off the server");
      // Not even the failure could be recorded, so the loop has to do the waiting.
      if (!readRecord(app, storeOf(app)).failure) throw error;
    }
  }

  return { name: "off-site copy", everyMs: 2 * SECOND, run };
}

/** A job of its own, so that a copy which never ends is reported too. */
export function mailIfLate(app: App): void {
  const status = offSiteStatus(app);
  if (!status?.late || !status.warning) return;
  const store = status.url ? storeOf(app) : undefined;
  if (readRecord(app, store).mailed) return;
  const subject = `The off-site backup of ${new URL(app.config.publicUrl).hostname} is a day late`;
  const text = paragraphs(
    status.warning,
    `Until this is mended, losing the server would lose whatever is newer than the last good copy:\n${absoluteUrl(app, "/admin/backups")}`,
  );
  if (transaction(app, () => mailAdmins(app, { subject, text }))) updateRecord(app, store, { mailed: true });
}

export const OFF_SITE_WATCH_JOB: Job = { name: "off-site watch", everyMs: 5 * SECOND, run: mailIfLate };
