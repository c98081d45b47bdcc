import { Link } from "@remix-run/react";
import { type ReactNode, useEffect, useRef } from "react";
import { titleCase } from "~/platform/words";
import { ActionForm, useSubmitting } from "../form/action-button";
import { type Option, Options } from "../form/fields";
import { useHydrated } from "../use-hydrated";
import { useListUrl } from "./search";

type RowProps = { id: number; name: string };

export function statusOptions(statuses: readonly string[]): Option[] {
  return statuses.map((value) => ({ value, label: titleCase(value) }));
}

export function DeleteLink({ path, id, name }: RowProps & { path: string }): ReactNode {
  return (
    <Link
      to={useListUrl()(`${path}/delete`, { ids: id })}
      preventScrollReset
      aria-label={`Delete ${name}`}
      className="action action-danger"
    >
      Delete
    </Link>
  );
}

/** Posts `ids`, `status` and any `values` to the route as soon as it changes, or by its button without scripts. */
export function StatusSelect({
  id,
  name,
  status,
  statuses,
  values,
}: RowProps & { status: string; statuses: readonly string[]; values?: Record<string, string> }): ReactNode {
  const hydrated = useHydrated();
  const submitting = useSubmitting();
  const select = useRef<HTMLSelectElement>(null);

  // Shows what is stored, after a failed save too. A new key would do that, but lose the keyboard's focus.
  useEffect(() => {
    if (select.current && !submitting) select.current.value = status;
  }, [status, submitting]);

  return (
    <ActionForm
      values={{ ids: id, ...values }}
      className="flex items-center gap-1.5 max-md:flex-wrap md:in-[td]:-my-1.5"
    >
      <select
        ref={select}
        name="status"
        defaultValue={status}
        aria-label={`Status of ${name}`}
        onChange={({ target }) => target.form?.requestSubmit()}
        className="input input-small min-h-8 w-auto border-edge/60"
      >
        <Options options={statusOptions(statuses)} />
      </select>
      <button
        type="submit"
        hidden={hydrated}
        aria-label={`Save status of ${name}`}
        className="button button-small stand-in"
      >
        Save
      </button>
    </ActionForm>
  );
}
