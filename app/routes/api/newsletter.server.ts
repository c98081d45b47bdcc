import * as z from "zod";
import { withMailDelay } from "~/features/mail/prospects";
import { subscribe, unsubscribeByAddress } from "~/features/newsletter/consent.server";
import { SIGN_UP_MESSAGES, UNSUBSCRIBED_IF_KNOWN } from "~/features/newsletter/messages";
import {
  deleteSubscribers,
  setSubscribersActive,
  updateSubscriber,
} from "~/features/newsletter/mutations.server";
import {
  countSubscribers,
  exportSubscribers,
  getSubscriber,
  scanSubscribers,
  type TaggedSubscriber,
} from "~/features/newsletter/queries.server";
import {
  subscriberActivation,
  subscriberChanges,
  subscriberFilter,
  subscription,
  unsubscription,
} from "~/features/newsletter/schema";
import { adminCall, publicCall } from "~/http/api/call.server";
import { deletingMany, deletingOne, exporting, listing, updated } from "~/http/api/kinds.server";
import { integer, moment, record, text } from "~/http/api/records";
import { english } from "~/platform/language/compile.server";
import { mapRows } from "~/platform/lists/paging";

const subscriber = record("Subscriber", {
  id: integer,
  email: text,
  first_name: text,
  last_name: text,
  active: z.boolean(),
  subscribed_at: moment,
  confirmed_at: moment.nullable().describe("Campaigns go only to those both active and confirmed"),
  bounced_at: moment.nullable(),
  bounced: z.boolean(),
  bounce_reason: text.nullable().describe("What the mail server answered, if that is known"),
  tags: z.array(text),
});

function withBounced(row: TaggedSubscriber): TaggedSubscriber & { bounced: boolean } {
  return { ...row, bounced: row.bouncedAt !== null };
}

const receipt = record("NewsletterReceipt", { message: text });

export const newsletterCalls = [
  publicCall("POST /newsletter/subscribe", "Subscribe an address, and mail it a link to confirm", {
    input: subscription.omit({ website: true, tag: true }),
    returns: receipt,
    creates: true,
    message: ({ message }) => message,
    handle: ({ app, input, visitor }) => ({
      message: withMailDelay(english, SIGN_UP_MESSAGES, subscribe(app, visitor, input)),
    }),
  }),
  publicCall(
    "POST /newsletter/unsubscribe",
    "Unsubscribe an address; the answer is the same for an unknown one",
    {
      input: unsubscription,
      returns: receipt,
      message: UNSUBSCRIBED_IF_KNOWN,
      handle({ app, input, visitor }) {
        unsubscribeByAddress(app, visitor, input);
        return { message: UNSUBSCRIBED_IF_KNOWN };
      },
    },
  ),
  adminCall(
    "GET /newsletter/admin",
    "List subscribers",
    listing({
      collection: "subscribers",
      item: subscriber,
      filter: subscriberFilter,
      list: async ({ app, admin }, filter, page) =>
        mapRows(await scanSubscribers(app, admin, filter, page), withBounced),
    }),
  ),
  adminCall("GET /newsletter/admin/stats", "Count subscribers", {
    returns: record("NewsletterStats", {
      totalSubscribers: integer,
      activeSubscribers: integer,
      inactiveSubscribers: integer,
      recentSubscribers: integer.describe("New in the last 30 days"),
    }),
    handle({ app, admin }) {
      const { total, active, inactive, recent } = countSubscribers(app, admin);
      return {
        totalSubscribers: total,
        activeSubscribers: active,
        inactiveSubscribers: inactive,
        recentSubscribers: recent,
      };
    },
  }),
  adminCall("GET /newsletter/admin/{id}", "Read a subscriber", {
    returns: subscriber,
    handle: ({ app, admin, id }) => withBounced(getSubscriber(app, admin, id)),
  }),
  adminCall(
    "PUT /newsletter/admin/{id}",
    "Activate or deactivate a subscriber, clear their bounce or set their tags",
    {
      input: subscriberChanges,
      returns: subscriber,
      handle: ({ app, admin, id, input }) => withBounced(updateSubscriber(app, admin, id, input)),
    },
  ),
  adminCall("PATCH /newsletter/admin/bulk/status", "Activate or deactivate subscribers, all or none", {
    input: subscriberActivation,
    returns: updated,
    handle: ({ app, admin, input }) => ({ updatedCount: setSubscribersActive(app, admin, input) }),
  }),
  adminCall("DELETE /newsletter/admin/{id}", "Delete a subscriber", deletingOne(deleteSubscribers)),
  adminCall(
    "DELETE /newsletter/admin/bulk",
    "Delete subscribers, all or none",
    deletingMany("subscribers", deleteSubscribers),
  ),
  adminCall(
    "GET /newsletter/admin/export/csv",
    "Download subscribers as CSV",
    exporting(subscriberFilter, exportSubscribers),
  ),
];
