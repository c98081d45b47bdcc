import fc from "fast-check";
import { expect, test } from "vitest";
import { createPost, deletePosts } from "~/features/blog/mutations.server";
import { searchPosts } from "~/features/blog/search.server";
import { Refusal } from "~/platform/refusal";
import { connect } from "~db/connect";
import { columnsOf } from "~db/layout";
import { migrate } from "~db/migrate";
import { MIGRATIONS } from "~db/migrations";
import { addAdmin, createApp, tempFolder } from "~tests/support/app";
import { contentsOf } from "~tests/support/data-folder";
import { holds } from "~tests/support/property";
import { addEveryKind, DELETIONS, inTrash, restoreAll } from "~tests/support/trash";
import { deleteForGood } from "./purge.server";
import { restoreFromTrash } from "./restore.server";

/** The log grows, mail and links go for good, and the search index is compared by what it finds. */
const CHANGING = /^(events|outbox|links|tallies|content_version|sqlite_sequence|post_search_.*)$/;

function stateOf(app) {
  const { rows, files } = contentsOf(app.files.root);
  const sorted = (list) => list.map((row) => JSON.stringify(row)).sort();
  const tables = Object.entries(rows).filter(([name]) => !CHANGING.test(name));
  return {
    rows: Object.fromEntries(tables.map(([name, list]) => [name, sorted(list)])),
    tallies: sorted(
      rows.tallies.filter(({ name, total }) => total !== 0 && !/^(changes|events|outbox)/.test(name)),
    ),
    found: ["bitter", "jam", "the"].map((word) => searchPosts(app, word, "any").sort()),
    files,
  };
}

async function fullSite() {
  const app = createApp({ sample: true });
  const admin = addAdmin(app);
  await addEveryKind(app, admin);
  return { app, admin };
}

const idsIn = (app, table) =>
  app.db.$client.prepare(`SELECT id FROM ${table} ORDER BY id DESC`).pluck().all();

function tryDeleting(app, admin, table, ids) {
  try {
    DELETIONS[table](app, admin, ids);
  } catch (error) {
    if (!(error instanceof Refusal && /is used in|open request is about/.test(error.message))) throw error;
  }
}

/** The newest of each kind, parts before their wholes. */
function deleteOneOfEach(app, admin) {
  for (const table of Object.keys(DELETIONS)) tryDeleting(app, admin, table, idsIn(app, table).slice(0, 1));
  expect(new Set(inTrash(app, admin).map(({ tableName }) => tableName))).toEqual(
    new Set(Object.keys(DELETIONS)),
  );
}

test("whatever is deleted and restored, in whatever order, the database and the files end as they began", async () => {
  const { app, admin } = await fullSite();
  const before = stateOf(app);
  const deleted = new Set();
  const step = fc.record({
    table: fc.constantFrom(...Object.keys(DELETIONS), "restore", "restore", "restore", "projects", "clients"),
    places: fc.uniqueArray(fc.nat(3), { minLength: 1, maxLength: 3 }),
  });

  await holds(
    fc.asyncProperty(fc.array(step, { minLength: 5, maxLength: 25 }), async (steps) => {
      for (const { table, places } of steps) {
        const present = idsIn(app, table === "restore" ? "trash" : table);
        const ids = places.flatMap((place) => present[place] ?? []);
        if (ids.length === 0) continue;
        if (table === "restore") await restoreFromTrash(app, admin, ids);
        else tryDeleting(app, admin, table, ids);
        for (const { tableName } of inTrash(app, admin)) deleted.add(tableName);
      }
      await restoreAll(app, admin);
      expect(stateOf(app)).toEqual(before);
    }),
    40,
  );
  expect([...deleted].sort()).toEqual(Object.keys(DELETIONS));
});

