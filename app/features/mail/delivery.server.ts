import { setImmediate as letOthersRun } from "node:timers/promises";
import { type App, transaction } from "~/platform/app.server";
import { writeEventually } from "~/platform/job-loop.server";
import { isRefused, type Undelivered } from "~/platform/mail/answers";
import { retryDelay } from "~/platform/mail/outbox.server";
import { campaignServerOf, mailServerOf } from "~/platform/mail/servers.server";
import { openTransport, type Transport } from "~/platform/mail/transport.server";
import { withinRate } from "~/platform/security/rate-limit.server";
import { fromNow } from "~/platform/time/clock";
import type { MailUrgency } from "~db/schema/statuses";
import { endOutage, judgeFailure } from "./outage.server";
import { forgetFutureAttempts, nextDue } from "./queue.server";
import { senderOf } from "./sender.server";
import { changeMail, type StoredMail, wiped, wipeExpiredLinks, withoutToken } from "./stored-mail.server";

/** With the delay between attempts at its longest, about three days of them. */
const MOST_ATTEMPTS = 300;

/** What the campaigns' server does says nothing of the one that the outbox waits for. */
const isCampaignTest = (mail: StoredMail): boolean => mail.urgency === "campaign-test";

function recordSent(app: App, mail: StoredMail): void {
  if (!isCampaignTest(mail)) endOutage(app);
  changeMail(app, mail, {
    ...wiped(mail),
    status: "sent",
    sentAt: app.clock.now(),
    attempts: mail.attempts + 1,
    lastError: null,
  });
}

function recordFailure(app: App, mail: StoredMail, failure: Undelivered): void {
  const attempts = mail.attempts + 1;
  // A spam filter may quote the link that it objected to.
  const reason = withoutToken(mail, failure.reason);
  const isToBlame = isCampaignTest(mail)
    ? isRefused(failure) && failure.cause !== "temporary"
    : judgeFailure(app, mail, { ...failure, reason });
  changeMail(app, mail, {
    status: isToBlame || attempts >= MOST_ATTEMPTS ? "failed" : "waiting",
    attempts,
    lastError: reason,
    nextAttemptAt: fromNow(app.clock, retryDelay(attempts)),
  });
  app.log.warn({ mail: mail.id, cause: failure.cause, attempts }, "mail not delivered");
}

async function deliver(
  app: App,
  transport: Transport,
  mail: StoredMail,
  stopping?: AbortSignal,
): Promise<void> {
  const outcome = await transport.send({
    to: mail.recipient,
    replyTo: mail.replyTo ?? undefined,
    subject: mail.subject,
    text: mail.text,
    html: mail.html ?? undefined,
    headers: { "Auto-Submitted": "auto-generated", ...mail.headers },
    messageId: mail.messageId,
  });
  if (outcome === "abandoned") return;

  function record(result: "sent" | Undelivered): void {
    if (result === "sent") recordSent(app, mail);
    else recordFailure(app, mail, result);
    // Mail to dead addresses harms the sender's name most, so it counts too.
    if (mail.urgency === "stranger" && (result === "sent" || result.cause === "no-such-address"))
      withinRate(app, "allStrangerMail", "");
  }
  await writeEventually(app, () => transaction(app, () => record(outcome)), stopping);
}

/** A mail is marked only after the server has accepted it, so a crash can repeat one but never lose one. */
export async function deliverDueMail(
  app: App,
  stopping?: AbortSignal,
  urgencies: readonly MailUrgency[] = ["urgent", "notice", "stranger"],
): Promise<void> {
  async function pick(): Promise<StoredMail | undefined> {
    while (!stopping?.aborted && wipeExpiredLinks(app)) await letOthersRun();
    return stopping?.aborted ? undefined : nextDue(app, urgencies);
  }

  forgetFutureAttempts(app);
  const first = await pick();
  const server = first && (isCampaignTest(first) ? campaignServerOf(app) : mailServerOf(app));
  if (!server) return;

  const transport = openTransport(app, server, { from: senderOf(app), stopping });
  try {
    for (;;) {
      // Picked after the wait, so that what arrives during it can go first.
      await app.mailPacer.turn(stopping);
      const mail = await pick();
      if (!mail) return;
      await deliver(app, transport, mail, stopping);
    }
  } finally {
    transport.close();
  }
}
