import type * as z from "zod";
import { listSearch } from "~/components/list/search";
import type { Admin } from "~/features/accounts/identity";
import type { App } from "~/platform/app.server";
import type { CsvFile } from "~/platform/csv.server";
import { selection } from "~/platform/fields";
import { parseLeniently, type WithSelection } from "~/platform/filters.server";
import { asRefusal, parseInput } from "~/platform/refusal";
import type { Visit } from "./context.server";
import { csvDownload } from "./download.server";
import { seeOther } from "./flash.server";
import { type Action, adminAction, adminLoader, type Loader } from "./route.server";

type AdminVisit = Visit & { admin: Admin };

/** Returns to the list with its filters and page as they were. */
export function backToList(
  { request }: Visit,
  list: string,
  message: string,
  tone?: "error",
): Promise<Response> {
  return seeOther(list + listSearch(new URL(request.url).search), message, tone);
}

async function refusedOnList(visit: Visit, list: string, error: unknown): Promise<Response> {
  const refusal = asRefusal(error);
  if (!refusal) throw error;
  return backToList(visit, list, refusal.message, "error");
}

/** An action on rows. It returns to the list, which shows the sentence that `act` returns or its refusal. */
export function listAction<Schema extends z.ZodType>(
  list: string,
  schema: Schema,
  act: (given: AdminVisit & { input: z.output<Schema> }) => string | Promise<string>,
): Action<Response> {
  return adminAction(schema, async (visit) => {
    try {
      return await backToList(visit, list, await act(visit));
    } catch (error) {
      return refusedOnList(visit, list, error);
    }
  });
}

export type Selected = { ids: number[]; names: string[] };

/** Loads a dialog about the rows in `?ids=`. With none ticked, or one gone, it returns to the list. */
export function selectionLoader<Extra extends object = object>(
  list: string,
  nameRows: (app: App, admin: Admin, ids: number[]) => string[],
  readExtra?: (visit: AdminVisit) => Extra,
): Loader<Selected & Extra> {
  return adminLoader(async (visit) => {
    try {
      const { ids } = parseInput(selection, visit.query);
      return { ids, names: nameRows(visit.app, visit.admin, ids), ...(readExtra?.(visit) as Extra) };
    } catch (error) {
      throw await refusedOnList(visit, list, error);
    }
  });
}

/** Downloads what the list's filters let through, or just the rows in `?ids=`. */
export function exportLoader<Filter extends object>(
  filter: z.ZodType<Filter>,
  exportRows: (app: App, admin: Admin, filter: WithSelection<Filter>) => CsvFile,
): Loader<Response> {
  return adminLoader(({ app, admin, query }) => {
    // Unlike a filter, a garbled selection is refused: ignoring it would export every row.
    const { ids } = parseInput(selection.partial(), query);
    return csvDownload(exportRows(app, admin, { ...parseLeniently(filter, query), ids }));
  });
}
