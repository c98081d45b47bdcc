import * as z from "zod";
import type { Inquiry } from "~/features/inquiries/queries.server";
import { mailDelay } from "~/features/mail/notices.server";
import type { SentProposal } from "~/features/proposals/sending.server";
import type { Visit } from "~/http/context.server";
import { seeOther } from "~/http/flash.server";
import { shownOnce } from "~/http/private-value.server";
import { mailOutcome } from "../inquiries/mail-outcome.server";
import { INBOX } from "../paths";

export const proposalLink = shownOnce("proposal_link", z.object({ inquiryId: z.number(), url: z.string() }));

/** Returns to the lead. If the mail does not go at once, that page shows the link to pass on. */
export function announceProposal(
  visit: Visit,
  inquiry: Inquiry,
  { inquiryId, url, withdrew }: SentProposal,
  removed?: string,
): Promise<Response> {
  const page = `${INBOX}/${inquiryId}`;
  const message = [
    mailOutcome(visit.app, inquiry, "The proposal"),
    withdrew && `“${withdrew}” is withdrawn.`,
    removed,
  ]
    .filter(Boolean)
    .join(" ");
  const tone = removed ? "warning" : "success";
  const isOnItsWay = !inquiry.sample && !mailDelay(visit.app);
  return isOnItsWay
    ? seeOther(page, message, tone)
    : proposalLink.send(visit, page, message, { inquiryId, url }, tone);
}
