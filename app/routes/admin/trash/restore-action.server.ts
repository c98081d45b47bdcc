import * as z from "zod";
import { listSearch } from "~/components/list/search";
import { matchingTrash } from "~/features/trash/queries.server";
import { restoreFromTrash } from "~/features/trash/restore.server";
import { seeOther } from "~/http/flash.server";
import { adminAction } from "~/http/route.server";
import { chooseRows, chosenRows } from "~/platform/lists/selection.server";
import { asRefusal } from "~/platform/refusal";
import { count } from "~/platform/text/words";
import { TRASH } from "../paths";

const NOTES_SHOWN = 3;

function shortened(notes: string[]): string[] {
  const rest = notes.length - NOTES_SHOWN;
  return rest > 0
    ? [...notes.slice(0, NOTES_SHOWN), `And ${count(rest, "more change")} of the kind.`]
    : notes;
}

/** Undo sends the page that it stood on. */
const restoring = chosenRows.and(
  z.object({
    returnTo: z
      .string()
      .regex(/^\/admin\/[!-~]*$/)
      .optional()
      .catch(undefined),
  }),
);

export const action = adminAction(restoring, async ({ app, admin, request, query, input }) => {
  const back = input.returnTo ?? TRASH + listSearch(new URL(request.url).search);
  try {
    const { what, notes } = await restoreFromTrash(
      app,
      admin,
      input.returnTo ? (input.matched ?? []) : (await chooseRows(app, matchingTrash, query, input)).ids,
    );
    if (notes.length === 0) return await seeOther(back, `${what} restored`);
    return await seeOther(back, [`${what} restored.`, ...shortened(notes)].join(" "), "warning");
  } catch (error) {
    const refusal = asRefusal(error);
    if (!refusal) throw error;
    return seeOther(back, refusal.message, "error");
  }
});
