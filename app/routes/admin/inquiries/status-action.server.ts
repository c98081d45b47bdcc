import { setInquirySpam, setInquiryStatus } from "~/features/inquiries/mutations.server";
import { matchingInquiries } from "~/features/inquiries/queries.server";
import { inquiryMarking } from "~/features/inquiries/schema";
import { selectionAction } from "~/http/list.server";
import { changeInBatches } from "~/platform/database/batches.server";
import { count } from "~/platform/text/words";
import { INBOX } from "../paths";

/** A row's controls and the dialog for a selection both end here. */
export const statusAction = selectionAction(
  INBOX,
  matchingInquiries,
  inquiryMarking,
  async ({ app, admin, input }) => {
    const total = await changeInBatches(app, matchingInquiries.table, input, (ids) =>
      input.intent === "spam"
        ? setInquirySpam(app, admin, { ...input, ids })
        : setInquiryStatus(app, admin, { ...input, ids }),
    );
    const changed = count(total, "inquiry", "inquiries");
    if (input.intent === "spam") return `${changed} moved to ${input.spam ? "Spam" : "the inbox"}`;
    return `${changed} marked ${input.status}`;
  },
);
