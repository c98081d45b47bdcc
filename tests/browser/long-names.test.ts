import { sql } from "drizzle-orm";
import { expect } from "vitest";
import { deleteInquiries } from "~/features/inquiries/mutations.server";
import { journey } from "~tests/support/browser";
import { addInquiry } from "~tests/support/inquiries";
import { addEveryKind } from "~tests/support/trash";

const LISTS =
  `contact clients projects newsletter campaigns blog pages services case-studies proof team media pdfs
  sources mail admins redirects activity trash backups search?search=W`.split(/\s+/);

/** A phone, the narrowest window with columns, and the narrowest with the navigation beside them. */
const WIDTHS = [320, 1024, 1280];

const WORD = "W".repeat(120);

const NAMES = {
  inquiries: ["first_name", "company", "email", "service_interest", "next_step", "source"],
  clients: ["first_name", "company", "email"],
  projects: ["title", "description"],
  subscribers: ["first_name", "email"],
  posts: ["title", "author"],
  pages: ["title", "slug"],
  services: ["title"],
  case_studies: ["title"],
  team_members: ["name", "role"],
  documents: ["title"],
  admins: ["name", "email"],
  events: ["actor_name", "subject_title"],
  campaigns: ["subject"],
  proofs: ["client", "person", "quote"],
  redirects: ["from_path", "to_path"],
  outbox: ["recipient", "subject"],
  trash: ["title"],
};

function lengthenEverything({ db }) {
  for (const [table, columns] of Object.entries(NAMES))
    for (const column of columns) db.run(sql.raw(`UPDATE ${table} SET ${column} = '${WORD}' || ${column}`));
  db.run(sql`UPDATE projects SET budget = 99999999999899`);
  db.run(sql`UPDATE inquiries SET value = 99999999999899 WHERE value IS NOT NULL`);
}

/** By how many pixels the page, or a table in it, is too wide. */
const overflowOf = (page) =>
  page
    .locator("html, div:has(> table)")
    .evaluateAll((boxes) => Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth)));

journey(
  "a long name or amount pushes no column out of view",
  async ({ site, open }) => {
    await addEveryKind(site.app, site.admin);
    await deleteInquiries(site.app, site.admin, [addInquiry(site.app).id]);
    lengthenEverything(site.app);
    const page = await open({ as: site.admin });
    const tooWide = [];
    for (const list of LISTS) {
      expect((await page.goto(`/admin/${list}`)).status()).toBe(200);
      for (const width of WIDTHS) {
        await page.setViewportSize({ width, height: 900 });
        const overflow = await overflowOf(page);
        if (overflow > 0) tooWide.push(`${list} at ${width}: ${overflow}`);
      }
    }
    expect(tooWide).toEqual([]);
  },
  { sample: true },
);
