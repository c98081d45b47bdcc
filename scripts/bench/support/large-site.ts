import { createClient } from "~/features/clients/mutations.server";
import { createProject } from "~/features/projects/mutations.server";
import type { App } from "~/platform/app.server";
import { deleteRows } from "~/platform/database/rows.server";
import { inquiries } from "~db/schema";
import { addEvents, addPeople, newestIds } from "./people";
import { addPosts } from "./posts";
import { type BenchSite, createSite, signIn } from "./site";

type Portal = { projectId: number; clientCookie: string };

export type LargeSite = BenchSite & Portal & { total: number };

/** Runs an INSERT that selects from `numbers`, in which `n` counts from 1 to `total`. */
function repeat(app: App, total: number, insert: string): void {
  app.db.$client.exec(
    `WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${total}) ${insert} FROM numbers`,
  );
}

async function addBusyProject({ app, admin }: BenchSite, messages: number): Promise<Portal> {
  const contact = { firstName: "Cleo", lastName: "Customer", email: "cleo@example.test" };
  const client = await createClient(app, admin, { ...contact, password: "a benchmark's password" });
  const { id } = createProject(app, admin, {
    clientId: client.id,
    title: "Years of work",
    clientCanWrite: true,
  });
  repeat(
    app,
    messages,
    `INSERT INTO project_updates (project_id, created_at, body, author) SELECT ${id}, n, 'Update ' || n, 'Owner'`,
  );
  repeat(
    app,
    messages / 20,
    `INSERT INTO project_files (project_id, created_at, name, stored_name, bytes) SELECT ${id}, n, 'Report ' || n || '.pdf', n, 1000`,
  );
  return { projectId: id, clientCookie: (await signIn(app, { role: "client", id: client.id })).cookie };
}

/** 10,000 posts, a million events, and 100,000 each of inquiries, subscribers, sent mails, a campaign's readers and rows in the trash. */
export async function largeSite(scale: number): Promise<LargeSite> {
  const site = await createSite({ TRUST_PROXY: "1" });
  const { app, admin } = site;
  const total = 100_000 * scale;
  app.db.$client.pragma("cache_size = -200000");
  addPosts(app, total / 10);
  addPeople(app, total);
  deleteRows(app, admin, inquiries, newestIds(app, inquiries, total));
  app.db.$client.exec("DELETE FROM subscribers");
  addPeople(app, total);
  addEvents(app, total * 9);
  const [now, reader] = [Date.now(), "'reader' || n || '@example.test'"];
  repeat(
    app,
    total,
    `INSERT INTO outbox (status, next_attempt_at, created_at, sent_at, message_id, recipient, person_email, subject, text)
    SELECT 'sent', ${now}, ${now}, ${now}, n, ${reader}, ${reader}, 'Thank you', printf('%.600c', 'x')`,
  );
  repeat(
    app,
    1,
    `INSERT INTO campaigns (subject, status, created_at, content) SELECT 'News', 'sent', ${now}, ''`,
  );
  repeat(
    app,
    total,
    `INSERT INTO campaign_recipients (campaign_id, email, status, next_attempt_at) SELECT (SELECT max(id) FROM campaigns), ${reader}, 'sent', 0`,
  );
  const portal = await addBusyProject(site, total / 10);
  app.db.$client.pragma("wal_checkpoint(TRUNCATE)");
  return { ...site, ...portal, total };
}
