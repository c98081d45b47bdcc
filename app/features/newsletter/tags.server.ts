import { and, eq, inArray, type SQL, sql } from "drizzle-orm";
import { type App, transaction } from "~/platform/app.server";
import { recordEvents } from "~/platform/database/events.server";
import { prepared } from "~/platform/database/prepared.server";
import { requireRows } from "~/platform/database/rows.server";
import type { Actor } from "~/platform/identity";
import { among } from "~/platform/lists/filters.server";
import { tidyTags } from "~/platform/text/tags";
import { subscribers, subscriberTags } from "~db/schema";

const { id, tag, key, subscriberId } = subscriberTags;

const keyOf = (written: string): string => tidyTags([written])[0]?.toLowerCase() ?? "";

/** Every tag in use. It hops through the index from one to the next, so the length of the list does not matter. */
export function listTags(app: App): string[] {
  const rows = app.db.all<{ tag: string }>(sql`
    WITH RECURSIVE used(name) AS (
      SELECT min(${key}) FROM ${subscriberTags}
      UNION ALL
      SELECT (SELECT min(${key}) FROM ${subscriberTags} WHERE ${key} > name) FROM used WHERE name NOT NULL
    )
    SELECT (SELECT ${tag} FROM ${subscriberTags} WHERE ${key} = name LIMIT 1) AS tag FROM used WHERE name NOT NULL`);
  return rows.map((row) => row.tag);
}

const anyWithKey = prepared((db) =>
  db
    .select({ tag })
    .from(subscriberTags)
    .where(eq(key, sql.placeholder("key")))
    .limit(1),
);

/** "vip" is the tag "VIP", if that is in use. */
export function asSpelledHere(app: App, tags: string[]): string[] {
  return tidyTags(tags).map((one) => anyWithKey(app).get({ key: keyOf(one) })?.tag ?? one);
}

/** Subscribers with at least one of these tags. With none given, everyone. */
export function hasAnyTag(tags: string[]): SQL | undefined {
  if (tags.length === 0) return undefined;
  return sql`EXISTS (SELECT 1 FROM ${subscriberTags} WHERE ${subscriberId} = ${subscribers.id} AND ${inArray(key, tags.map(keyOf))})`;
}

export function withTags<Row extends { id: number }>(app: App, rows: Row[]): (Row & { tags: string[] })[] {
  const tags = new Map(rows.map((row): [number, string[]] => [row.id, []]));
  const stored = app.db
    .select()
    .from(subscriberTags)
    .where(among(subscriberId, [...tags.keys()]))
    .orderBy(id);
  for (const row of stored.all()) tags.get(row.subscriberId)?.push(row.tag);
  return rows.map((row) => ({ ...row, tags: tags.get(row.id) ?? [] }));
}

/** Leaves no event, so it is for readers whose own creation does. Returns the reader's id for each tag that was new. */
export function storeTags(app: App, given: { reader: number; tag: string }[]): number[] {
  if (given.length === 0) return [];
  const keys = new Map([...new Set(given.map((one) => one.tag))].map((one) => [one, keyOf(one)]));
  const byKey = new Map(asSpelledHere(app, [...keys.keys()]).map((one) => [keyOf(one), one]));
  const rows = given.map((one) => [one.reader, byKey.get(keys.get(one.tag) ?? ""), keys.get(one.tag)]);
  return app.db
    .all<{ reader: number }>(sql`
      INSERT OR IGNORE INTO ${subscriberTags} (subscriber_id, tag, key)
      SELECT value ->> 0, value ->> 1, value ->> 2 FROM json_each(${JSON.stringify(rows)})
      RETURNING subscriber_id AS reader`)
    .map(({ reader }) => reader);
}

function dropTags(app: App, ids: number[], tags: string[]): number[] {
  const lost = app.db
    .delete(subscriberTags)
    .where(and(among(subscriberId, ids), inArray(key, tags.map(keyOf))))
    .returning({ reader: subscriberId })
    .all();
  return lost.map(({ reader }) => reader);
}

/** Changes all of them or none. Returns how many now differ. */
export function changeTags(
  app: App,
  actor: Actor,
  ids: number[],
  { add = [], remove = [] }: { add?: string[]; remove?: string[] },
): number {
  return transaction(app, () => {
    requireRows(app, subscribers, ids);
    const given = add.flatMap((one) => ids.map((reader) => ({ reader, tag: one })));
    const changed = [...new Set([...dropTags(app, ids, remove), ...storeTags(app, given)])];
    recordEvents(app, actor, "changed the tags of", subscribers, among(subscribers.id, changed));
    return changed.length;
  });
}

/** Makes a subscriber's tags these. Given those that a form showed, it keeps any that were added since. */
export function setTags(app: App, actor: Actor, reader: number, tags: string[], shown?: string[]): void {
  transaction(app, () => {
    const before = shown ?? withTags(app, [{ id: reader }]).flatMap((row) => row.tags);
    const lacking = (list: string[]) => (one: string) => !list.map(keyOf).includes(keyOf(one));
    changeTags(app, actor, [reader], {
      add: tags.filter(lacking(before)),
      remove: before.filter(lacking(tags)),
    });
  });
}
