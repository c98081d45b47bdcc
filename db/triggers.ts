import type Sqlite from "better-sqlite3";
import { COUNTED_COLUMNS, countLead } from "./lead-totals";
import { DECLARED, type Declared, type TableName } from "./tables";

const namesOf = (which: (declared: Declared) => unknown): string[] =>
  DECLARED.filter(which).map(({ sqlName }) => sqlName);

const PUBLIC_TABLES = namesOf((declared) => declared.public);

/** Private, but for one thing: public pages say so while any sample row remains. */
const SAMPLED_TABLES = namesOf((declared) => declared.sample && !declared.public);

/** For each tallied table, the bucket that a row counts in. ROW stands for the row. A table's second tally is named TABLE_by_WHAT. */
const TALLIES = {
  events: "coalesce(ROW.subject_table, 'site')",
  inquiries: "iif(ROW.spam, 'spam', ROW.status)",
  outbox: "ROW.status",
  outbox_by_urgency: "ROW.status || ' ' || ROW.urgency",
  posts: "iif(ROW.archived, 'archived', iif(ROW.published, 'published', 'draft'))",
  subscribers: "iif(ROW.active, 'active', 'inactive')",
  subscribers_by_hour: "strftime('%Y-%m-%dT%H', ROW.subscribed_at / 1000, 'unixepoch')",
  trash: "ROW.table_name",
};

const tableOf = (tally: string): string => tally.replace(/_by_.*/, "");

export type TalliedTable = keyof typeof TALLIES | "changes";

type Trigger = { name: string; when: string; body: string };

function versionTriggers(tables: string[], events: string[], condition = ""): Trigger[] {
  return tables.flatMap((table) =>
    events.map((event) => ({
      name: `${table}_version_${event.toLowerCase()}`,
      when: `AFTER ${event} ON ${table} ${condition}`,
      body: "INSERT INTO content_version VALUES (1, 1) ON CONFLICT DO UPDATE SET version = version + 1;",
    })),
  );
}

/**
 * Losing a write to these loses nobody's work: they hold visit counts, sign-ins, and what follows from other
 * tables. A change to a second factor is noticed by its event.
 */
const UNCOUNTED_TABLES: TableName[] = [
  "alerts",
  "contentVersion",
  "formSaves",
  "leadTotals",
  "links",
  "rateEvents",
  "secondFactors",
  "sessions",
  "siteState",
  "tallies",
  "visitTotals",
];

/** Counts the writes to every other table, whichever process makes them, so that each is copied off the server. */
function changeTriggers({ name, sqlName }: Declared): Trigger[] {
  if (UNCOUNTED_TABLES.includes(name)) return [];
  return Object.entries({ INSERT: "new", UPDATE: "new", DELETE: "old" }).map(([event, row]) => ({
    name: `${sqlName}_change_${event.toLowerCase()}`,
    when: `AFTER ${event} ON ${sqlName} ${name === "events" ? `WHEN ${row}.action NOT GLOB 'signed in*'` : ""}`,
    body: "INSERT INTO tallies VALUES ('changes', '', 1) ON CONFLICT DO UPDATE SET total = total + 1;",
  }));
}

function tallyTriggers([tally, bucket]: [string, string]): Trigger[] {
  const table = tableOf(tally);
  const bucketOf = (row: string): string => bucket.replaceAll("ROW", row);
  const add = (row: string, amount: number): string =>
    `INSERT INTO tallies VALUES ('${tally}', ${bucketOf(row)}, ${amount}) ON CONFLICT DO UPDATE SET total = total + ${amount};`;
  return [
    { name: `${tally}_tally_insert`, when: `AFTER INSERT ON ${table}`, body: add("new", 1) },
    { name: `${tally}_tally_delete`, when: `AFTER DELETE ON ${table}`, body: add("old", -1) },
    {
      name: `${tally}_tally_update`,
      when: `AFTER UPDATE ON ${table} WHEN ${bucketOf("old")} <> ${bucketOf("new")}`,
      body: `${add("old", -1)} ${add("new", 1)}`,
    },
  ];
}

