import { and, eq, inArray, isNotNull } from "drizzle-orm";
import type { App } from "~/platform/app.server";
import type { Alert } from "~/platform/database/alerts.server";
import { readTally } from "~/platform/database/rows.server";
import { mailServerOf } from "~/platform/mail/servers.server";
import { count } from "~/platform/text/words";
import { outbox } from "~db/schema";
import { outageReason } from "./outage.server";
import { countMail } from "./queries.server";
import { isStrangerMailCapped } from "./queue.server";

/** More than a small firm's own mail ever comes to. */
const BACKLOG = 100;

/** Visitors mistype their addresses, so single failures of their mail are nothing to warn of. */
const FIRMS_OWN = ["urgent", "notice", "campaign-test"] as const;

function stuckReason(app: App): string | null | undefined {
  const { status, urgency, lastError } = outbox;
  return app.db
    .select({ lastError })
    .from(outbox)
    .where(and(eq(status, "waiting"), inArray(urgency, FIRMS_OWN), isNotNull(lastError)))
    .limit(1)
    .get()?.lastError;
}

const queuedNotice = (waiting: number): string => `${count(waiting, "email is", "emails are")} waiting.`;

function mailProblem(app: App): string | undefined {
  const { waiting, held } = countMail(app);
  const queued = queuedNotice(waiting);
  const failing = (waiting > 0 && outageReason(app)) || stuckReason(app);
  if (failing) return `Mail is failing and will be tried again: ${failing}`;

  const tally = readTally(app, "outbox_by_urgency");
  if (tally("waiting stranger") > 0 && isStrangerMailCapped(app))
    return `${queued} Visitors have caused more email than goes out in an hour, which usually means junk sign-ups. Your own mail goes first.`;
  if (waiting >= BACKLOG) return `${queued} Password resets and invitations go first.`;

  const failed = tally(...FIRMS_OWN.map((urgency) => `failed ${urgency}`));
  if (failed > 0) return `${count(failed, "email")} could not be delivered.`;
  return held > 0 ? `${count(held, "email is", "emails are")} held since the restore.` : undefined;
}

function missingServer(app: App): Alert {
  const { waiting } = countMail(app);
  const queued = waiting > 0 ? ` ${queuedNotice(waiting)}` : "";
  const message = `Mail is not set up, so nobody is told of new inquiries and passwords cannot be reset.${queued}`;
  return { key: "mail", message, href: "/admin/settings#mail" };
}

function missingAddress({ config }: App): Alert[] {
  if (config.publicUrlIsSet) return [];
  const message = `The site's public address is not set, so links in your emails lead to ${config.publicUrl}. Set PUBLIC_URL or serve with --domain.`;
  return [{ key: "public-address", message, href: null }];
}

export function mailWarnings(app: App): Alert[] {
  if (!mailServerOf(app)) return [missingServer(app)];
  const message = mailProblem(app);
  return [...(message ? [{ key: "mail", message, href: "/admin/mail" }] : []), ...missingAddress(app)];
}
