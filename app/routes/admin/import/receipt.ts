import { openReceipt } from "~/features/import/runs.server";
import { attachment } from "~/http/download.server";
import { adminLoader } from "~/http/route.server";

export const loader = adminLoader(({ app, admin, params: { id = "" } }) =>
  attachment("import_receipt.txt", openReceipt(app, admin, id), {
    "Content-Type": "text/plain; charset=utf-8",
  }),
);
