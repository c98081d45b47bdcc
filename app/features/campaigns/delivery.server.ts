import { type App, transaction } from "~/platform/app.server";
import { LONGEST_RETRY_DELAY } from "~/platform/mail/outbox.server";
import { campaignServerOf } from "~/platform/mail/servers.server";
import { fromNow } from "~/platform/time/clock";
import { inTurns } from "~/platform/time/turns.server";
import { type CampaignRow, campaignsIn, findCampaign } from "./queries.server";
import { missingSetup } from "./readiness.server";
import { forgetFutureAttempts, hasRecipients } from "./recipients.server";
import { sendRound } from "./round.server";
import { changeCampaign, enterPendingReaders, haltCampaign, moveCampaign } from "./state.server";
import { judgeRound } from "./verdict.server";

function finishIfDone(app: App, id: number): void {
  // Looks first, so that a campaign that only waits takes no write lock.
  if (hasRecipients(app, id, "waiting")) return;
  transaction(app, () => {
    if (hasRecipients(app, id, "waiting")) return;
    changeCampaign(app, id, { finishedAt: app.clock.now(), doubtedCodes: [] });
    if (hasRecipients(app, id, "sent")) moveCampaign(app, id, { status: "sent" });
    else haltCampaign(app, id, "It reached nobody.");
  });
}

async function deliverCampaign(app: App, id: number, stopping: AbortSignal): Promise<void> {
  // Read now: an earlier campaign's round may have taken a minute.
  const campaign = findCampaign(app, id);
  if (campaign?.status !== "sending" || campaign.pendingReaders) return;
  const server = campaignServerOf(app);
  const missing = missingSetup(app);
  if (!server || missing.length > 0) return haltCampaign(app, id, missing.join(" "));

  forgetFutureAttempts(app, id);
  judgeRound(app, id, await sendRound(app, campaign, server, stopping));
  finishIfDone(app, id);
}

/** A recipient is marked only after the server has answered, so a crash can repeat a message but never lose one. */
export async function deliverCampaigns(app: App, stopping = new AbortController().signal): Promise<void> {
  const sending = campaignsIn(app, "sending");
  // Those of a paused one too, whose readers would otherwise go on changing.
  for (const { id, pendingReaders } of [...sending, ...campaignsIn(app, "paused")])
    if (pendingReaders) await inTurns(enterPendingReaders(app, id));
  const [now, latest] = [app.clock.now(), fromNow(app.clock, LONGEST_RETRY_DELAY)];
  // A time beyond the latest was set by a wrong clock.
  const isDue = ({ retryAt }: CampaignRow): boolean => !retryAt || retryAt <= now || retryAt > latest;
  for (const { id } of sending.filter(isDue)) if (!stopping.aborted) await deliverCampaign(app, id, stopping);
}
