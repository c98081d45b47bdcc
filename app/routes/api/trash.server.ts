import * as z from "zod";
import { deleteForGood } from "~/features/trash/purge.server";
import { scanTrash } from "~/features/trash/queries.server";
import { restoreFromTrash } from "~/features/trash/restore.server";
import { trashFilter } from "~/features/trash/schema";
import { adminCall } from "~/http/api/call.server";
import { deleted, listing } from "~/http/api/kinds.server";
import { integer, moment, record, text } from "~/http/api/records";

export const trashCalls = [
  adminCall(
    "GET /admin/trash",
    "List what has been deleted, newest first",
    listing({
      collection: "items",
      item: record("TrashItem", {
        id: integer,
        kind: text,
        title: text,
        deleted_at: moment,
        deleted_by: text,
      }),
      filter: trashFilter,
      list: ({ app, admin }, filter, page) => scanTrash(app, admin, filter, page),
    }),
  ),
  adminCall("POST /admin/trash/{id}/restore", "Bring a record back, under the id that it had", {
    returns: record("Restored", { notes: z.array(text) }),
    message: ({ notes }) => ["Restored.", ...notes].join(" "),
    handle: ({ app, admin, id }) => restoreFromTrash(app, admin, [id]),
  }),
  adminCall("DELETE /admin/trash/{id}", "Delete a record for good", {
    returns: deleted,
    handle: async ({ app, admin, id }) => ({ deletedCount: await deleteForGood(app, admin, [id]) }),
  }),
];
