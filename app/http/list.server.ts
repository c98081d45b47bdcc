import type * as z from "zod";
import { listSearch } from "~/components/list/search";
import type { App } from "~/platform/app.server";
import type { Chosen } from "~/platform/database/batches.server";
import { recordDownload } from "~/platform/database/events.server";
import type { Admin } from "~/platform/identity";
import { selection } from "~/platform/input/fields";
import type { CsvFile } from "~/platform/lists/csv.server";
import type { WithSelection } from "~/platform/lists/filters.server";
import {
  chooseRows,
  chosenRows,
  exportFilter,
  type Matchable,
  matchingIds,
  packIds,
} from "~/platform/lists/selection.server";
import { asRefusal, parseInput } from "~/platform/refusal";
import type { Visit } from "./context.server";
import { csvDownload } from "./download.server";
import { type Said, seeOther } from "./flash.server";
import { type Action, adminAction, adminLoader, type Loader } from "./route.server";

type AdminVisit = Visit & { admin: Admin };

/** Returns to the list with its filters and page as they were. */
export function backToList(
  { request }: Visit,
  list: string,
  message?: Said,
  tone?: "error",
): Promise<Response> {
  return seeOther(list + listSearch(new URL(request.url).search), message, tone);
}

async function refusedOnList(visit: Visit, list: string, error: unknown): Promise<Response> {
  const refusal = asRefusal(error);
  if (!refusal) throw error;
  return backToList(visit, list, refusal.message, "error");
}

/** An action on rows. It returns to the list, which shows the sentence that `act` returns or its refusal, unless `act` leads elsewhere. */
export function listAction<Schema extends z.ZodType>(
  list: string,
  schema: Schema,
  act: (given: AdminVisit & { input: z.output<Schema> }) => Said | Promise<Said | Response>,
): Action<Response> {
  return adminAction(schema, async (visit) => {
    try {
      const said = await act(visit);
      return said instanceof Response ? said : await backToList(visit, list, said);
    } catch (error) {
      return refusedOnList(visit, list, error);
    }
  });
}

/** A `listAction` on the ticked rows or on all that match. Either way, `act` finds them in `input.ids`. */
export function selectionAction<Filter, Input extends object>(
  list: string,
  rows: Matchable<Filter>,
  schema: z.ZodType<Input>,
  act: (given: AdminVisit & { input: Input & Chosen }) => Said | Promise<Said>,
): Action<Response> {
  return listAction(list, chosenRows.and(schema), async (visit) => {
    const chosen = await chooseRows(visit.app, rows, visit.query, visit.input);
    return act({ ...visit, input: { ...visit.input, ...chosen } });
  });
}

/** With all that match, `matched` holds them all, and `ids` and `names` just the newest few. */
export type Selected = { ids: number[]; names: string[]; total: number; matched?: string };

const MATCHES_NAMED = 5;

async function readSelection<Filter>(
  { app, query }: Visit,
  rows?: Matchable<Filter>,
): Promise<Omit<Selected, "names">> {
  if (rows && query.matching) {
    const all = await matchingIds(app, rows, query);
    return { ids: all.slice(-MATCHES_NAMED), total: all.length, matched: packIds(all) };
  }
  const { ids } = parseInput(selection, query);
  return { ids, total: ids.length };
}

type SelectionOptions<Filter, Extra> = {
  rows?: Matchable<Filter>;
  readExtra?: (visit: AdminVisit) => Extra;
  /** Whether the rows are gone because this very dialog was confirmed, and Back has led to it again. */
  isDone?: (visit: AdminVisit) => boolean;
};

/**
 * Loads a dialog about the rows in `?ids=` or, given the list's `rows`, about all that match.
 * With none ticked, or one gone, it returns to the list.
 */
export function selectionLoader<Filter, Extra extends object = object>(
  list: string,
  nameRows: (app: App, admin: Admin, ids: number[]) => string[],
  { rows, readExtra, isDone }: SelectionOptions<Filter, Extra> = {},
): Loader<Selected & Extra> {
  return adminLoader(async (visit) => {
    try {
      const chosen = await readSelection(visit, rows);
      const names = nameRows(visit.app, visit.admin, chosen.ids);
      return { ...chosen, names, ...(readExtra?.(visit) as Extra) };
    } catch (error) {
      if (asRefusal(error)?.kind === "not-found" && isDone?.(visit)) throw await backToList(visit, list);
      throw await refusedOnList(visit, list, error);
    }
  });
}

/** Downloads what the list's filters let through, or just the selected rows. */
export function exportLoader<Filter>(
  rows: Matchable<Filter>,
  exportRows: (app: App, admin: Admin, filter: WithSelection<Filter>) => CsvFile,
): Loader<Response> {
  return adminLoader(async ({ app, admin, query }) => {
    const file = exportRows(app, admin, await exportFilter(app, rows, query));
    recordDownload(app, admin, `exported ${file.filename}`);
    return csvDownload(file);
  });
}
