import { eq } from "drizzle-orm";
import { type IssuedLink, issueLink } from "~/features/accounts/links.server";
import { companyName } from "~/features/company/texts.server";
import { delayedMailNotice } from "~/features/mail/notices.server";
import { type App, absoluteUrl, transaction } from "~/platform/app.server";
import { recordEvents } from "~/platform/database/events.server";
import type { Staff } from "~/platform/identity";
import { wordsOf } from "~/platform/language/words.server";
import { greeting } from "~/platform/mail/greeting.server";
import { paragraphs, queueMail } from "~/platform/mail/outbox.server";
import { mailServerOf } from "~/platform/mail/servers.server";
import { Refusal } from "~/platform/refusal";
import { clients } from "~db/schema";
import { type ClientRecord, getClient } from "./queries.server";

/** Why this client cannot be invited, if anything stands in the way. */
export function invitationObstacle({ sample, status, hasPassword }: ClientRecord): string | undefined {
  if (sample) return "This is a sample client, who is never mailed and cannot sign in.";
  if (status === "inactive") return "This client is inactive and cannot sign in.";
  // A link would let its holder replace a password that is in use.
  if (status === "active" && hasPassword) return "This client has a password and can sign in.";
  return undefined;
}

/** A new link. Earlier ones stay good until one of them is used, since the client may open any. */
export function issueInvitation(app: App, admin: Staff, id: number): IssuedLink {
  return transaction(app, () => {
    const obstacle = invitationObstacle(getClient(app, admin, id));
    if (obstacle) throw new Refusal("conflict", obstacle);
    recordEvents(app, admin, "invited", clients, eq(clients.id, id));
    return issueLink(app, "invitation", { role: "client", id });
  });
}

export function sendInvitation(app: App, admin: Staff, id: number): ClientRecord {
  return transaction(app, () => {
    const client = getClient(app, admin, id);
    const link = issueInvitation(app, admin, id);
    const [t, firm] = [wordsOf(app), companyName(app)];
    queueMail(app, {
      urgency: "urgent",
      to: client.email,
      addressee: { table: "clients", id },
      replyTo: admin.role === "admin" ? admin.email : undefined,
      subject: t("Your invitation to the {firm} client portal", { firm }),
      text: paragraphs(
        greeting(t, client),
        t(
          "{firm} has opened a client portal for you, where you can follow your projects and download their files. Choose a password with this link, which works once and expires in 7 days:",
          { firm },
        ),
        link.url,
        t("After that, sign in as {email} at {url}", {
          email: client.email,
          url: absoluteUrl(app, "/client/login"),
        }),
      ),
      link,
    });
    return client;
  });
}

/** Invites a client who needs it and may have it. Says whether that was so. */
export function inviteIfDue(app: App, admin: Staff, client: ClientRecord): boolean {
  const due = invitationObstacle(client) === undefined;
  if (due) sendInvitation(app, admin, client.id);
  return due;
}

/** What became of an invitation that has just been queued. */
export function invitationOutcome(app: App, email: string): string {
  return mailServerOf(app)
    ? (delayedMailNotice(app, "An invitation", email) ?? `An invitation is on its way to ${email}.`)
    : "Mail is not set up, so copy the invitation link from the client's page.";
}
