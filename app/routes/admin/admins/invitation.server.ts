import * as z from "zod";
import type { Invitation } from "~/features/accounts/admins.server";
import type { Visit } from "~/http/context.server";
import { shownOnce } from "~/http/private-value.server";
import { mailServerOf } from "~/platform/mail/transport.server";
import { ADMINS } from "../paths";

export const newInvitation = shownOnce("admin_invitation", z.object({ email: z.string(), url: z.string() }));

/** Returns to the list, which shows the link. */
export function announceInvitation(visit: Visit, invitation: Invitation): Promise<Response> {
  const message = `Invitation ${mailServerOf(visit.app) ? "sent to" : "ready for"} ${invitation.email}`;
  return newInvitation.send(visit, ADMINS, message, invitation);
}
