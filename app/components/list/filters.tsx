import { Link, useSearchParams } from "@remix-run/react";
import { type ReactNode, useId } from "react";
import { HiddenFields } from "../form/action-button";
import { type Option, Options } from "../form/fields";
import { useHydrated } from "../use-hydrated";
import { listSearch } from "./search";
import { useLiveFilter } from "./use-live-filter";

export const FILTER_FORM = "filters";

/** Where a list lives. `fixed` holds entries that are no filter, such as the open tab. */
export type ListPlace = { path: string; fixed?: Record<string, string> };

/** The entries that outlast a change of filters: the place's own, and the rows to a page. */
function useKept({ fixed }: ListPlace): Record<string, string> {
  const limit = useSearchParams()[0].get("limit");
  return { ...fixed, ...(limit && { limit }) };
}

/** The link that clears the list's filters, or nothing when none is set. */
export function useClearFilters(place: ListPlace): string | undefined {
  const [query] = useSearchParams();
  const kept = useKept(place);
  const filters = [...new URLSearchParams(listSearch(query.toString(), { page: undefined })).keys()];
  return filters.some((name) => !(name in kept)) ? place.path + listSearch("", kept) : undefined;
}

export function Filters({ place, children }: { place: ListPlace; children: ReactNode }): ReactNode {
  const clear = useClearFilters(place);
  const kept = useKept(place);
  const hydrated = useHydrated();
  return (
    <search className="mb-4">
      <form
        id={FILTER_FORM}
        action={place.path}
        className="grid grid-cols-2 items-end gap-3 sm:grid-cols-4 lg:flex lg:flex-wrap"
        {...useLiveFilter(place.path)}
      >
        <HiddenFields values={kept} />
        {children}
        <button type="submit" className="button stand-in min-h-9" hidden={hydrated}>
          Filter
        </button>
        <Link
          to={place.path + listSearch("", kept)}
          className={`action min-h-9 ${clear ? "" : "text-muted max-lg:hidden"}`}
        >
          Clear Filters
        </Link>
      </form>
    </search>
  );
}

type FilterProps = { name: string; label: string };

function Labelled({
  name,
  label,
  className,
  control,
}: FilterProps & { className: string; control: (props: object) => ReactNode }): ReactNode {
  const id = useId();
  const [query] = useSearchParams();
  return (
    <div className={`min-w-0 ${className}`}>
      <label htmlFor={id} className="mb-1 block text-xs font-medium text-muted">
        {label}
      </label>
      {control({ id, name, defaultValue: query.get(name) ?? "", className: "input input-small" })}
    </div>
  );
}

export function SearchFilter({ placeholder }: { placeholder: string }): ReactNode {
  return (
    <Labelled
      name="search"
      label="Search"
      className="col-span-2 lg:min-w-36 lg:flex-1"
      control={(props) => <input type="search" maxLength={200} placeholder={placeholder} {...props} />}
    />
  );
}

export function TextFilter(filter: FilterProps): ReactNode {
  return (
    <Labelled {...filter} className="lg:w-36" control={(props) => <input maxLength={200} {...props} />} />
  );
}

export function SelectFilter({
  all,
  options,
  ...filter
}: FilterProps & { all: string; options: readonly Option[] }): ReactNode {
  return (
    <Labelled
      {...filter}
      className="lg:w-40"
      control={(props) => (
        <select {...props}>
          <Options options={[{ value: "", label: all }, ...options]} />
        </select>
      )}
    />
  );
}

/** `of` says which date is meant, in a list that shows several. */
export function DateFilters({ of }: { of?: string }): ReactNode {
  const control = (props: object): ReactNode => <input type="date" {...props} />;
  return (
    <>
      <Labelled
        name="dateFrom"
        label={of ? `${of} from` : "From"}
        className="col-start-1 lg:w-36"
        control={control}
      />
      <Labelled name="dateTo" label={of ? `${of} to` : "To"} className="lg:w-36" control={control} />
    </>
  );
}
