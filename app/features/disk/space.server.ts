import { type App, absoluteUrl, transaction } from "~/platform/app.server";
import { freeBytes, HEADROOM_BYTES, totalBytes } from "~/platform/data-folder/disk.server";
import { drawOnReserve, fillReserve, isDiskFull } from "~/platform/data-folder/reserve.server";
import type { Alert } from "~/platform/database/alerts.server";
import { readState, writeState } from "~/platform/database/state.server";
import type { Job } from "~/platform/job-loop.server";
import { MEGABYTE } from "~/platform/limits";
import { mailAdmins } from "~/platform/mail/admins.server";
import { paragraphs } from "~/platform/mail/outbox.server";
import { fileSize } from "~/platform/text/file-size";
import { SECOND } from "~/platform/time/clock";

const BACKUPS = "/admin/backups";

/** Free space must rise this far past the mark before another mail, so that hovering at it sends one. */
const RECOVERED = 1.5;

/** 1 GB, or a quarter of a small disk, but always well before uploads are refused. */
export function lowMark({ files }: App): number {
  return Math.max(Math.min(1024 * MEGABYTE, totalBytes(files.root) / 4), 2 * HEADROOM_BYTES);
}

function shortage(app: App): string | undefined {
  const free = freeBytes(app.files.root);
  if (free >= lowMark(app)) return undefined;
  const state = isDiskFull(app.files)
    ? "The server's disk is full, so inquiries and changes are being refused."
    : `The server's disk is nearly full: ${fileSize(free)} is free. Uploads and backups stop at ${fileSize(HEADROOM_BYTES)}, and inquiries when nothing is left.`;
  return `${state} Delete old backups, project files or images and empty the trash, or have the disk enlarged.`;
}

/** Measured for each page, because a full disk could not store an alert. */
export function diskWarnings(app: App): Alert[] {
  const message = shortage(app);
  return message ? [{ key: "disk", message, href: BACKUPS }] : [];
}

function mailShortage(app: App, message: string): void {
  const subject = `The disk of ${new URL(app.config.publicUrl).hostname} is running out of space`;
  const text = paragraphs(message, `Backups usually take the most:\n${absoluteUrl(app, BACKUPS)}`);
  transaction(app, () => {
    if (mailAdmins(app, { subject, text })) writeState(app, "diskMailSent", true);
  });
}

export function diskJob(): Job {
  let hasDrawn = false;

  function run(app: App): void {
    fillReserve(app.files);
    const message = shortage(app);
    if (readState(app, "diskMailSent")) {
      hasDrawn = false;
      if (freeBytes(app.files.root) > RECOVERED * lowMark(app)) writeState(app, "diskMailSent", undefined);
    } else if (message) {
      // Once, so that a mail which cannot be stored leaves the rest of the reserve for signing in.
      if (!hasDrawn) drawOnReserve(app.files);
      hasDrawn = true;
      mailShortage(app, message);
    }
  }

  return { name: "disk", everyMs: 2 * SECOND, run };
}
