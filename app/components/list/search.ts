import { useLocation } from "@remix-run/react";

/** These belong to one action on a list. Everything else in its query string is a filter, the page or its size. */
const ONE_OFF = ["ids", "matching", "from", "to", "select"];

type Changes = Record<string, string | number | undefined>;

/** A list's query string, with its "?", after the given changes. Undefined removes an entry. */
export function listSearch(search: string, changes: Changes = {}): string {
  const kept = [...new URLSearchParams(search)].filter(
    ([name]) => !ONE_OFF.includes(name) && !(name in changes),
  );
  const entries = [...kept, ...Object.entries(changes)].flatMap(([name, value]) =>
    value ? [[name, String(value)]] : [],
  );
  return entries.length > 0 ? `?${new URLSearchParams(entries)}` : "";
}

/** Makes addresses that keep the present filters and page. */
export function useListUrl(): (path: string, changes?: Changes) => string {
  const { search } = useLocation();
  return (path, changes) => path + listSearch(search, changes);
}
