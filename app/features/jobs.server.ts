import type { App } from "~/platform/app.server";
import { forgetOldEvents } from "~/platform/database/events.server";
import { forgetOldFormSaves } from "~/platform/database/form-saves.server";
import type { Job } from "~/platform/job-loop.server";
import { forgetExpiredPrivateLinks } from "~/platform/security/private-links.server";
import { forgetOldRates } from "~/platform/security/rate-limit.server";
import { HOUR, SECOND } from "~/platform/time/clock";
import { forgetExpiredAccess } from "./accounts/sessions.server";
import { forgetOldAutosaves } from "./articles/autosaves.server";
import { backupJob } from "./backups/jobs.server";
import { deliverCampaigns } from "./campaigns/delivery.server";
import { startDueCampaigns } from "./campaigns/state.server";
import { removeOldScratchFiles } from "./disk/scratch.server";
import { diskJob } from "./disk/space.server";
import { MAIL_JOBS } from "./mail/jobs.server";
import { forgetOldMail } from "./mail/queue.server";
import { copyJob, OFF_SITE_WATCH_JOB } from "./off-site/jobs.server";
import { BURSTS_JOB } from "./projects/bursts.server";
import { REMINDERS_JOB } from "./requests/mail.server";
import { KEY_JOB } from "./signing-key/recovery.server";
import { VISITS_JOB } from "./sources/store.server";
import { MORNING_MAIL_JOB } from "./today/morning-mail.server";
import { TRASH_JOB } from "./trash/purge.server";

async function tidyUp(app: App): Promise<void> {
  // First, because it needs no room on the disk and may make some.
  removeOldScratchFiles(app);
  forgetExpiredAccess(app);
  forgetExpiredPrivateLinks(app);
  forgetOldRates(app);
  forgetOldFormSaves(app);
  forgetOldAutosaves(app);
  await forgetOldMail(app);
  await forgetOldEvents(app);
}

/** Made for each server, since some remember their last run. */
export const allJobs = (): Job[] => [
  ...MAIL_JOBS,
  { name: "tidy", everyMs: HOUR, run: tidyUp },
  { name: "campaign schedule", everyMs: SECOND, run: startDueCampaigns },
  { name: "campaign delivery", everyMs: SECOND / 2, run: deliverCampaigns },
  backupJob(),
  BURSTS_JOB,
  REMINDERS_JOB,
  copyJob(),
  OFF_SITE_WATCH_JOB,
  TRASH_JOB,
  VISITS_JOB,
  MORNING_MAIL_JOB,
  diskJob(),
  KEY_JOB,
];