function mailTriggers({ table, sqlName, copiedInMail }: Declared): Trigger[] {
  const isAbout = `(about_table = '${sqlName}' AND about_id = old.id)`;
  const isTo = `(to_table = '${sqlName}' AND to_id = old.id)`;
  const deletion = {
    name: `${sqlName}_mail_delete`,
    when: `AFTER DELETE ON ${sqlName}`,
    body: `DELETE FROM outbox WHERE (${isAbout} OR ${isTo}) ${copiedInMail ? "" : "AND status <> 'sent'"};`,
  };
  const move = {
    name: `${sqlName}_mail_move`,
    when: `AFTER UPDATE OF email ON ${sqlName} WHEN old.email <> new.email`,
    body: `UPDATE outbox SET person_email = new.email WHERE (${isAbout} OR ${isTo}) AND person_email = old.email;
      UPDATE outbox SET recipient = new.email WHERE ${isTo} AND status <> 'sent';`,
  };
  const receipt = {
    name: `${sqlName}_mail_sent`,
    when: `AFTER UPDATE OF status ON outbox WHEN new.status = 'sent' AND new.about_table = '${sqlName}'`,
    body: `UPDATE ${sqlName} SET mailed_at = new.sent_at WHERE id = new.about_id;`,
  };
  return [deletion, ...("email" in table ? [move] : []), ...("mailedAt" in table ? [receipt] : [])];
}

/** What someone has done stays theirs when their address changes. */
function actorTrigger([role, table]: [string, string]): Trigger {
  return {
    name: `${table}_events_move`,
    when: `AFTER UPDATE OF email ON ${table} WHEN old.email <> new.email`,
    body: `UPDATE events SET actor_email = new.email WHERE actor_email = old.email AND actor_role = '${role}' AND actor_id = old.id;`,
  };
}

const INDEX_TAGS =
  "INSERT INTO post_tags (tag, post_id) SELECT DISTINCT value, new.id FROM json_each(new.tags);";

const TRIGGERS: Trigger[] = [
  ...versionTriggers(PUBLIC_TABLES, ["INSERT", "UPDATE", "DELETE"]),
  ...versionTriggers(SAMPLED_TABLES, ["UPDATE", "DELETE"], "WHEN old.sample"),
  ...versionTriggers(SAMPLED_TABLES, ["INSERT"], "WHEN new.sample"),
  ...Object.entries(TALLIES).flatMap(tallyTriggers),
  ...DECLARED.flatMap(changeTriggers),
  ...DECLARED.filter(({ mailed }) => mailed).flatMap(mailTriggers),
  ...Object.entries({ admin: "admins", client: "clients" }).map(actorTrigger),
  {
    name: "projects_client_again",
    when: "AFTER UPDATE OF client_id ON projects WHEN new.client_id NOT NULL AND new.former_client_email NOT NULL",
    body: "UPDATE projects SET former_client_email = NULL WHERE id = new.id;",
  },
  { name: "inquiries_totals_insert", when: "AFTER INSERT ON inquiries", body: countLead("new", 1) },
  { name: "inquiries_totals_delete", when: "AFTER DELETE ON inquiries", body: countLead("old", -1) },
  {
    name: "inquiries_totals_update",
    when: `AFTER UPDATE ON inquiries WHEN ${COUNTED_COLUMNS.map((name) => `old.${name} IS NOT new.${name}`).join(" OR ")}`,
    body: `${countLead("old", -1)} ${countLead("new", 1)}`,
  },
  { name: "posts_tags_insert", when: "AFTER INSERT ON posts", body: INDEX_TAGS },
  {
    name: "posts_tags_update",
    when: "AFTER UPDATE OF tags ON posts",
    body: `DELETE FROM post_tags WHERE post_id = new.id; ${INDEX_TAGS}`,
  },
  {
    name: "posts_search_delete",
    when: "AFTER DELETE ON posts",
    body: "DELETE FROM post_search WHERE rowid = old.id;",
  },
];

export function dropTriggers(sqlite: Sqlite.Database): void {
  const names = sqlite.prepare("SELECT name FROM sqlite_schema WHERE type = 'trigger'").pluck().all();
  for (const name of names) sqlite.exec(`DROP TRIGGER "${name}"`);
}

/** Also recounts the tallies, since a migration changes rows while no trigger watches. */
export function createTriggers(sqlite: Sqlite.Database): void {
  for (const { name, when, body } of TRIGGERS)
    sqlite.exec(`CREATE TRIGGER ${name} ${when} BEGIN ${body} END`);
  sqlite.exec(`DELETE FROM lead_totals; ${countLead("inquiries", 1, "FROM inquiries")}`);
  sqlite.exec("DELETE FROM tallies");
  for (const [tally, bucket] of Object.entries(TALLIES)) {
    const table = tableOf(tally);
    sqlite.exec(
      `INSERT INTO tallies SELECT '${tally}', ${bucket.replaceAll("ROW", table)}, count(*) FROM ${table} GROUP BY 2`,
    );
  }
}
