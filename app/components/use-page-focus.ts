import { useLocation, useNavigationType } from "@remix-run/react";
import { type RefObject, useEffect, useRef } from "react";

/**
 * For a layout's `main`. A page that scripts swapped in is read from its start, unless it has given focus to
 * something itself. So is one whose new query took away the link that was followed, as a pager's does.
 */
export function usePageFocus(): RefObject<HTMLElement> {
  const main = useRef<HTMLElement>(null);
  const { pathname, search } = useLocation();
  // The layout may itself have been swapped in, as it is after signing in.
  const shown = useRef(useNavigationType() === "POP" ? { pathname, search } : undefined);
  useEffect(() => {
    const focused = document.activeElement;
    const adrift =
      shown.current?.pathname === pathname
        ? shown.current.search !== search && focused === document.body
        : !main.current?.contains(focused);
    if (adrift) main.current?.focus({ preventScroll: true });
    shown.current = { pathname, search };
  }, [pathname, search]);
  return main;
}
