import { useLocation, useNavigation } from "@remix-run/react";
import { type RefObject, useEffect, useRef } from "react";

type Control = { element: HTMLElement; name: string | null };

const nameOf = (element: Element): string | null =>
  element.id || element.getAttribute("aria-label") || element.textContent;

const enabledIn = (parent: Element | null): HTMLElement[] => [
  ...(parent?.querySelectorAll<HTMLElement>(":enabled:not([type=hidden])") ?? []),
];

/** The control itself, its neighbour if it has been disabled, or its like in a form that was drawn anew. */
function successorOf({ element, name }: Control, screen: HTMLElement): HTMLElement | undefined {
  if (!screen.contains(element)) return enabledIn(screen).find((other) => name && nameOf(other) === name);
  return element.matches(":disabled") ? enabledIn(element.parentElement)[0] : element;
}

/**
 * A ref for the element that holds the screen. A save, a closed dialog or a new screen takes away whatever
 * had the keyboard's focus; this returns it to where the person was, or else to the start of the screen.
 */
export function useKeptFocus(): RefObject<HTMLElement> {
  const ref = useRef<HTMLElement>(null);
  const lastUsed = useRef<Control>();
  const { pathname, search } = useLocation();
  const settledAt = useNavigation().state === "idle" ? pathname + search : undefined;
  const wasSettledAt = useRef(settledAt);

  useEffect(() => {
    function remember({ target: element }: FocusEvent): void {
      if (element instanceof HTMLElement && !element.closest("dialog"))
        lastUsed.current = { element, name: nameOf(element) };
    }
    document.addEventListener("focusin", remember);
    return () => document.removeEventListener("focusin", remember);
  }, []);

  useEffect(() => {
    const arrived = settledAt && settledAt !== wasSettledAt.current;
    wasSettledAt.current = settledAt;
    const [screen, focused] = [ref.current, document.activeElement];
    if (!arrived || !screen || (screen.contains(focused) && !focused?.matches(":disabled"))) return;
    const successor = lastUsed.current && successorOf(lastUsed.current, screen);
    successor?.focus({ preventScroll: true });
    // One that is hidden at this width takes no focus.
    if (document.activeElement !== successor) screen.focus({ preventScroll: true });
  }, [settledAt]);

  return ref;
}
