import { hash } from "node:crypto";
import { eq } from "drizzle-orm";
import { companyName } from "~/features/company/texts.server";
import type { Inquiry } from "~/features/inquiries/queries.server";
import { recordOf, wordingOf } from "~/features/proposals/record.server";
import { addVisitRows } from "~/features/sources/store.server";
import type { App } from "~/platform/app.server";
import { english } from "~/platform/language/compile.server";
import { fullName } from "~/platform/text/words";
import { DAY, fromNow } from "~/platform/time/clock";
import { dayOf } from "~/platform/time/days";
import { inquiries, inquiryNotes, inquiryReplies, proposals } from "~db/schema";
import {
  ARRIVALS,
  AUTHOR,
  DEALS,
  PROPOSAL_CONTENT,
  PROPOSAL_PHASES,
  type SampleDeal,
} from "~db/seed/sample/selling";

export const ago = (app: App, days: number): Date => fromNow(app.clock, -days * DAY);

export const dayIn = (app: App, days: number): string => dayOf(ago(app, -days), "UTC");

function insertProposals(app: App, inquiry: Inquiry, { proposals: sent = [] }: SampleDeal): void {
  for (const { dollars, sentAgo, endsIn, ...proposal } of sent) {
    const terms = {
      ...proposal,
      firm: companyName(app),
      preparedFor: `${fullName(inquiry)}, ${inquiry.company}`,
      currency: "USD",
      locale: "en-US",
      timeZone: "UTC",
      validUntil: dayIn(app, endsIn),
      phases: PROPOSAL_PHASES,
      content: PROPOSAL_CONTENT,
      fileHash: null,
      createdAt: ago(app, sentAgo),
    };
    const acceptance = proposal.status === "accepted" && {
      acceptedBy: fullName(inquiry),
      hash: hash("sha256", recordOf(app, wordingOf(english, { ...terms, amount: dollars }))),
    };
    const decidedAt = proposal.status === "sent" ? null : ago(app, sentAgo - 1);
    const row = {
      ...terms,
      ...acceptance,
      decidedAt,
      inquiryId: inquiry.id,
      author: AUTHOR,
      amount: dollars * 100,
    };
    app.db.insert(proposals).values(row).run();
  }
}

function insertDeal(app: App, inquiry: Inquiry, deal: SampleDeal): void {
  const { dollars, step, note, reply, proposals: _, ...values } = deal;
  app.db
    .update(inquiries)
    .set({
      ...values,
      ...(dollars && { value: dollars * 100, currency: "USD" }),
      ...(step && { nextStep: step[0], nextStepDate: dayIn(app, step[1]) }),
    })
    .where(eq(inquiries.id, inquiry.id))
    .run();
  const signed = ([daysAgo, body]: [number, string]) => ({
    inquiryId: inquiry.id,
    author: AUTHOR,
    createdAt: ago(app, daysAgo),
    body,
  });
  if (note) app.db.insert(inquiryNotes).values(signed(note)).run();
  if (reply) app.db.insert(inquiryReplies).values(signed(reply)).run();
  insertProposals(app, inquiry, deal);
}

const VISITED_DAYS = 90;

/** They grow over the months, and rise and fall within each. */
function insertVisits(app: App): void {
  for (let daysAgo = 1; daysAgo <= VISITED_DAYS; daysAgo++) {
    const [day, share] = [dayIn(app, -daysAgo), 1.5 - daysAgo / VISITED_DAYS + Math.sin(daysAgo / 4) / 4];
    const rows = ARRIVALS.flatMap(([source, page, campaign, usual]) =>
      (
        [
          ["source", source],
          ["page", page],
          ["campaign", campaign],
        ] as const
      ).map(([dimension, name]) => ({
        dimension,
        day,
        name,
        fictional: true,
        visits: Math.ceil(usual * share),
      })),
    );
    addVisitRows(app, rows);
  }
}

/** Call it once the sample's inquiries are there. */
export function insertSampleSelling(app: App): void {
  for (const inquiry of app.db.select().from(inquiries).all()) {
    const deal = DEALS[inquiry.firstName];
    if (deal) insertDeal(app, inquiry, deal);
  }
  insertVisits(app);
}
