import { useLocation, useNavigationType } from "@remix-run/react";
import { type RefObject, useEffect, useRef } from "react";

/** For a layout's `main`. A page that scripts swapped in is read from its start, unless it has given focus to something itself. */
export function usePageFocus(): RefObject<HTMLElement> {
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  // The layout may itself have been swapped in, as it is after signing in.
  const shown = useRef(useNavigationType() === "POP" ? pathname : undefined);
  useEffect(() => {
    if (shown.current !== pathname && !main.current?.contains(document.activeElement))
      main.current?.focus({ preventScroll: true });
    shown.current = pathname;
  }, [pathname]);
  return main;
}
