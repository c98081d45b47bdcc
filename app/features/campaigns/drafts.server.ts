import { and, eq, inArray, lte } from "drizzle-orm";
import { bodyOf } from "~/features/articles/fields.server";
import { getPublicPost } from "~/features/blog/public.server";
import { asSpelledHere } from "~/features/newsletter/tags.server";
import { type App, transaction } from "~/platform/app.server";
import { deleteRows, insertRow, nextRevision, updateRows } from "~/platform/database/rows.server";
import type { Admin } from "~/platform/identity";
import { wordsOf } from "~/platform/language/words.server";
import { among } from "~/platform/lists/filters.server";
import { found, Refusal } from "~/platform/refusal";
import { escapeHtml } from "~/platform/text/escape-html";
import { slugPath } from "~/platform/text/slugs";
import { campaigns } from "~db/schema";
import { type Campaign, getCampaign, readCampaign, readContent, selectCampaigns } from "./queries.server";
import type { CampaignInput } from "./schema";
import { clearPauseAlert } from "./state.server";

const contentOf = (app: App, written: string): string => bodyOf(app, written, "Content is required");

export function createCampaign(
  app: App,
  admin: Admin,
  { subject, content, tags = [] }: CampaignInput,
): Campaign {
  const { id } = insertRow(app, admin, campaigns, {
    subject,
    content: contentOf(app, content),
    tags: asSpelledHere(app, tags),
    createdAt: app.clock.now(),
  });
  return getCampaign(app, admin, id);
}

export function getCampaignText(app: App, _admin: Admin, id: number): Required<CampaignInput> {
  const { subject, tags, revision } = readCampaign(app, id);
  return { subject, tags, revision, content: readContent(app, id) };
}

/** Only until sending starts, so that every reader gets the same email. */
export function updateCampaign(app: App, admin: Admin, id: number, input: Partial<CampaignInput>): Campaign {
  return transaction(app, () => {
    const stored = readCampaign(app, id);
    if (stored.startedAt)
      throw new Refusal("conflict", "This campaign has started to go out, so it can no longer be edited.", {
        choices: ["save-as-new"],
      });
    updateRows(app, admin, campaigns, [id], {
      subject: input.subject,
      content: input.content && contentOf(app, input.content),
      tags: input.tags && asSpelledHere(app, input.tags),
      revision: nextRevision(getCampaignText(app, admin, id), input.revision, "campaign"),
    });
    return getCampaign(app, admin, id);
  });
}

/** The text of a new campaign that carries a public post and links back to it. Nothing is stored. */
export function textFromPost(app: App, _admin: Admin, postId: number): CampaignInput {
  const post = found(getPublicPost(app, { id: postId }), "post");
  const t = wordsOf(app);
  const address = escapeHtml(slugPath("/blog", post.slug));
  return {
    subject: post.title,
    content: [
      post.featuredImage ? `<img src="${escapeHtml(post.featuredImage)}" alt="" />` : "",
      // Few mail programs can jump within a message, so a footnote's link leads to the post.
      post.content.replace(/(<a (?:[^>]* )?href=")#/g, (_whole, start) => `${start}${address}#`),
      `<p><a href="${address}">${escapeHtml(t("Read this on our site"))}</a></p>`,
    ]
      .join("\n")
      .trim(),
  };
}

export function deleteCampaigns(app: App, admin: Admin, ids: number[]): number {
  return transaction(app, () => {
    const sending = selectCampaigns(app, inArray(campaigns.id, ids)).find(
      ({ status }) => status === "sending",
    );
    if (sending)
      throw new Refusal("conflict", `“${sending.subject}” is being sent. Pause it before you delete it.`);
    for (const id of ids) clearPauseAlert(app, id);
    return deleteRows(app, admin, campaigns, ids);
  });
}

/** For campaigns that are back from the trash: one that fell due there must not go out unasked. Returns how many. */
export function unscheduleOverdue(app: App, admin: Admin, ids: number[]): number {
  const overdue = selectCampaigns(
    app,
    and(
      among(campaigns.id, ids),
      eq(campaigns.status, "scheduled"),
      lte(campaigns.scheduledAt, app.clock.now()),
    ),
  );
  return updateRows(
    app,
    admin,
    campaigns,
    overdue.map(({ id }) => id),
    { status: "draft", scheduledAt: null },
    "unscheduled",
  );
}
