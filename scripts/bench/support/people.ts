import { desc, sql } from "drizzle-orm";
import { type App, transaction } from "~/platform/app.server";
import type { Table } from "~/platform/database/events.server";
import { inquiries, subscribers } from "~db/schema";

/** Every inquiry is new and every subscriber recent, which is the most that a count could have to cover. */
export function addPeople(app: App, total: number): void {
  transaction(app, () => {
    for (let first = 0; first < total; first += 500) {
      const people = Array.from({ length: Math.min(500, total - first) }, (_, offset) => ({
        firstName: "Reader",
        lastName: `Number ${first + offset}`,
        email: `reader${first + offset}@example.test`,
        moment: new Date(Date.now() - (total - first - offset) * 1000),
      }));
      const message = "We would like to talk about our plans for next year. ".repeat(6);
      app.db
        .insert(inquiries)
        .values(
          people.map((person) => ({
            ...person,
            message,
            serviceInterest: "strategy",
            createdAt: person.moment,
          })),
        )
        .run();
      app.db
        .insert(subscribers)
        .values(people.map((person) => ({ ...person, subscribedAt: person.moment })))
        .run();
    }
  });
}

export function newestIds(app: App, table: Table, total: number): number[] {
  const rows = app.db.select({ id: table.id }).from(table).orderBy(desc(table.id)).limit(total).all();
  return rows.map(({ id }) => Number(id)).reverse();
}

export function addEvents(app: App, total: number): void {
  app.db.run(sql`
    WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${total})
    INSERT INTO events (created_at, actor_role, actor_name, actor_email, action, subject_table, subject_id)
    SELECT ${Date.now()}, 'admin', 'Owner', 'owner@firm.test', 'edited', 'inquiries', n % 100000 FROM numbers`);
}
