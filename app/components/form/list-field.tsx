import { useFormAction } from "@remix-run/react";
import { ArrowDown, ArrowUp, Plus, X } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { type Field, initialText } from "./fields";
import { type ServerFormState, type Shape, SubmitButton } from "./form";
import { EMPTY_LIST_FIELD } from "./reply";

type Props<RowFields extends object, Values extends Shape> = {
  form: ServerFormState<Values>;
  /** Its schema is a `list` of platform/input/fields.ts. */
  field: Field & { getFieldList(): { key?: string; getFieldset(): RowFields }[] };
  legend: string;
  /** For a list that has a section, and so a heading, to itself. */
  hideLegend?: boolean;
  hint?: string;
  /** What one row is, in lower case, such as "milestone". */
  noun: string;
  /** Draws a row's fields. `name` is such as "Milestone 2", for their labels. */
  children: (fields: RowFields, name: string) => ReactNode;
};

/** Returns a function that names, by a selector, what gets focus once the rows have changed. */
function useFocusAfterChange(listId: string, order: string): (selector: string) => void {
  const wanted = useRef<string>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new order is the signal
  useEffect(() => {
    if (wanted.current) document.getElementById(listId)?.querySelector<HTMLElement>(wanted.current)?.focus();
    wanted.current = undefined;
  }, [listId, order]);
  return (selector) => {
    wanted.current = selector;
  };
}

/** Keeps a stored row in place. Conform's fieldset has every name, whether or not the list's schema does. */
function RowId({ fields }: { fields: object }): ReactNode {
  const { id } = fields as { id: Field };
  return <input type="hidden" name={id.name} value={initialText(id)} />;
}

/** Rows that are added, moved and removed, and then saved with the rest of their form. */
export function ListField<RowFields extends object, Values extends Shape>({
  form,
  field,
  legend,
  hideLegend,
  hint,
  noun,
  children,
}: Props<RowFields, Values>): ReactNode {
  const { insert, remove, reorder } = form.meta as ServerFormState<Shape>["meta"];
  const { id, name } = field;
  const rows = field.getFieldList();
  const focusNext = useFocusAfterChange(id, rows.map((row) => row.key).join());
  // Without scripts each button loads a page, which should open where the person was.
  const button = { type: "submit", formAction: `${useFormAction()}#${id}` } as const;

  // Conform's buttons skip the browser's checks, and the page that comes back would have lost a half-filled date.
  const checked = { formNoValidate: false };

  function moveButton(from: number, to: number): ReactNode {
    const [direction, Icon] = to < from ? ["up", ArrowUp] : ["down", ArrowDown];
    const atEnd = to === 0 || to === rows.length - 1;
    return (
      <button
        {...button}
        {...reorder.getButtonProps({ name, from, to })}
        {...checked}
        disabled={to < 0 || to >= rows.length}
        aria-label={`Move ${noun} ${from + 1} ${direction}`}
        onClick={() =>
          focusNext(`li:nth-child(${to + 1}) button${atEnd ? ":enabled" : `[aria-label$=${direction}]`}`)
        }
        className="icon-button"
      >
        <Icon aria-hidden className="size-4" />
      </button>
    );
  }

  return (
    <fieldset id={id} className="col-span-full min-w-0 scroll-mt-6">
      <legend className={hideLegend ? "sr-only" : "mb-3 font-semibold"}>{legend}</legend>
      {hint && <p className="-mt-2 mb-3 text-sm text-muted">{hint}</p>}
      {/* Enter presses a form's first button, which must not be one of a row's. */}
      <SubmitButton aria-hidden tabIndex={-1} busyLabel="" className="sr-only" />
      {rows.length === 0 && <input type="hidden" name={EMPTY_LIST_FIELD} value={name} />}
      <ol className="empty:hidden">
        {rows.map((row, index) => (
          <li
            key={row.key ?? index}
            className="mb-4 flex items-start gap-x-3 gap-y-1 border-b border-rule pb-2 max-sm:flex-col sm:pb-4"
          >
            <div className="grid w-full min-w-0 grid-cols-1 gap-3">
              <RowId fields={row.getFieldset()} />
              {children(row.getFieldset(), `${noun.charAt(0).toUpperCase()}${noun.slice(1)} ${index + 1}`)}
            </div>
            <div className="flex shrink-0 max-sm:self-end sm:mt-8">
              {moveButton(index, index - 1)}
              {moveButton(index, index + 1)}
              <button
                {...button}
                {...remove.getButtonProps({ name, index })}
                {...checked}
                aria-label={`Remove ${noun} ${index + 1}`}
                onClick={() => focusNext("ol ~ button")}
                className="icon-button text-danger"
              >
                <X aria-hidden className="size-4" />
              </button>
            </div>
          </li>
        ))}
      </ol>
      {field.errors && <p className="mb-3 text-sm font-medium text-danger">{field.errors[0]}</p>}
      <button
        {...button}
        {...insert.getButtonProps({ name })}
        {...checked}
        onClick={() => focusNext("li:last-child :is(input:not([type=hidden]), textarea, select)")}
        className="button button-small"
      >
        <Plus aria-hidden className="size-4" />
        {`Add ${noun}`}
      </button>
    </fieldset>
  );
}
