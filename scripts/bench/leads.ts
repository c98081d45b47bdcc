import { today } from "~/platform/settings.server";
import { DAY } from "~/platform/time/clock";
import { compareScreens, type Filled } from "./lists";
import type { Benchmark } from "./support/report";
import { createSite, serve } from "./support/site";

const DAYS = 365;

/** A year of leads from 8 sources and 20 pages. A quarter each is unanswered, due, has a proposal that lapses today, or is won. */
async function siteWithLeads(total: number): Promise<Filled> {
  const site = await createSite();
  const sqlite = site.app.db.$client;
  sqlite
    .prepare(`WITH RECURSIVE lead(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM lead WHERE n + 1 < @total)
      INSERT INTO inquiries
        (first_name, last_name, email, message, created_at, status, next_step_date, outcome, value, currency, source, landing_page)
      SELECT 'Lead', n, 'lead' || n || '@example.test', 'We would like to talk.', CAST(@now - n * @apart AS INTEGER),
        CASE n % 4 WHEN 0 THEN 'new' WHEN 3 THEN 'completed' ELSE 'contacted' END,
        iif(n % 4 = 1, @today, NULL), iif(n % 4 = 3, 'won', NULL), 100000, 'USD',
        'source ' || (n / 4 % 8), '/blog/post-' || (n / 4 % 20) FROM lead`)
    .run({ total, now: Date.now(), apart: (DAYS * DAY) / total, today: today(site.app) });
  sqlite
    .prepare(`INSERT INTO proposals (inquiry_id, author, created_at, title, firm, prepared_for, amount, currency, locale, time_zone, valid_until)
      SELECT id, 'An admin', created_at, 'Terms', 'The firm', 'A lead', value, currency, 'en-US', 'UTC', ? FROM inquiries WHERE id % 4 = 3`)
    .run(today(site.app));
  return { ...(await serve(site)), init: { headers: { Cookie: site.cookie } } };
}

const SCREENS = {
  Today: "/admin",
  Sources: "/admin/sources",
  "Sources by page for a year": "/admin/sources?by=page&dateFrom=2020-01-01",
};

export const leads: Benchmark = async ({ scale }) => {
  const [small, large] = [await siteWithLeads(10_000 * scale), await siteWithLeads(100_000 * scale)];
  return compareScreens(SCREENS, small, large);
};
