import * as z from "zod";
import { cleanAhead } from "~/features/articles/cleaning.server";
import { keepImages } from "~/features/articles/images.server";
import { createCampaign } from "~/features/campaigns/drafts.server";
import { getCampaign, readContent } from "~/features/campaigns/queries.server";
import { campaignInput } from "~/features/campaigns/schema";
import { sendCampaign } from "~/features/campaigns/sending.server";
import { adminCall } from "~/http/api/call.server";
import { integer, joinRemarks, moment, record, remarkOf, text } from "~/http/api/records";
import { LIMITS } from "~/platform/limits";
import { removedMarkupNotice } from "~/platform/text/removed-markup.server";
import { inTurns } from "~/platform/time/turns.server";
import { CAMPAIGN_STATUSES } from "~db/schema/statuses";

const campaign = record("Campaign", {
  id: integer,
  subject: text,
  status: z.enum(CAMPAIGN_STATUSES),
  total: integer.describe("Recipients, fixed when sending starts"),
  sent: integer,
  failed: integer,
  waiting: integer,
  skipped: integer.describe("No longer subscribed when their turn came"),
  pause_reason: text.nullable(),
  created_at: moment,
  hold_reason: text.nullable().describe("Why a campaign that is being sent waits for the mail server"),
  tags: z.array(text).describe("It goes to subscribers with one of these or, if there are none, to all"),
});

export const campaignCalls = [
  adminCall("POST /admin/campaigns", "Create a draft campaign", {
    input: campaignInput.omit({ revision: true }),
    limits: { maxBytes: LIMITS.articleBytes },
    returns: campaign,
    creates: true,
    message: remarkOf,
    async handle({ app, admin, input }) {
      await cleanAhead(app, input.content);
      const created = createCampaign(app, admin, input);
      const removed = await inTurns(removedMarkupNotice(input.content, readContent(app, created.id)));
      return { ...created, remark: joinRemarks(keepImages(app, admin, input.content), removed) };
    },
  }),
  adminCall("POST /admin/campaigns/{id}/send", "Start sending a campaign, once", {
    returns: campaign,
    handle: ({ app, admin, id }) => sendCampaign(app, admin, id),
  }),
  adminCall("GET /admin/campaigns/{id}", "Read a campaign's progress", {
    returns: campaign,
    handle: ({ app, admin, id }) => getCampaign(app, admin, id),
  }),
];
