import { eq } from "drizzle-orm";
import { type App, transaction } from "~/platform/app.server";
import { clearAlert, raiseAlert } from "~/platform/database/alerts.server";
import { recordEvents } from "~/platform/database/events.server";
import { SHINGLE } from "~/platform/identity";
import { newestId } from "~/platform/lists/selection.server";
import { retryDelay } from "~/platform/mail/outbox.server";
import { fromNow } from "~/platform/time/clock";
import type { Steps } from "~/platform/time/turns.server";
import { campaigns, subscribers } from "~db/schema";
import { linkTagOf } from "./link-tag.server";
import { type CampaignRow, campaignsIn, findCampaign } from "./queries.server";
import { obstaclesToStart } from "./readiness.server";
import { enterRecipients } from "./recipients.server";

// The steps of a campaign's life that both an admin and the jobs take.

const alertKey = (id: number): string => `campaign ${id}`;

export function changeCampaign(app: App, id: number, values: Partial<typeof campaigns.$inferSelect>): void {
  app.db.update(campaigns).set(values).where(eq(campaigns.id, id)).run();
}

export function clearPauseAlert(app: App, id: number): void {
  clearAlert(app, alertKey(id));
}

/** Moves it on with no trace of a pause or of the mail server's failures. */
export function moveCampaign(app: App, id: number, values: Partial<CampaignRow>): void {
  changeCampaign(app, id, {
    pauseReason: null,
    holdReason: null,
    serverFailures: 0,
    retryAt: null,
    ...values,
  });
  clearPauseAlert(app, id);
}

/** Call it in the transaction that found the campaign not yet started. Whoever subscribes later is left out. */
export function startCampaign(app: App, campaign: CampaignRow): void {
  moveCampaign(app, campaign.id, {
    status: "sending",
    startedAt: app.clock.now(),
    linkTag: linkTagOf(campaign),
    pendingReaders: enterRecipients(app, campaign, [1, newestId(app, { table: subscribers })]),
  });
}

/** Goes on where `startCampaign` stopped. */
export function* enterPendingReaders(app: App, id: number): Steps<void> {
  for (;;) {
    const campaign = findCampaign(app, id);
    const pending = campaign?.pendingReaders;
    if (!pending) return;
    transaction(app, () =>
      changeCampaign(app, id, { pendingReaders: enterRecipients(app, campaign, pending) }),
    );
    yield;
  }
}

/** Pauses a campaign that cannot go on, and says why on every admin page. */
export function haltCampaign(app: App, id: number, reason: string): void {
  transaction(app, () => {
    const campaign = findCampaign(app, id);
    // An admin may have paused or deleted it while the last messages were in flight.
    if (!campaign || !["scheduled", "sending"].includes(campaign.status)) return;
    changeCampaign(app, id, { status: "paused", pauseReason: reason, holdReason: null });
    recordEvents(app, SHINGLE, "paused", campaigns, eq(campaigns.id, id));
    raiseAlert(app, {
      key: alertKey(id),
      message: `The campaign “${campaign.subject}” is paused. ${reason}`,
      href: `/admin/campaigns/${id}`,
    });
  });
}

/** Makes the whole campaign wait, longer each time, for one message to try the server again. */
export function holdCampaign(app: App, campaign: CampaignRow, reason: string, doubtedCodes: string[]): void {
  const { id, subject } = campaign;
  const serverFailures = campaign.serverFailures + 1;
  const retryAt = fromNow(app.clock, retryDelay(serverFailures));
  transaction(app, () => {
    changeCampaign(app, id, { holdReason: reason, doubtedCodes, serverFailures, retryAt });
    raiseAlert(app, {
      key: alertKey(id),
      message: `The campaign “${subject}” is waiting for the mail server, and will go on by itself. ${reason}`,
      href: `/admin/campaigns/${id}`,
    });
  });
}

/** For when the server has accepted a message. An admin's pause meanwhile stands. */
export function endHold(app: App, { id, status }: CampaignRow): void {
  changeCampaign(app, id, { doubtedCodes: [] });
  if (status === "sending") moveCampaign(app, id, {});
}

export function startDueCampaigns(app: App): void {
  const due = (): CampaignRow[] =>
    campaignsIn(app, "scheduled").filter(({ scheduledAt }) => scheduledAt && scheduledAt <= app.clock.now());
  // Looks first, so that an idle site takes no write lock.
  if (due().length === 0) return;
  transaction(app, () => {
    for (const campaign of due()) {
      const { id } = campaign;
      const obstacles = obstaclesToStart(app, campaign);
      if (obstacles.length > 0) haltCampaign(app, id, obstacles.join(" "));
      else {
        startCampaign(app, campaign);
        recordEvents(app, SHINGLE, "sent", campaigns, eq(campaigns.id, id));
      }
    }
  });
}
