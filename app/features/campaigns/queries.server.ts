import {
  and,
  between,
  count,
  desc,
  eq,
  getTableColumns,
  inArray,
  isNotNull,
  type SQL,
  sql,
} from "drizzle-orm";
import { inAudience } from "~/features/newsletter/queries.server";
import { hasAnyTag } from "~/features/newsletter/tags.server";
import type { App } from "~/platform/app.server";
import { prepared } from "~/platform/database/prepared.server";
import { countRows, requireRows } from "~/platform/database/rows.server";
import type { Admin } from "~/platform/identity";
import { type Paged, type PageRequest, paginate } from "~/platform/lists/paging";
import { found } from "~/platform/refusal";
import { campaignRecipients, campaigns, subscribers } from "~db/schema";
import type { IdRange } from "~db/schema/newsletter";
import type { RecipientStatus } from "~db/schema/statuses";
import type { RecipientFilter } from "./schema";

const { content, ...WITHOUT_CONTENT } = getTableColumns(campaigns);

/** Without its content, which may be long. */
export type CampaignRow = Omit<typeof campaigns.$inferSelect, "content">;

/** With how many of its recipients are in each state. */
export type Campaign = CampaignRow & Record<RecipientStatus | "total", number>;

export type Recipient = typeof campaignRecipients.$inferSelect;

export function selectCampaigns(app: App, where: SQL | undefined): CampaignRow[] {
  return app.db.select(WITHOUT_CONTENT).from(campaigns).where(where).orderBy(campaigns.id).all();
}

const withStatus = prepared((db) =>
  db
    .select(WITHOUT_CONTENT)
    .from(campaigns)
    .where(eq(campaigns.status, sql.placeholder("status")))
    .orderBy(campaigns.id),
);

export function campaignsIn(app: App, status: CampaignRow["status"]): CampaignRow[] {
  return withStatus(app).all({ status });
}

export function findCampaign(app: App, id: number): CampaignRow | undefined {
  return selectCampaigns(app, eq(campaigns.id, id))[0];
}

export function readCampaign(app: App, id: number): CampaignRow {
  return found(findCampaign(app, id), "campaign");
}

export function readContent(app: App, id: number): string {
  return found(app.db.select({ content }).from(campaigns).where(eq(campaigns.id, id)).get(), "campaign")
    .content;
}

function progressOf(app: App, ids: number[]): (campaign: CampaignRow) => Campaign {
  const { campaignId, status } = campaignRecipients;
  const groups = app.db
    .select({ campaignId, status, size: count() })
    .from(campaignRecipients)
    .where(inArray(campaignId, ids))
    .groupBy(campaignId, status)
    .all();
  return (campaign) => {
    const progress = { total: 0, waiting: 0, sent: 0, failed: 0, skipped: 0 };
    for (const group of groups.filter((one) => one.campaignId === campaign.id)) {
      progress[group.status] = group.size;
      progress.total += group.size;
    }
    const pending = campaign.pendingReaders
      ? countRows(app, subscribers, audienceOf(campaign, campaign.pendingReaders))
      : 0;
    return { ...campaign, ...progress, waiting: progress.waiting + pending, total: progress.total + pending };
  };
}

export function getCampaign(app: App, _admin: Admin, id: number): Campaign {
  return progressOf(app, [id])(readCampaign(app, id));
}

export function listCampaigns(app: App, _admin: Admin, page: PageRequest): Paged<Campaign> {
  return paginate(page, countRows(app, campaigns), (limit, offset) => {
    const rows = app.db
      .select(WITHOUT_CONTENT)
      .from(campaigns)
      .orderBy(desc(campaigns.id))
      .limit(limit)
      .offset(offset)
      .all();
    return rows.map(
      progressOf(
        app,
        rows.map((row) => row.id),
      ),
    );
  });
}

export function nameCampaigns(app: App, _admin: Admin, ids: number[]): string[] {
  requireRows(app, campaigns, ids);
  return selectCampaigns(app, inArray(campaigns.id, ids)).map((campaign) => campaign.subject);
}

/** In the order of the index, which needs no sort and puts failures first. */
export function listRecipients(
  app: App,
  _admin: Admin,
  campaign: Campaign,
  filter: RecipientFilter,
  page: PageRequest,
): Paged<Recipient> {
  const { id, campaignId, status, nextAttemptAt } = campaignRecipients;
  return paginate(page, campaign[filter.status ?? "total"], (limit, offset) =>
    app.db
      .select()
      .from(campaignRecipients)
      .where(and(eq(campaignId, campaign.id), filter.status && eq(status, filter.status)))
      .orderBy(status, nextAttemptAt, id)
      .limit(limit)
      .offset(offset)
      .all(),
  );
}

export function audienceOf({ tags }: Pick<CampaignRow, "tags">, ids?: IdRange): SQL | undefined {
  const isReader = and(inAudience, hasAnyTag(tags));
  // IS TRUE keeps SQLite off the index of all readers.
  return ids ? and(between(subscribers.id, ...ids), sql`(${isReader}) IS TRUE`) : isReader;
}

/** How many readers a campaign would go to now. */
export function countAudience(app: App, campaign: Pick<CampaignRow, "tags">): number {
  return countRows(app, subscribers, audienceOf(campaign));
}

/** The subscribers whose message failed in this campaign. */
export function failedIn(app: App, campaign: number): SQL {
  const { campaignId, status, email } = campaignRecipients;
  const failed = app.db
    .select({ email })
    .from(campaignRecipients)
    .where(and(eq(campaignId, campaign), eq(status, "failed")));
  return inArray(subscribers.email, failed);
}

export function countBounces(app: App, _admin: Admin, campaign: number): number {
  return countRows(app, subscribers, and(failedIn(app, campaign), isNotNull(subscribers.bouncedAt)));
}
