import { setImmediate as letOthersRun } from "node:timers/promises";
import { type App, transaction } from "~/platform/app.server";
import { writeEventually } from "~/platform/job-loop.server";
import { isRefused, type Undelivered } from "~/platform/mail/answers";
import { fromNow, SECOND } from "~/platform/time/clock";
import { findCampaign } from "./queries.server";
import { changeRecipient, type DueRecipient } from "./recipients.server";
import { closeRun, recordRefusal } from "./refusals.server";
import { endHold } from "./state.server";

export type Attempt = {
  recipient: DueRecipient;
  outcome: "sent" | "skipped" | Undelivered;
  /** Sent after every open refusal, so that its acceptance shows the server to be in order. */
  isProbe: boolean;
};

function store(app: App, campaignId: number, { recipient, outcome, isProbe }: Attempt): void {
  if (outcome === "skipped") {
    const reason = "No longer subscribed when their turn came";
    changeRecipient(app, recipient, { status: "skipped", reason, openRefusal: null });
  } else if (outcome === "sent") {
    const attempts = recipient.attempts + 1;
    changeRecipient(app, recipient, { status: "sent", attempts, reason: null, openRefusal: null });
    const campaign = isProbe && findCampaign(app, campaignId);
    if (!campaign) return;
    closeRun(app, campaign);
    endHold(app, campaign);
  } else if (isRefused(outcome)) {
    // An admin may have paused and deleted it while this message was in flight.
    const campaign = findCampaign(app, campaignId);
    if (campaign) recordRefusal(app, campaign, recipient, outcome);
  } else {
    // No fault of the reader's. They move to the back, in case it is their address that upsets the server.
    changeRecipient(app, recipient, { nextAttemptAt: fromNow(app.clock, SECOND) });
  }
}

/** Resolves once the attempt is on disk. */
export type Recorder = (attempt: Attempt) => Promise<void>;

/** Attempts that end in the same turn of the event loop share one commit, since a commit waits for the disk. */
export function createRecorder(app: App, campaignId: number, stopping: AbortSignal): Recorder {
  const pending: Attempt[] = [];
  let commit: Promise<void> | undefined;

  function storePending(): void {
    transaction(app, () => {
      for (const attempt of pending) store(app, campaignId, attempt);
    });
    pending.length = 0;
    commit = undefined;
  }

  return (attempt) => {
    pending.push(attempt);
    commit ??= letOthersRun().then(() => writeEventually(app, storePending, stopping));
    return commit;
  };
}
