import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { titleCase } from "~/platform/text/words";
import { ActionForm, useActionAside, useSubmitting } from "../form/action-button";
import { STATUS_OWNER_FIELD } from "../form/carrier";
import { type Option, Options } from "../form/fields";
import { useHydrated } from "../use-hydrated";

export type StatusProps = { id: number; name: string; status: string; statuses: readonly string[] };

export function statusOptions(statuses: readonly string[]): Option[] {
  return statuses.map((value) => ({ value, label: titleCase(value) }));
}

/**
 * Posts `ids`, `status` and any `values` to the route as soon as one is picked. Keys that step through the
 * closed list pick each status on the way, so they wait for Enter or the Save button, as without scripts.
 */
export function StatusSelect({
  id,
  name,
  status,
  statuses,
  values,
}: StatusProps & { values?: Record<string, string> }): ReactNode {
  const hydrated = useHydrated();
  const submitting = useSubmitting();
  const aside = useActionAside({ ids: id, ...values });
  const select = useRef<HTMLSelectElement>(null);
  const stepping = useRef(false);
  const [unsaved, setUnsaved] = useState(false);

  // Shows what is stored, after a failed save too. A new key would do that, but lose the keyboard's focus.
  useEffect(() => {
    if (submitting) return;
    if (select.current) select.current.value = status;
    setUnsaved(false);
  }, [status, submitting]);

  function onKeyDown(event: KeyboardEvent<HTMLSelectElement>): void {
    stepping.current = !event.altKey && /^(Arrow|Page|Home|End|\S$)/.test(event.key);
    if (event.key !== "Enter" || !unsaved) return;
    event.preventDefault();
    event.currentTarget.form?.requestSubmit();
  }

  function stopStepping(): void {
    stepping.current = false;
  }

  return (
    <ActionForm
      values={{ ids: id, ...values }}
      className="flex items-center gap-1.5 max-lg:flex-wrap lg:in-[td]:-my-1.5"
    >
      {aside && <input type="hidden" form={aside.form} name={STATUS_OWNER_FIELD} value={aside.value} />}
      <select
        form={aside?.form}
        ref={select}
        name="status"
        defaultValue={status}
        aria-label={`Status of ${name}`}
        onKeyDown={onKeyDown}
        onKeyUp={stopStepping}
        onPointerDown={stopStepping}
        onChange={({ target }) =>
          stepping.current ? setUnsaved(target.value !== status) : target.form?.requestSubmit()
        }
        className="input input-small min-h-8 w-auto border-edge/60"
      >
        <Options options={statusOptions(statuses)} />
      </select>
      <button
        type="submit"
        {...aside}
        hidden={hydrated && !unsaved}
        aria-label={`Save status of ${name}`}
        onClick={() => select.current?.focus()}
        className={`button button-small ${hydrated ? "" : "stand-in"}`}
      >
        Save
      </button>
    </ActionForm>
  );
}
