import { insertPost, updatePost } from "~/features/blog/store.server";
import { storeTags } from "~/features/newsletter/tags.server";
import { memberNamed } from "~/features/team/queries.server";
import type { App } from "~/platform/app.server";
import { SHINGLE } from "~/platform/identity";
import { companyStats, companyTexts, inquiries, subscribers, teamMembers } from "~db/schema";
import { INQUIRIES, SUBSCRIBERS } from "~db/seed/sample/back-office";
import { SAMPLE_TEXTS, STATS, TEAM } from "~db/seed/sample/firm";
import { POSTS, type SamplePost } from "~db/seed/sample/posts";
import { SUBSCRIBER_TAGS } from "~db/seed/sample/tags";
import { insertSampleProjects } from "./sample-projects.server";
import { insertSampleProof, serviceIdOf } from "./sample-proof.server";
import { ago, insertSampleSelling } from "./sample-selling.server";
import { insertStarters } from "./starters.server";

const asSample = <Row>(row: Row): Row & { sample: true } => ({ ...row, sample: true });

function insertFirm(app: App): void {
  const texts = Object.entries(SAMPLE_TEXTS).map(([key, content]) => ({ key, content }));
  const stats = STATS.map((stat, position) => ({ ...stat, position }));
  const team = TEAM.map((member, sortOrder) => ({ ...member, sortOrder }));
  app.db.insert(companyTexts).values(texts.map(asSample)).run();
  app.db.insert(companyStats).values(stats.map(asSample)).run();
  app.db.insert(teamMembers).values(team.map(asSample)).run();
}

/** A post's drafts come first, a day apart, so that it has versions to look at. */
function insertSamplePost(app: App, { daysAgo, drafts = [], service, ...post }: SamplePost): void {
  const date = ago(app, daysAgo);
  const [first, ...later] = [...drafts.map((draft) => draft(post)), {}].map((text, position) => ({
    ...post,
    ...text,
    updatedAt: ago(app, daysAgo + drafts.length - position),
  }));
  const values = asSample({
    ...post,
    ...first,
    authorId: memberNamed(app, post.author),
    serviceId: serviceIdOf(app, service),
    language: "en",
    published: true,
    publishedAt: date,
    createdAt: first?.updatedAt,
  });
  let stored = insertPost(app, SHINGLE, values);
  for (const text of later) stored = updatePost(app, SHINGLE, stored, text);
}

function insertAudience(app: App): void {
  const received = INQUIRIES.map(({ daysAgo, ...inquiry }) => ({ ...inquiry, createdAt: ago(app, daysAgo) }));
  const readers = SUBSCRIBERS.map(({ daysAgo, confirmed, ...reader }) => ({
    ...reader,
    subscribedAt: ago(app, daysAgo),
    ...(confirmed && { confirmedAt: ago(app, daysAgo), consent: "Part of the fictional sample" }),
  }));
  app.db.insert(inquiries).values(received.toReversed().map(asSample)).run();
  const stored = app.db.insert(subscribers).values(readers.toReversed().map(asSample)).returning().all();
  storeTags(
    app,
    stored.flatMap(({ id, lastName }) =>
      (SUBSCRIBER_TAGS[lastName] ?? []).map((tag) => ({ reader: id, tag })),
    ),
  );
}

/** Fills a new database, so that every page is full at first sight. */
export function populateSite(app: App): void {
  insertStarters(app);
  insertFirm(app);
  for (const post of POSTS.toReversed()) insertSamplePost(app, post);
  insertSampleProof(app);
  insertAudience(app);
  insertSampleSelling(app);
  insertSampleProjects(app);
}
