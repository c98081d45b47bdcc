import { Link, type LinkProps } from "@remix-run/react";
import { type ReactNode, useEffect, useRef } from "react";
import { titleCase } from "~/platform/words";
import { ActionForm, useSubmitting } from "../form/action-button";
import { type Option, Options } from "../form/fields";
import { useHydrated } from "../use-hydrated";
import { useListUrl } from "./search";

type RowProps = { id: number; name: string };
type StatusProps = RowProps & { status: string; statuses: readonly string[] };

export function statusOptions(statuses: readonly string[]): Option[] {
  return statuses.map((value) => ({ value, label: titleCase(value) }));
}

type RowLinkProps = LinkProps & { name: string; danger?: boolean; children: string };

/** A row's link, such as Edit. Screen readers hear the row's `name` with it. */
export function RowLink({ name, danger, children, ...link }: RowLinkProps): ReactNode {
  return (
    <Link aria-label={`${children} ${name}`} className={danger ? "action action-danger" : "action"} {...link}>
      {children}
    </Link>
  );
}

export function DeleteLink({ path, id, name }: RowProps & { path: string }): ReactNode {
  return (
    <RowLink to={useListUrl()(`${path}/delete`, { ids: id })} name={name} preventScrollReset danger>
      Delete
    </RowLink>
  );
}

/** Posts `ids`, `status` and any `values` to the route as soon as it changes, or by its button without scripts. */
export function StatusSelect({
  id,
  name,
  status,
  statuses,
  values,
}: StatusProps & { values?: Record<string, string> }): ReactNode {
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
      className="flex items-center gap-1.5 max-lg:flex-wrap lg:in-[td]:-my-1.5"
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

/** What a row offers in its list, for the foot of a panel on its own page. */
export function StatusAndDelete({ path, ...row }: StatusProps & { path: string }): ReactNode {
  return (
    <div className="mt-5 flex flex-wrap items-center justify-between gap-3 border-t border-rule pt-4">
      <StatusSelect {...row} />
      <DeleteLink path={path} id={row.id} name={row.name} />
    </div>
  );
}
