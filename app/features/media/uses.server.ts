import { count, desc, eq, lte, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { App } from "~/platform/app.server";
import type { Table } from "~/platform/database/events.server";
import { among } from "~/platform/lists/filters.server";
import { readSettings } from "~/platform/settings.server";
import type { ImageIndex } from "~db/declaration";
import { companyTexts, postImages } from "~db/schema";
import { DECLARED, type TablesWith } from "~db/tables";
import { hashesIn } from "./image-url";

export type ImageUse = {
  kind: TablesWith<{ images: object }> | "settings" | "company";
  id: number;
  title: string;
};

/** `places` may hold fewer than `total`. */
export type ImageUses = { total: number; places: ImageUse[] };

/** A banner may be in every one of thousands of posts. */
const MOST_NAMED = 20;

export function indexImages(
  app: App,
  post: { id: number; featuredImage: string | null; content: string },
): void {
  app.db.delete(postImages).where(eq(postImages.postId, post.id)).run();
  for (const hash of hashesIn(`${post.featuredImage} ${post.content}`))
    app.db.insert(postImages).values({ hash, postId: post.id }).run();
}

type Holder = { kind: ImageUse["kind"]; table: Table; title: SQLiteColumn | SQL };

/** `total` is how many places this one stands for: all of an index's are counted in its first. */
type Found = ImageUse & { hash: string; total: number };

function usesByIndex(app: App, { kind, table, title }: Holder, index: ImageIndex, hashes: string[]): Found[] {
  const perImage = sql`PARTITION BY ${index.hash}`;
  const ranked = app.db
    .select({
      hash: sql<string>`${index.hash}`.as("image"),
      rowId: sql<number>`${index.rowId}`.as("holder"),
      rank: sql<number>`row_number() OVER (${perImage} ORDER BY ${desc(index.rowId)})`.as("rank"),
      total: sql<number>`${count()} OVER (${perImage})`.as("total"),
    })
    .from(index.hash.table)
    .where(among(index.hash, hashes))
    .as("ranked");
  return app.db
    .select({
      hash: ranked.hash,
      id: ranked.rowId,
      title: sql<string>`${title}`,
      total: sql<number>`iif(${ranked.rank} = 1, ${ranked.total}, 0)`,
    })
    .from(ranked)
    .innerJoin(table, eq(table.id, ranked.rowId))
    .where(lte(ranked.rank, MOST_NAMED))
    .all()
    .map((use) => ({ ...use, kind }));
}

function usesByReading(app: App, { kind, table, title }: Holder, columns: SQLiteColumn[]): Found[] {
  const text = sql<string>`concat_ws(' ', ${sql.join(columns, sql`, `)})`;
  return app.db
    .select({ id: sql<number>`${table.id}`, title: sql<string>`${title}`, text })
    .from(table)
    .all()
    .flatMap(({ text, ...place }) => hashesIn(text).map((hash) => ({ ...place, kind, hash, total: 1 })));
}

/** The images that belong to the site as a whole. */
function usesBySite(app: App): Found[] {
  const { logoUrl, darkLogoUrl, iconUrl } = readSettings(app);
  const texts = new Map(
    app.db
      .select()
      .from(companyTexts)
      .all()
      .map(({ key, content }) => [key, content]),
  );
  const places: [ImageUse["kind"], string, string | null | undefined][] = [
    ["settings", "Site logo", logoUrl],
    ["settings", "Logo for dark ground", darkLogoUrl],
    ["settings", "Browser icon", iconUrl],
    ["company", "Home page", texts.get("hero_image")],
    ["company", "About page", texts.get("about_image")],
  ];
  return places.flatMap(([kind, title, url]) =>
    hashesIn(url ?? null).map((hash) => ({ kind, id: 0, title, hash, total: 1 })),
  );
}

function findUses(app: App, hashes: string[]): Found[] {
  return [
    ...usesBySite(app),
    ...DECLARED.flatMap(({ name, table, title, images }) => {
      if (!images) return [];
      const holder = { kind: name, table, title } as Holder;
      return Array.isArray(images)
        ? usesByReading(app, holder, images)
        : usesByIndex(app, holder, images, hashes);
    }),
  ];
}

export const hashOf = ({ name }: { name: string }): string => name.slice(0, name.indexOf("-"));

/** Adds to each image where it is used. */
export function withUses<Image extends { name: string }>(
  app: App,
  images: Image[],
): (Image & { uses: ImageUses })[] {
  const found = findUses(app, images.map(hashOf));
  return images.map((image) => {
    const own = found.filter(({ hash }) => hash === hashOf(image));
    const total = own.reduce((sum, use) => sum + use.total, 0);
    return { ...image, uses: { total, places: own.map(({ kind, id, title }) => ({ kind, id, title })) } };
  });
}
