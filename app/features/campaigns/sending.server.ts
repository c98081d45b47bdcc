import { and, eq, exists } from "drizzle-orm";
import { requireMailServer } from "~/features/mail/mutations.server";
import { clearBouncesWhere } from "~/features/newsletter/bounces.server";
import { unsubscribeLinks } from "~/features/newsletter/links.server";
import { inAudience } from "~/features/newsletter/queries.server";
import { type App, transaction } from "~/platform/app.server";
import { recordEvents } from "~/platform/database/events.server";
import type { Admin } from "~/platform/identity";
import { isPermanent } from "~/platform/mail/answers";
import { queueMail } from "~/platform/mail/outbox.server";
import { campaignServerOf } from "~/platform/mail/servers.server";
import { Refusal } from "~/platform/refusal";
import { readSettings } from "~/platform/settings.server";
import { DAY, fromNow } from "~/platform/time/clock";
import { momentOf } from "~/platform/time/local-moment";
import { campaignRecipients, campaigns, subscribers } from "~db/schema";
import { composeCampaign } from "./email.server";
import { type Campaign, type CampaignRow, failedIn, getCampaign, readCampaign } from "./queries.server";
import { missingSetup, obstaclesToSchedule, obstaclesToStart, refuseOver } from "./readiness.server";
import { startAfresh } from "./refusals.server";
import type { CampaignSchedule, CampaignTest } from "./schema";
import { changeCampaign, moveCampaign, startCampaign } from "./state.server";

/** Runs a step and returns the campaign after it. The write lock makes two presses of a button take turns. */
function step(
  app: App,
  admin: Admin,
  id: number,
  action: string,
  take: (campaign: CampaignRow) => void,
  isTaken?: (campaign: CampaignRow) => boolean,
): Campaign {
  return transaction(app, () => {
    const campaign = readCampaign(app, id);
    if (!isTaken?.(campaign)) {
      take(campaign);
      recordEvents(app, admin, action, campaigns, eq(campaigns.id, id));
    }
    return getCampaign(app, admin, id);
  });
}

function requireUnstarted({ startedAt, status }: CampaignRow): void {
  if (!startedAt) return;
  const state = status === "sent" ? "been sent" : "started to go out";
  throw new Refusal("conflict", `This campaign has already ${state}. Nobody gets it twice.`);
}

export function sendCampaign(app: App, admin: Admin, id: number): Campaign {
  return step(app, admin, id, "sent", (campaign) => {
    requireUnstarted(campaign);
    refuseOver(obstaclesToStart(app, campaign));
    startCampaign(app, campaign);
  });
}

/** Its recipients are whoever is subscribed when the time comes. */
export function scheduleCampaign(app: App, admin: Admin, id: number, { sendAt }: CampaignSchedule): Campaign {
  return step(app, admin, id, "scheduled", (campaign) => {
    requireUnstarted(campaign);
    refuseOver(obstaclesToSchedule(app, campaign));
    const scheduledAt = momentOf(sendAt, readSettings(app).timeZone);
    if (scheduledAt <= app.clock.now())
      throw new Refusal("invalid", "That time has passed. Choose a later one.", { field: "sendAt" });
    moveCampaign(app, id, { status: "scheduled", scheduledAt });
  });
}

export function unscheduleCampaign(app: App, admin: Admin, id: number): Campaign {
  return step(app, admin, id, "unscheduled", (campaign) => {
    requireUnstarted(campaign);
    moveCampaign(app, id, { status: "draft", scheduledAt: null });
  });
}

export function pauseCampaign(app: App, admin: Admin, id: number): Campaign {
  function pause({ status }: CampaignRow): void {
    if (status !== "sending")
      throw new Refusal("conflict", "This campaign is not being sent, so there is nothing to pause.");
    moveCampaign(app, id, { status: "paused" });
  }
  return step(app, admin, id, "paused", pause, ({ status }) => status === "paused");
}

