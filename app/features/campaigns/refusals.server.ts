import { and, eq, isNotNull } from "drizzle-orm";
import { recordBounce } from "~/features/newsletter/bounces.server";
import type { App } from "~/platform/app.server";
import { LONG_RUN, type Refused } from "~/platform/mail/answers";
import { retryDelay } from "~/platform/mail/outbox.server";
import { fromNow } from "~/platform/time/clock";
import { campaignRecipients, campaigns } from "~db/schema";
import { type CampaignRow, campaignsIn, type Recipient } from "./queries.server";
import { changeRecipient, type DueRecipient } from "./recipients.server";

// A server that is out of order refuses in the same words as one that is right. So a refusal stays
// open, and marks nobody, until the server has accepted a later message. The open ones are "the run".

/** With the delay between attempts at its longest, about a day of them. */
const MOST_ATTEMPTS = 100;

export type OpenRefusal = Pick<Recipient, "id" | "email" | "attempts"> & Refused;

export function openRun(app: App, campaign: number): OpenRefusal[] {
  const { id, campaignId, email, attempts, openRefusal, refusalCode, reason } = campaignRecipients;
  return app.db
    .select({ id, email, attempts, cause: openRefusal, code: refusalCode, reason })
    .from(campaignRecipients)
    .where(and(eq(campaignId, campaign), isNotNull(openRefusal)))
    .all() as OpenRefusal[];
}

/** Takes a refusal to be about its reader. One for good that names no missing address gets a second try. */
function believe(app: App, refusal: OpenRefusal, isRepeat: boolean): void {
  const { email, attempts, cause, code, reason } = refusal;
  const triesAgain = cause === "temporary" ? attempts < MOST_ATTEMPTS : cause === "permanent" && !isRepeat;
  changeRecipient(app, refusal, {
    status: triesAgain ? "waiting" : "failed",
    attempts,
    reason,
    refusalCode: code,
    openRefusal: null,
    nextAttemptAt: fromNow(app.clock, cause === "temporary" ? retryDelay(attempts) : 0),
  });
  if (cause === "no-such-address") recordBounce(app, email, reason);
}

export function believeRun(app: App, run: OpenRefusal[]): void {
  for (const refusal of run) believe(app, refusal, false);
}

/** Sends them to the back of the queue as if they had never been tried. */
export function forgiveRun(app: App, run: OpenRefusal[]): void {
  const untried = { attempts: 0, reason: null, refusalCode: null, openRefusal: null };
  for (const refusal of run) changeRecipient(app, refusal, { ...untried, nextAttemptAt: app.clock.now() });
}

export function codesOf(run: OpenRefusal[]): string[] {
  return [...new Set(run.map(({ code }) => code))];
}

/** For when the server may have been mended or replaced: what it accepts next cannot vouch for what it refused. */
export function startAfresh(app: App, campaign: number): void {
  forgiveRun(app, openRun(app, campaign));
  app.db.update(campaigns).set({ retryAt: null }).where(eq(campaigns.id, campaign)).run();
}

export function startCampaignsAfresh(app: App): void {
  for (const { id } of campaignsIn(app, "sending")) startAfresh(app, id);
}

/** For when the server has accepted a message that was sent after the whole run was refused. */
export function closeRun(app: App, campaign: CampaignRow): void {
  const run = openRun(app, campaign.id);
  if (campaign.doubtedCodes.length > 0 || run.length >= LONG_RUN) forgiveRun(app, run);
  else believeRun(app, run);
}

export function recordRefusal(
  app: App,
  campaign: CampaignRow,
  recipient: DueRecipient,
  refused: Refused,
): void {
  const { cause, code, reason } = refused;
  const attempts = recipient.attempts + 1;
  const { believedCodes, doubtedCodes } = campaign;
  // The server has given this reader the same answer before, and went on to accept others.
  const isRepeat = recipient.refusalCode === code && !recipient.openRefusal && doubtedCodes.length === 0;
  if (isRepeat || believedCodes.includes(code)) believe(app, { ...recipient, ...refused, attempts }, true);
  else {
    const nextAttemptAt = fromNow(app.clock, retryDelay(attempts));
    changeRecipient(app, recipient, {
      attempts,
      reason,
      refusalCode: code,
      openRefusal: cause,
      nextAttemptAt,
    });
  }
}
