import { redirect } from "@remix-run/node";
import type { App } from "~/platform/app.server";
import { type Chosen, changeInBatches } from "~/platform/database/batches.server";
import { hasDeleted, type Table } from "~/platform/database/events.server";
import { entryIdsOf, findInTrash } from "~/platform/database/trash.server";
import type { Admin } from "~/platform/identity";
import { ids, nothing, selection } from "~/platform/input/fields";
import { type Matchable, packIds } from "~/platform/lists/selection.server";
import { count } from "~/platform/text/words";
import { declarationOf, TABLES, type TableName } from "~db/tables";
import type { Visit } from "./context.server";
import type { Said } from "./flash.server";
import { listAction, type Selected, selectionAction, selectionLoader } from "./list.server";
import type { Action, Loader } from "./route.server";

export type Delete = (app: App, admin: Admin, ids: number[]) => number;

/** A list's table, or all that it takes to select its rows by their filters too. */
type Rows<Filter> = TableName | Matchable<Filter>;

export function tableOf<Filter>(rows: Rows<Filter>): Table {
  return typeof rows === "string" ? (TABLES[rows].table as Table) : rows.table;
}

/** The notice after a deletion, with Undo for whatever went to the trash. */
export function withUndo<Filter>(app: App, rows: Rows<Filter>, deletedIds: number[], message: string): Said {
  const entryIds = entryIdsOf(app, tableOf(rows), deletedIds);
  return entryIds.length > 0 ? { message, undo: packIds(entryIds) } : message;
}

/** For the dialog about one part of a record, to which Back leads once it has been confirmed. */
export function leaveIfTrashed(app: App, name: TableName, id: number, to: string): void {
  if (findInTrash(app, tableOf(name), id)) throw redirect(to);
}

/** The `isDone` of a dialog that deletes rows of a list. */
export function wasDeleted<Filter>(rows: Rows<Filter>): (visit: Visit & { admin: Admin }) => boolean {
  return ({ app, admin, query }) =>
    (ids.safeParse(query.ids).data ?? [undefined]).every((id) => hasDeleted(app, admin, tableOf(rows), id));
}

export function deleteLoader<Filter>(
  list: string,
  rows: Rows<Filter>,
  nameRows: (app: App, admin: Admin, ids: number[]) => string[],
): Loader<Selected> {
  return selectionLoader(list, nameRows, {
    rows: typeof rows === "string" ? undefined : rows,
    isDone: wasDeleted(rows),
  });
}

export function deleteAction<Filter>(
  list: string,
  rows: Rows<Filter>,
  remove: Delete,
  message?: string,
): Action<Response> {
  const table = tableOf(rows);
  const { one, many } = declarationOf(table);
  async function act({ app, admin, input }: { app: App; admin: Admin; input: Chosen }): Promise<Said> {
    const total = await changeInBatches(app, table, input, (batch) => remove(app, admin, batch));
    return withUndo(app, rows, input.ids, message ?? `${count(total, one, many)} deleted`);
  }
  return typeof rows === "string"
    ? listAction(list, selection, act)
    : selectionAction(list, rows, nothing, act);
}
