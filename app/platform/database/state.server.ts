import { eq, sql } from "drizzle-orm";
import { siteState } from "~db/schema";
import type { App } from "../app.server";
import { prepared } from "./prepared.server";

/** What jobs remember between runs. It is stored as JSON, so moments are in milliseconds. */
export type SiteState = {
  /** See signing-key.server.ts. */
  keys: {
    /** The SHA-256 of the site's key, as a backup's SHA256SUMS lists it. */
    fingerprint?: string;
    /** Other keys that stored data was signed with, in base64. The first stands in for a lost key. */
    spares: string[];
    /** Set from when the key was found to be lost until that has been settled. */
    lostAt?: number;
  };
  /** Set once the admins have been mailed that the disk is filling up, until it has room again. */
  diskMailSent: true;
  /** Set on a new site, until its checklist is put away. */
  gettingStarted: true;
  /** The last day on which the morning mail was due. */
  morningMailOn: string;
  /** When the health check last wrote. */
  writeCheckedAt: number;
  /** What the mail server has done to the outbox since it last accepted a message. */
  outboxTrouble: {
    /** The messages that it has refused. */
    refusedIds: number[];
    /** Set once the server is taken to be at fault. */
    outage?: { failures: number; lastFailureAt: number; reason: string };
  };
};

const entry = prepared((db) =>
  db
    .select()
    .from(siteState)
    .where(eq(siteState.key, sql.placeholder("key"))),
);

export function readState<Key extends keyof SiteState>(app: App, key: Key): SiteState[Key] | undefined {
  return entry(app).get({ key })?.value as SiteState[Key] | undefined;
}

/** `undefined` forgets the entry. */
export function writeState<Key extends keyof SiteState>(
  app: App,
  key: Key,
  value: SiteState[Key] | undefined,
): void {
  if (value === undefined) app.db.delete(siteState).where(eq(siteState.key, key)).run();
  else
    app.db
      .insert(siteState)
      .values({ key, value })
      .onConflictDoUpdate({ target: siteState.key, set: { value } })
      .run();
}