test("what is deleted for good leaves no row, link or file behind", async () => {
  const { app, admin } = await fullSite();
  for (const table of ["posts", ...Object.keys(DELETIONS)]) tryDeleting(app, admin, table, idsIn(app, table));
  await deleteForGood(app, admin, idsIn(app, "trash"));
  const { rows, files } = contentsOf(app.files.root);
  expect([rows.trash, rows.trash_rows, rows.trash_links, rows.milestones]).toEqual([[], [], [], []]);
  expect(rows.campaign_recipients).toEqual([]);
  expect(Object.keys(files)).toEqual(["secrets/signing.key"]);
});

test("what the trash holds goes through a later migration like any other row", async () => {
  const later = [
    ...MIGRATIONS,
    `ALTER TABLE inquiries ADD COLUMN score INTEGER NOT NULL DEFAULT 7;
     ALTER TABLE milestones RENAME COLUMN due_date TO deadline;
     UPDATE projects SET notes = 'For ' || coalesce((SELECT email FROM clients WHERE id = client_id), 'nobody');
     INSERT INTO project_updates (project_id, created_at, body) SELECT id, 0, title FROM projects ORDER BY id;`,
  ];
  const { app, admin } = await fullSite();
  const twin = tempFolder();
  app.db.$client.prepare("VACUUM INTO ?").run(`${twin}/shingle.db`);
  const plain = createApp({ env: { DATA_DIR: twin } });
  migrate(plain.db.$client, expect.unreachable, later);

  deleteOneOfEach(app, admin);
  const entries = inTrash(app, admin);
  migrate(app.db.$client, expect.unreachable, later);
  expect(inTrash(app, admin)).toEqual(entries);
  for (const { tableName, rowId } of entries) expect(idsIn(app, tableName)).not.toContain(rowId);

  await restoreAll(app, admin);
  for (const table of [...Object.keys(DELETIONS), "milestones", "service_items", "campaign_recipients"])
    expect(stateOf(app).rows[table], table).toEqual(stateOf(plain).rows[table]);
});

test("a migration is not stopped by a slug that is in the trash twice and in use again", async () => {
  const app = createApp();
  const admin = addAdmin(app);
  const add = () => createPost(app, admin, { title: "Twin", content: "Text" }).id;
  for (const _ of [1, 2]) deletePosts(app, admin, [add()]);
  add();
  const before = stateOf(app).rows;
  migrate(app.db.$client, expect.unreachable, [...MIGRATIONS, "SELECT 1"]);
  const withoutOwnIds = (rows) => rows.map((row) => row.replace(/^{"id":\d+/, "")).sort();
  expect(withoutOwnIds(stateOf(app).rows.trash_rows)).toEqual(withoutOwnIds(before.trash_rows));
  expect(stateOf(app).rows.posts).toEqual(before.posts);
});

test("recipients that an older format moved into the trash with their campaign come back to their table", () => {
  const { $client: sqlite } = connect(":memory:");
  migrate(sqlite, () => {}, MIGRATIONS.slice(0, 12));
  const held = (table) => {
    const pairs = columnsOf(sqlite, table).map((column) => `'${column}', ${column}`);
    return `SELECT 1, '${table}', id, json_object(${pairs}) FROM ${table}`;
  };
  const column = (query) => sqlite.prepare(query).pluck().all();
  sqlite.exec(`
    INSERT INTO campaigns (subject, created_at, content) VALUES ('News', 0, 'Text');
    INSERT INTO campaign_recipients (campaign_id, email, next_attempt_at) VALUES (1, 'ann@list.test', 0);
    INSERT INTO trash (table_name, row_id, title, deleted_at, event_id) VALUES ('campaigns', 1, 'News', 0, 0);
    INSERT INTO trash_rows (entry_id, table_name, row_id, data) ${held("campaigns")} UNION ALL ${held("campaign_recipients")};
    DELETE FROM campaigns`);
  expect(column("SELECT email FROM campaign_recipients")).toEqual([]);

  migrate(sqlite, expect.unreachable);
  expect(column("SELECT email FROM campaign_recipients")).toEqual(["ann@list.test"]);
  expect([column("SELECT table_name FROM trash_rows"), column("SELECT id FROM campaigns")]).toEqual([
    ["campaigns"],
    [],
  ]);
});