/** One that was paused before it started, as by a restore, waits for its time again, or starts now if that has passed. A held one tries the server now. */
export function resumeCampaign(app: App, admin: Admin, id: number): Campaign {
  function resume({ status, startedAt, finishedAt, scheduledAt }: CampaignRow): void {
    if (status === "draft")
      throw new Refusal("conflict", "This campaign is a draft, so there is nothing to resume.");
    if (finishedAt)
      throw new Refusal("conflict", "Nobody is waiting for this campaign, so there is nothing to resume.");
    startAfresh(app, id);
    if (status !== "paused") return;
    refuseOver(missingSetup(app));
    if (startedAt) moveCampaign(app, id, { status: "sending" });
    else if (scheduledAt && scheduledAt > app.clock.now()) moveCampaign(app, id, { status: "scheduled" });
    else sendCampaign(app, admin, id);
  }
  const goesOn = ({ status, holdReason }: CampaignRow): boolean =>
    ["scheduled", "sending"].includes(status) && holdReason === null;
  return step(app, admin, id, "resumed", resume, goesOn);
}

/** Queues the failures again, except those whose address has bounced or left. */
export function retryFailedRecipients(app: App, admin: Admin, id: number): Campaign {
  const { campaignId, status, email } = campaignRecipients;
  return step(app, admin, id, "retried the failures of", (campaign) => {
    refuseOver(missingSetup(app));
    const stillReachable = exists(
      app.db
        .select()
        .from(subscribers)
        .where(and(eq(subscribers.email, email), inAudience)),
    );
    const { changes } = app.db
      .update(campaignRecipients)
      .set({
        status: "waiting",
        attempts: 0,
        reason: null,
        refusalCode: null,
        nextAttemptAt: app.clock.now(),
      })
      .where(and(eq(campaignId, id), eq(status, "failed"), stillReachable))
      .run();
    if (changes === 0)
      throw new Refusal(
        "conflict",
        "There is nobody to try again: addresses that bounced or unsubscribed are left alone.",
      );
    changeCampaign(app, id, { believedCodes: [] });
    if (campaign.finishedAt) moveCampaign(app, id, { status: "sending", finishedAt: null });
  });
}

/** The refusals that paused a campaign and that its owner may vouch for. One for now is waited out instead. */
export function believableCodes({ status, doubtedCodes }: CampaignRow): string[] {
  return status === "paused" ? doubtedCodes.filter(isPermanent) : [];
}

/** The owner's word that the refusals with these codes, which they were shown, are about the readers, as on a stale list. */
export function believeRefusals(app: App, admin: Admin, id: number, shown: string[]): Campaign {
  return step(app, admin, id, "let refusals count in", (campaign) => {
    const codes = believableCodes(campaign).filter((code) => shown.includes(code));
    if (codes.length === 0)
      throw new Refusal(
        "conflict",
        "This campaign is no longer paused over those answers, so nothing was changed.",
      );
    refuseOver(missingSetup(app));
    startAfresh(app, id);
    moveCampaign(app, id, {
      status: "sending",
      doubtedCodes: [],
      believedCodes: [...campaign.believedCodes, ...codes],
    });
  });
}

/** Returns how many readers had bounced. */
export function clearCampaignBounces(app: App, admin: Admin, id: number): number {
  return transaction(app, () => clearBouncesWhere(app, admin, failedIn(app, readCampaign(app, id).id)));
}

/** Goes through the outbox, and is the very email that a reader would get but for its subject. */
export async function sendCampaignTest(
  app: App,
  admin: Admin,
  id: number,
  { email }: CampaignTest,
): Promise<void> {
  if (!campaignServerOf(app)) requireMailServer(app);
  const links = unsubscribeLinks(app, email);
  const reader = app.db.select().from(subscribers).where(eq(subscribers.email, email)).get();
  const mail = (await composeCampaign(app, id))(links, reader);
  const link = { token: links.token, expiresAt: fromNow(app.clock, DAY) };
  transaction(app, () => {
    queueMail(app, {
      about: { table: "campaigns", id },
      ...mail,
      urgency: "campaign-test",
      to: email,
      subject: `[Test] ${mail.subject}`,
      link,
    });
    recordEvents(app, admin, "sent a test of", campaigns, eq(campaigns.id, id));
  });
}
