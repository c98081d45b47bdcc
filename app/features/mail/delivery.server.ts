import { and, asc, eq, inArray, lt, lte, sum } from "drizzle-orm";
import { type App, transaction } from "~/platform/app.server";
import { DAY, fromNow } from "~/platform/clock";
import { writeEventually } from "~/platform/job-loop.server";
import { retryDelay } from "~/platform/mail/outbox.server";
import {
  mailServerOf,
  openTransport,
  type Transport,
  type Undelivered,
} from "~/platform/mail/transport.server";
import { outbox } from "~db/schema";
import { senderOf } from "./sender.server";

type StoredMail = typeof outbox.$inferSelect;

const WIPED_TOKEN = "[removed]";
export const LINK_EXPIRED = "Its link expired before it could be sent.";

/** With the delay between attempts at its longest, about three days of them. */
const MOST_ATTEMPTS = 300;
const KEEP_FOR = 90 * DAY;

export function withoutToken({ token }: StoredMail, text: string): string {
  return token ? text.replaceAll(token, WIPED_TOKEN) : text;
}

function wiped(mail: StoredMail): Partial<StoredMail> {
  return {
    token: null,
    expiresAt: null,
    text: withoutToken(mail, mail.text),
    html: mail.html && withoutToken(mail, mail.html),
    headers: mail.headers && JSON.parse(withoutToken(mail, JSON.stringify(mail.headers))),
  };
}

function change(app: App, mail: StoredMail, values: Partial<StoredMail>): void {
  app.db.update(outbox).set(values).where(eq(outbox.id, mail.id)).run();
}

function wipeExpiredLinks(app: App): void {
  for (const mail of app.db.select().from(outbox).where(lte(outbox.expiresAt, app.clock.now())).all()) {
    change(app, mail, { ...wiped(mail), status: "failed", lastError: LINK_EXPIRED });
  }
}

const isDue = (app: App) => and(eq(outbox.status, "waiting"), lte(outbox.nextAttemptAt, app.clock.now()));

/** Mail that has waited together takes turns, in case it is one message that upsets the server. */
function nextDue(app: App): StoredMail | undefined {
  wipeExpiredLinks(app);
  return app.db
    .select()
    .from(outbox)
    .where(isDue(app))
    .orderBy(asc(outbox.nextAttemptAt), asc(outbox.attempts), asc(outbox.id))
    .limit(1)
    .get();
}

function attemptsOfDueMail(app: App): number {
  const total = sum(outbox.attempts).mapWith(Number);
  return app.db.select({ total }).from(outbox).where(isDue(app)).get()?.total ?? 0;
}

function recordFailure(app: App, mail: StoredMail, { cause, reason }: Undelivered): void {
  const attempts = mail.attempts + 1;
  const forGood = cause === "recipient" || cause === "message" || attempts >= MOST_ATTEMPTS;
  // A server's failures are spread over the mail that took turns at it.
  const failures = cause === "server" ? attemptsOfDueMail(app) + 1 : attempts;
  const retry = {
    // A spam filter may quote the link that it objected to.
    lastError: withoutToken(mail, reason),
    nextAttemptAt: fromNow(app.clock, retryDelay(failures)),
  };
  transaction(app, () => {
    // What is queued behind it would meet the same server, so it waits too.
    if (cause === "server") app.db.update(outbox).set(retry).where(isDue(app)).run();
    change(app, mail, { ...retry, attempts, status: forGood ? "failed" : "waiting" });
  });
  app.log.warn({ mail: mail.id, cause, attempts }, "mail not delivered");
}

async function deliver(
  app: App,
  transport: Transport,
  mail: StoredMail,
  stopping?: AbortSignal,
): Promise<void> {
  await app.mailPacer.turn(stopping);
  if (stopping?.aborted) return;
  const undelivered = await transport.send({
    from: senderOf(app),
    to: mail.recipient,
    replyTo: mail.replyTo ?? undefined,
    subject: mail.subject,
    text: mail.text,
    html: mail.html ?? undefined,
    headers: { "Auto-Submitted": "auto-generated", ...mail.headers },
    messageId: mail.messageId,
  });
  if (undelivered) return recordFailure(app, mail, undelivered);
  const sent = { ...wiped(mail), sentAt: app.clock.now(), attempts: mail.attempts + 1, lastError: null };
  const markSent = (): void => transaction(app, () => change(app, mail, { ...sent, status: "sent" }));
  await writeEventually(app, markSent, stopping);
}

/** A mail is marked only after the server has accepted it, so a crash can repeat one but never lose one. */
export async function deliverDueMail(app: App, stopping?: AbortSignal): Promise<void> {
  let mail = nextDue(app);
  const server = mail && mailServerOf(app);
  if (!server) return;

  const transport = openTransport(server);
  try {
    for (; mail && !stopping?.aborted; mail = nextDue(app)) await deliver(app, transport, mail, stopping);
  } finally {
    transport.close();
  }
}

/** Ends the backoff, for when the mail server may have changed. */
export function retryWaitingMailNow(app: App): void {
  app.db.update(outbox).set({ nextAttemptAt: app.clock.now() }).where(eq(outbox.status, "waiting")).run();
}

export function forgetOldMail(app: App): void {
  app.db
    .delete(outbox)
    .where(
      and(inArray(outbox.status, ["sent", "failed"]), lt(outbox.createdAt, fromNow(app.clock, -KEEP_FOR))),
    )
    .run();
}
