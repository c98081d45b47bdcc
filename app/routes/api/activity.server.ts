import { scanActivity } from "~/features/activity/queries.server";
import { activityFilter } from "~/features/activity/schema";
import { adminCall } from "~/http/api/call.server";
import { listing } from "~/http/api/kinds.server";
import { integer, moment, record, text } from "~/http/api/records";

export const activityCalls = [
  adminCall(
    "GET /admin/activity",
    "List who did what, newest first",
    listing({
      collection: "events",
      item: record("Event", { id: integer, created_at: moment, actor: text, action: text, subject: text }),
      filter: activityFilter,
      list: ({ app, admin }, filter, page) => scanActivity(app, admin, filter, page),
    }),
  ),
];
