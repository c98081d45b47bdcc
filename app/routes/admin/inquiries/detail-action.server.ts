import { closeLead, finishNextStep, updateLead } from "~/features/inquiries/leads.server";
import { saveInquiryNotes, setInquirySpam, setInquiryStatus } from "~/features/inquiries/mutations.server";
import { getInquiry } from "~/features/inquiries/queries.server";
import { inquiryEdit } from "~/features/inquiries/schema";
import { renewLink, withdrawProposal } from "~/features/proposals/sending.server";
import { idParam } from "~/http/context.server";
import { seeOther } from "~/http/flash.server";
import { adminAction } from "~/http/route.server";
import { INBOX } from "../paths";
import { announceProposal, proposalLink } from "../proposals/announce.server";

export const detailAction = adminAction(inquiryEdit, (visit) => {
  const { app, admin, params, input } = visit;
  const id = idParam(params);
  const page = `${INBOX}/${id}`;
  switch (input.intent) {
    case "notes":
      saveInquiryNotes(app, admin, id, input);
      return seeOther(page, "Notes saved");
    case "spam":
      setInquirySpam(app, admin, input);
      return seeOther(page, `Inquiry moved to ${input.spam ? "Spam" : "the inbox"}`);
    case "step-done":
      finishNextStep(app, admin, id, input.step);
      return seeOther(page, "Step done");
    case "won":
      closeLead(app, admin, id, "won");
      return seeOther(page, "Lead marked won");
    case "reopen":
      updateLead(app, admin, id, { outcome: null });
      return seeOther(page, "Lead reopened");
    case "withdraw":
      withdrawProposal(app, admin, input.proposalId);
      return seeOther(page, "Proposal withdrawn");
    case "send-again": {
      const sent = renewLink(app, admin, input.proposalId, { mail: true });
      return announceProposal(visit, getInquiry(app, admin, sent.inquiryId), sent);
    }
    case "new-link": {
      const { inquiryId, url } = renewLink(app, admin, input.proposalId, { mail: false });
      return proposalLink.send(visit, page, "A link is ready to copy", { inquiryId, url });
    }
    default:
      setInquiryStatus(app, admin, input);
      return seeOther(page, `Inquiry marked ${input.status}`);
  }
});
