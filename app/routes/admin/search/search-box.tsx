import { Form, useLocation } from "@remix-run/react";
import { Search } from "lucide-react";
import type { ReactNode } from "react";
import { SEARCH } from "../paths";

export function SearchBox({ className = "" }: { className?: string }): ReactNode {
  const { pathname, search } = useLocation();
  // On a list, `search` is that list's own filter.
  const words = pathname === SEARCH ? (new URLSearchParams(search).get("search") ?? "") : "";
  return (
    <Form key={pathname + words} action={SEARCH} className={`relative ${className}`}>
      <input
        type="search"
        name="search"
        maxLength={200}
        defaultValue={words}
        placeholder="Find"
        aria-label="Find a lead, client, project, post or page"
        className="input input-small pr-9"
      />
      <button type="submit" aria-label="Show results" className="icon-button absolute top-0.5 right-0.5">
        <Search aria-hidden strokeWidth={1.75} className="size-4" />
      </button>
    </Form>
  );
}
