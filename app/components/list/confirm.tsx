import { type ShouldRevalidateFunction, useSearchParams } from "@remix-run/react";
import type { ReactNode } from "react";
import { LIMITS } from "~/platform/limits";
import { count, titleCase } from "~/platform/text/words";
import { Breakable } from "../breakable";
import { Dialog, DialogButtons } from "../dialog";
import { ActionError, ActionForm, useSubmitting } from "../form/action-button";
import { useListUrl } from "./search";

const NAMES_SHOWN = 10;

/** `total` and `matched` come from `selectionLoader`. */
type Rows = { path: string; ids: number[]; names: string[]; total?: number; matched?: string };

/** For a dialog over a list that refreshes itself: what it asks must not change while it is being read. */
export const keepSelection: ShouldRevalidateFunction = ({ currentUrl, nextUrl }) =>
  currentUrl.search !== nextUrl.search;

type Props = Omit<Rows, "ids"> & {
  /** Left out where the address already says what is meant. */
  ids?: number[];
  title: string;
  question: string;
  confirm: string;
  cancel?: string;
  danger?: boolean;
  /** Sent along with `ids`. */
  values?: Record<string, string | boolean>;
};

export function ConfirmDialog({
  path,
  ids = [],
  names,
  total = names.length,
  matched,
  title,
  question,
  confirm,
  cancel,
  danger,
  values,
}: Props): ReactNode {
  const [query] = useSearchParams();
  const closeTo = useListUrl()(query.get("from") === "record" ? `${path}/${ids[0]}` : path);
  const submitting = useSubmitting();
  // Only a selection can be endless. Any other list is the whole of what is being asked.
  const shown = ids.length > 0 ? names.slice(0, NAMES_SHOWN) : names;
  const rows: Record<string, string> = matched ? { matched } : { ids: ids.join() };
  return (
    <Dialog title={title} closeTo={closeTo}>
      <ActionError />
      <ActionForm replace values={{ ...rows, ...values }} className="grid grid-cols-1 gap-4 text-sm">
        <p>{question}</p>
        <ul className="divide-y divide-rule rounded-md bg-wash px-3 *:py-2">
          {shown.map((name, position) => (
            <li key={ids[position] ?? name}>
              <Breakable text={name} />
            </li>
          ))}
          {total > shown.length && <li>and {(total - shown.length).toLocaleString("en-US")} more</li>}
        </ul>
        <DialogButtons closeTo={closeTo} cancel={cancel}>
          <button
            type="submit"
            disabled={submitting}
            className={`button ${danger ? "button-danger" : "button-primary"}`}
          >
            {confirm}
          </button>
        </DialogButtons>
      </ActionForm>
    </Dialog>
  );
}

/** `consequence` says what else goes, or stays. */
export function DeleteDialog({
  one,
  many,
  consequence = "",
  forGood,
  ...rows
}: Rows & { one: string; many?: string; consequence?: string; forGood?: boolean }): ReactNode {
  const { total = rows.ids.length } = rows;
  const single = total === 1;
  const things = single ? one : count(total, one, many);
  const way = forGood
    ? "This cannot be undone."
    : `You can restore ${single ? "it" : "them"} from the trash for ${LIMITS.trashDays} days.`;
  const question = `Are you sure you want to delete ${single ? "this" : "these"} ${things}? ${consequence} ${way}`;
  return (
    <ConfirmDialog
      {...rows}
      title={`Delete ${titleCase(things)}`}
      question={question}
      confirm="Delete"
      danger
    />
  );
}
