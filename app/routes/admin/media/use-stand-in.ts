import { type RefObject, useEffect, useRef, useState } from "react";
import { useHydrated } from "~/components/use-hydrated";

function isInUse(frame: HTMLElement): boolean {
  const isChanged = (input: HTMLInputElement): boolean =>
    input.value !== input.defaultValue || input.checked !== input.defaultChecked;
  return frame.contains(document.activeElement) || [...frame.querySelectorAll("input")].some(isChanged);
}

/** Whether to show the plain controls in `frame`. Someone who began with them before the scripts came keeps them. */
export function useStandIn(): [isPlain: boolean, frame: RefObject<HTMLDivElement>] {
  const frame = useRef<HTMLDivElement>(null);
  const [isPlain, setPlain] = useState(!useHydrated());
  useEffect(() => {
    if (!frame.current || !isInUse(frame.current)) setPlain(false);
  }, []);
  return [isPlain, frame];
}
