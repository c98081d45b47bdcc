import { eq } from "drizzle-orm";
import { strangerMailProspect } from "~/features/mail/notices.server";
import type { MailProspect } from "~/features/mail/prospects";
import { type App, transaction } from "~/platform/app.server";
import { insertRow, updateRows } from "~/platform/database/rows.server";
import type { Visitor } from "~/platform/identity";
import { msg } from "~/platform/language/phrase";
import { Refusal } from "~/platform/refusal";
import { enforceRate, withinRate } from "~/platform/security/rate-limit.server";
import { subscribers } from "~db/schema";
import { addressToConfirm, addressToUnsubscribe } from "./links.server";
import { queueConfirmation, queueUnsubscribeNotice } from "./mail.server";
import { ALREADY_SUBSCRIBED, STILL_TO_CONFIRM } from "./messages";
import { liftOptOut, recordOptOut } from "./opt-outs.server";
import type { Subscriber } from "./queries.server";
import type { Subscription, Unsubscription } from "./schema";
import { tagsIn } from "./sign-up-tag.server";
import { isOwedConfirmation, standingOf } from "./standing";
import { changeTags } from "./tags.server";

function findSubscriber(app: App, email: string): Subscriber | undefined {
  return app.db.select().from(subscribers).where(eq(subscribers.email, email)).get();
}

/** Anyone can type any address, so a returning one loses its old confirmation and keeps its name. */
function enlist(app: App, visitor: Visitor, input: Subscription, known?: Subscriber): Subscriber {
  const { email, firstName, lastName } = input;
  const fresh = {
    sample: false,
    active: true,
    subscribedAt: app.clock.now(),
    confirmedAt: null,
    consent: "",
  };
  if (!known)
    return insertRow(app, visitor, subscribers, { email, firstName, lastName, ...fresh }, "signed up");
  updateRows(app, visitor, subscribers, [known.id], fresh, "signed up");
  return { ...known, ...fresh };
}

function askToConfirm(app: App, subscriber: Subscriber): MailProspect {
  if (!withinRate(app, "strangerMail", subscriber.email)) return "over-limit";
  queueConfirmation(app, subscriber);
  return strangerMailProspect(app);
}

/** Returns what becomes of the confirmation. */
export function subscribe(app: App, visitor: Visitor, input: Subscription): MailProspect {
  const { wasActive, prospect } = transaction(app, () => {
    enforceRate(app, "subscribe", visitor.ip);
    if (input.website) return {};
    const known = findSubscriber(app, input.email);
    const subscriber = known?.active ? known : enlist(app, visitor, input, known);
    // Someone who is already on the list has asked for this topic too.
    changeTags(app, visitor, [subscriber.id], { add: tagsIn(app, input.tag) });
    return {
      wasActive: known?.active,
      prospect: isOwedConfirmation(subscriber) ? askToConfirm(app, subscriber) : undefined,
    };
  });
  // After the commit, so that the refusal takes back neither the mail nor the use of the limit.
  if (wasActive)
    throw new Refusal("conflict", ALREADY_SUBSCRIBED, {
      field: "email",
      advice: prospect && STILL_TO_CONFIRM[prospect],
    });
  return prospect ?? "going";
}

/** Tells the caller nothing about the address. Its owner is told, since anyone may have asked. */
export function unsubscribeByAddress(app: App, visitor: Visitor, { email }: Unsubscription): void {
  transaction(app, () => {
    enforceRate(app, "unsubscribe", visitor.ip);
    const subscriber = findSubscriber(app, email);
    if (!subscriber) return;
    recordOptOut(app, visitor, email);
    if (subscriber.active && !subscriber.sample && withinRate(app, "strangerMail", email))
      queueUnsubscribeNotice(app, subscriber);
  });
}

export function unsubscribeByLink(app: App, visitor: Visitor, token: string): void {
  recordOptOut(app, visitor, addressToUnsubscribe(app, token));
}

/** Whose link this is. Changes nothing. */
export function subscriberToConfirm(app: App, token: string): Subscriber {
  const subscriber = findSubscriber(app, addressToConfirm(app, token));
  if (subscriber) return subscriber;
  throw new Refusal(
    "invalid",
    msg("This address is no longer on our list, so nothing was changed. Please sign up again."),
  );
}

export function confirmSubscription(app: App, visitor: Visitor, token: string): void {
  transaction(app, () => {
    const subscriber = subscriberToConfirm(app, token);
    // A second click must not rewrite the record of the first.
    if (standingOf(subscriber) === "confirmed") return;
    liftOptOut(app, subscriber.email);
    updateRows(
      app,
      visitor,
      subscribers,
      [subscriber.id],
      {
        active: true,
        bouncedAt: null,
        bounceReason: null,
        confirmedAt: app.clock.now(),
        consent: "Confirmed by the link in their email",
      },
      "confirmed",
    );
  });
}
