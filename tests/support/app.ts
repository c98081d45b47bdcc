import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, onTestFinished } from "vitest";
import { hashPassword } from "~/features/accounts/passwords.server";
import { resumeSession, startSession } from "~/features/accounts/sessions.server";
import { populateSite } from "~/features/setup/populate.server";
import { insertStarters } from "~/features/setup/starters.server";
import { closeApp, openApp, transaction } from "~/platform/app.server";
import { readConfig } from "~/platform/config.server";
import { dataFolderAt, OWNER_ONLY_FILE, prepareDataFolder } from "~/platform/data-folder/data-folder.server";
import { connect } from "~db/connect";
import { migrate } from "~db/migrate";
import { admins, clients } from "~db/schema";

export const PASSWORD = "correct horse battery";
export const OWNER = "owner@firm.test";

const passwordHash = await hashPassword(PASSWORD);

/** A folder that is removed when the test ends. */
export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), "shingle-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** A clock that stands still until it is told to `advance`. */
export function testClock(start = "2030-06-15T12:00:00Z") {
  let now = new Date(start).getTime();
  return {
    now: () => new Date(now),
    advance(milliseconds) {
      now += milliseconds;
    },
  };
}

// Migrating costs more than most tests do, so each worker does it once.
const { $client: emptyTables } = connect(":memory:");
migrate(emptyTables, () => {});

/** A data folder with a key of its own, and every table but no content. */
function migratedFolder() {
  const files = dataFolderAt(tempFolder());
  prepareDataFolder(files);
  writeFileSync(files.database, emptyTables.serialize(), { mode: OWNER_ONLY_FILE });
  writeFileSync(files.signingKey, randomBytes(32), { mode: OWNER_ONLY_FILE });
  return files.root;
}

/**
 * An app on a fresh database, closed when the test ends. It has the starters, and the sample only if asked.
 * Given a `DATA_DIR`, it opens that just as the server would.
 */
export function createApp({ env = {}, sample = false, clock = testClock() } = {}) {
  const config = readConfig({
    LOG_LEVEL: "silent",
    MAIL_RATE: "100000",
    PUBLIC_URL: "https://firm.test",
    ...env,
    DATA_DIR: env.DATA_DIR ?? migratedFolder(),
  });
  const populate = sample ? populateSite : insertStarters;
  const app = openApp(config, { populate, clock });
  onTestFinished(() => closeApp(app));
  if (!env.DATA_DIR) transaction(app, () => populate(app));
  return app;
}

/** Adds an account with PASSWORD and signs it in: the identity, with its session's `token`. */
function addAccount(app, role, table, values) {
  return transaction(app, () => {
    const row = app.db
      .insert(table)
      .values({ passwordHash, createdAt: app.clock.now(), ...values })
      .returning()
      .get();
    const { token } = startSession(
      app,
      { role, id: row.id },
      { carrier: "cookie", remember: false, userAgent: "" },
    );
    return { role, id: row.id, email: row.email, ...resumeSession(app, role, "cookie", token), token };
  });
}

export function addAdmin(app, values = {}) {
  return addAccount(app, "admin", admins, { email: OWNER, name: "Olive Owner", ...values });
}

export const visitorAt = (ip) => ({ role: "visitor", ip });

let clientsAdded = 0;

export function addClient(app, values = {}) {
  const email = `client${++clientsAdded}@customer.test`;
  return addAccount(app, "client", clients, {
    firstName: "Cleo",
    lastName: "Customer",
    email,
    status: "active",
    ...values,
  });
}

/** For feature tests: `app` on real SQLite with a test clock, and a signed-in `admin`. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern
  app: ({}, use) => use(createApp()),
  admin: ({ app }, use) => use(addAdmin(app)),
});

export async function textOf(csvFile) {
  let text = "";
  for await (const chunk of csvFile.chunks) text += chunk;
  return text;
}
