import { delayedMailNotice } from "~/features/mail/notices.server";
import {
  clearBounces,
  resendConfirmation,
  setSubscribersActive,
} from "~/features/newsletter/mutations.server";
import { matchingSubscribers } from "~/features/newsletter/queries.server";
import {
  type SubscriberCommand,
  subscriberBulkCommand,
  subscriberCommand,
} from "~/features/newsletter/schema";
import { listAction, selectionAction } from "~/http/list.server";
import type { App } from "~/platform/app.server";
import { changeInBatches } from "~/platform/database/batches.server";
import type { Admin } from "~/platform/identity";
import { count } from "~/platform/text/words";
import { SUBSCRIBERS } from "../paths";

async function run({
  app,
  admin,
  input,
}: {
  app: App;
  admin: Admin;
  input: SubscriberCommand;
}): Promise<string> {
  if (input.intent === "resend") {
    const to = resendConfirmation(app, admin, input.id);
    return delayedMailNotice(app, "The confirmation", to) ?? `Confirmation email queued for ${to}`;
  }
  const { table } = matchingSubscribers;
  if (input.intent === "clear-bounce") {
    const cleared = await changeInBatches(app, table, input, (ids) => clearBounces(app, admin, ids));
    return cleared > 0 ? `${count(cleared, "bounce")} cleared` : "There was no bounce to clear";
  }
  const changed = await changeInBatches(app, table, input, (ids) =>
    setSubscribersActive(app, admin, { ...input, ids }),
  );
  return `${count(changed, "subscriber")} ${input.active ? "activated" : "deactivated"}`;
}

export const commandAction = listAction(SUBSCRIBERS, subscriberCommand, run);

export const bulkAction = selectionAction(SUBSCRIBERS, matchingSubscribers, subscriberBulkCommand, run);
