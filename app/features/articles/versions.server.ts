import { and, desc, eq, inArray, isNotNull, type SQL, sql } from "drizzle-orm";
import { hashesIn } from "~/features/media/image-url";
import { isDeletedImage } from "~/features/media/trashed.server";
import { hashOf } from "~/features/media/uses.server";
import { type App, transaction } from "~/platform/app.server";
import { requireRows } from "~/platform/database/rows.server";
import type { Actor, Admin } from "~/platform/identity";
import { LIMITS } from "~/platform/limits";
import { among } from "~/platform/lists/filters.server";
import { found } from "~/platform/refusal";
import { type ChangedField, changedFields } from "~/platform/text/changed-fields.server";
import { inTurns } from "~/platform/time/turns.server";
import { caseStudies, pages, posts, versions } from "~db/schema";
import type { VersionText } from "~db/schema/writing";
import { cleanAhead } from "./cleaning.server";
import { keepImages } from "./images.server";

/** A version holds what a reader reads. The address, the date and whether it is published are no part of it. */
const KINDS = {
  post: { table: posts, key: "postId", fields: ["title", "excerpt", "featuredImage", "content"] },
  page: { table: pages, key: "pageId", fields: ["title", "description", "content"] },
  "case study": {
    table: caseStudies,
    key: "caseStudyId",
    fields: ["title", "description", "client", "figures", "image", "imageAlt", "content"],
  },
} as const;

const PICTURES = ["featuredImage", "image"];

export type VersionedKind = keyof typeof KINDS;

type Article = { id: number; title: string; updatedAt: Date };

export type Version = Pick<typeof versions.$inferSelect, "id" | "title" | "createdAt" | "savedBy">;

const ofArticle = (kind: VersionedKind, id: number): SQL => eq(versions[KINDS[kind].key], id);

function textOf(kind: VersionedKind, article: object): VersionText {
  const values = article as VersionText;
  return Object.fromEntries(KINDS[kind].fields.map((name) => [name, values[name] ?? null]));
}

function readArticle(app: App, kind: VersionedKind, id: number): Article {
  const { table } = KINDS[kind];
  return found(app.db.select().from(table).where(eq(table.id, id)).get(), kind);
}

function readVersions(app: App, kind: VersionedKind, articleId: number): Version[] {
  const { id, title, createdAt, savedBy } = versions;
  return app.db
    .select({ id, title, createdAt, savedBy })
    .from(versions)
    .where(ofArticle(kind, articleId))
    .orderBy(desc(id))
    .all();
}

/** Notes who wrote what a new or changed article now says. */
export function addVersion(
  app: App,
  actor: Actor | undefined,
  kind: VersionedKind,
  article: Article,
): number {
  const savedByEmail = actor && "email" in actor ? actor.email : null;
  return app.db
    .insert(versions)
    .values({
      [KINDS[kind].key]: article.id,
      title: article.title,
      createdAt: article.updatedAt,
      savedBy: (actor && "name" in actor && actor.name) || savedByEmail || "",
      savedByEmail,
    })
    .returning({ id: versions.id })
    .get().id;
}

/** Call it in the transaction that saves `after` over `before`. A save that changes no text makes no version. */
export function keepVersion(
  app: App,
  actor: Actor,
  kind: VersionedKind,
  before: Article,
  after: Article,
): void {
  const [text, next] = [textOf(kind, before), textOf(kind, after)];
  if (KINDS[kind].fields.every((name) => text[name] === next[name])) return;

  const earlier = readVersions(app, kind, before.id);
  const stillShown = new Set(hashesIn(Object.values(next).join(" ")));
  const dropped = hashesIn(Object.values(text).join(" ")).filter((hash) => !stillShown.has(hash));
  app.db
    .update(versions)
    .set({ text, title: before.title, droppedImages: dropped.length > 0 ? dropped : null })
    .where(eq(versions.id, earlier[0]?.id ?? addVersion(app, undefined, kind, before)))
    .run();
  addVersion(app, actor, kind, after);

  const surplus = earlier.slice(LIMITS.versions - 1).map(({ id }) => id);
  if (surplus.length > 0) app.db.delete(versions).where(among(versions.id, surplus)).run();
}

/** Newest first, which is the present one. */
export function listVersions(app: App, _admin: Admin, kind: VersionedKind, articleId: number): Version[] {
  requireRows(app, KINDS[kind].table, [articleId]);
  return readVersions(app, kind, articleId).map((version) => ({
    ...version,
    savedBy: version.savedBy || "Not recorded",
  }));
}

export function getVersionText(
  app: App,
  _admin: Admin,
  kind: VersionedKind,
  articleId: number,
  versionId: number,
): VersionText {
  const where = and(ofArticle(kind, articleId), eq(versions.id, versionId));
  const { text } = found(app.db.select({ text: versions.text }).from(versions).where(where).get(), "version");
  return text ?? textOf(kind, readArticle(app, kind, articleId));
}

/** What a version changed in the one before it. The oldest that is kept has none to compare with. */
export async function changesOfVersion(
  app: App,
  admin: Admin,
  kind: VersionedKind,
  articleId: number,
  versionId: number,
): Promise<ChangedField[] | undefined> {
  const previous = readVersions(app, kind, articleId).find(({ id }) => id < versionId);
  const textAt = (id: number): VersionText => getVersionText(app, admin, kind, articleId, id);
  return previous && inTurns(changedFields(textAt(previous.id), textAt(versionId)));
}

/** A kind's own way to change some of an article's fields. */
export type Edit = (app: App, admin: Admin, id: number, text: VersionText) => unknown;

/** Saves an earlier text as any edit would, which makes it the newest version. Returns anything to remark. */
export async function restoreVersion(
  app: App,
  admin: Admin,
  { kind, id, edit }: { kind: VersionedKind; id: number; edit: Edit },
  versionId: number,
): Promise<string | undefined> {
  const text = getVersionText(app, admin, kind, id, versionId);
  await cleanAhead(app, text.content ?? "");
  return transaction(app, () => {
    const remark = keepImages(app, admin, Object.values(text).join(" "));
    // A picture that is gone for good would refuse the whole text, so the present one stays.
    const isUsable = ([name, value]: [string, string | null]): boolean =>
      !PICTURES.includes(name) || !isDeletedImage(app, value ?? "");
    edit(app, admin, id, Object.fromEntries(Object.entries(text).filter(isUsable)));
    return remark;
  });
}

export type EarlierUse = { kind: VersionedKind; id: number; title: string };

/** Adds to each image the articles that have shown it in a version that is kept. */
export function withEarlierUses<Image extends { name: string }>(
  app: App,
  images: Image[],
): (Image & { earlierUses: EarlierUse[] })[] {
  // Versions go oldest first, so while any that shows an image is kept, so is the last that did.
  const dropped = (Object.keys(KINDS) as VersionedKind[]).flatMap((kind) => {
    const { table, key } = KINDS[kind];
    return app.db
      .selectDistinct({ id: table.id, title: table.title, hash: sql<string>`dropped.value` })
      .from(versions)
      .crossJoin(sql`json_each(${versions.droppedImages}) AS dropped`)
      .crossJoin(table)
      .where(
        and(
          isNotNull(versions.droppedImages),
          eq(table.id, versions[key]),
          inArray(sql`dropped.value`, images.map(hashOf)),
        ),
      )
      .all()
      .map((use) => ({ ...use, kind }));
  });
  return images.map((image) => ({
    ...image,
    earlierUses: dropped.filter(({ hash }) => hash === hashOf(image)).map(({ hash: _, ...use }) => use),
  }));
}
