import { and, eq, inArray, not, or, type SQL } from "drizzle-orm";
import { hasOptedOut } from "~/features/newsletter/opt-outs.server";
import type { App } from "~/platform/app.server";
import type { Table } from "~/platform/database/events.server";
import { countRows } from "~/platform/database/rows.server";
import { heldRows } from "~/platform/database/trash.server";
import type { Admin } from "~/platform/identity";
import { among } from "~/platform/lists/filters.server";
import type { PersonalRows } from "~db/declaration";
import { inquiriesOf } from "~db/person";
import { inquiries, trashRows } from "~db/schema";
import { DECLARED, type Declared, type TablesWith } from "~db/tables";
import { withTrashInView } from "~db/trash-view";

export type HolderName = TablesWith<{ personal: { rows: unknown } }>;

export type Holder = Declared & { name: HolderName; table: Table; personal: PersonalRows };

/** The tables that hold rows of a person. Finding, exporting and erasing all go through this one list. */
export const HOLDERS = DECLARED.filter(({ personal }) => personal && "rows" in personal) as Holder[];

/** Other people's rows that name the address. */
function mentionsOf({ personal }: Declared, email: string): SQL | undefined {
  return or(...(personal?.mentions ?? []).map(({ column }) => eq(column, email)));
}

export type Holdings = {
  email: string;
  counts: Record<HolderName, number>;
  /** How many of other people's records name the address. */
  mentions: number;
  /** How many of their projects other people are on too, which erasing leaves. */
  sharedProjects: number;
  /** How many of the counted records are in the trash. */
  trashed: number;
  /** Those that their inquiries came from: an earlier one of their own, or that of someone who wrote for them. */
  otherAddresses: string[];
  optedOut: boolean;
};

function idsOf(app: App, { table, personal }: Holder, email: string, only?: SQL): number[] {
  const rows = app.db
    .select({ id: table.id })
    .from(table)
    .where(and(personal.rows(email), only))
    .all();
  return rows.map(({ id }) => Number(id));
}

/** Leaves out what other people depend on. */
export function erasableIdsOf(app: App, holder: Holder, email: string): number[] {
  const shared = holder.personal.shared?.(email);
  return idsOf(app, holder, email, shared && not(shared));
}

/** Rows that stay in their table count too, if the record that they belong to is in the trash. */
function countTrashed(app: App, { table }: Holder, ids: number[]): number {
  const whole = DECLARED.find(({ trash }) => trash?.staying?.table === table);
  if (!whole?.trash?.staying) return countRows(app, trashRows, heldRows(table, ids));
  const trashed = app.db
    .select({ id: trashRows.rowId })
    .from(trashRows)
    .where(heldRows(whole.table as Table));
  return countRows(app, table, and(among(table.id, ids), inArray(whole.trash.staying, trashed)));
}

export function findPersonalData(app: App, _admin: Admin, email: string): Holdings {
  const counts = {} as Holdings["counts"];
  let [mentions, trashed, sharedProjects] = [0, 0, 0];
  const senders = withTrashInView(app.db.$client, () => {
    for (const holder of HOLDERS) {
      const [ids, naming] = [idsOf(app, holder, email), mentionsOf(holder, email)];
      counts[holder.name] = ids.length;
      if (holder.personal.shared) sharedProjects += ids.length - erasableIdsOf(app, holder, email).length;
      trashed += countTrashed(app, holder, ids);
      if (naming) mentions += countRows(app, holder.table, and(naming, not(among(holder.table.id, ids))));
    }
    for (const part of DECLARED.filter(({ personal }) => personal && !("rows" in personal))) {
      const naming = mentionsOf(part, email);
      if (naming) mentions += countRows(app, part.table, naming);
    }
    return app.db.selectDistinct({ email: inquiries.email }).from(inquiries).where(inquiriesOf(email)).all();
  });
  const otherAddresses = senders.map((sender) => sender.email).filter((other) => other && other !== email);
  return {
    email,
    counts,
    mentions,
    sharedProjects,
    trashed,
    otherAddresses,
    optedOut: hasOptedOut(app, email),
  };
}
