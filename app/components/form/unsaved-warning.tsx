import { type Location, unstable_usePrompt as usePrompt } from "@remix-run/react";
import { type ReactNode, useEffect, useRef } from "react";
import { msg } from "~/platform/language/phrase";
import { useHydrated } from "../use-hydrated";
import { useWords } from "../words";
import { useFormStatus } from "./form";
import { isControlField } from "./reply";

const QUESTION = msg("You have changes that are not saved. Leave this page and lose them?");

/** The router consults only one blocker, so each of them answers for every form on the page. */
const watched = new Set<(from: Location, to: Location) => boolean>();

function contentsOf(formId: string): string {
  const form = document.forms.namedItem(formId) ?? undefined;
  const entries = [...new FormData(form)]
    .map(([name, value]) => [name, typeof value === "string" ? value : value.name])
    .filter(([name, value]) => value && !isControlField(String(name)));
  return JSON.stringify(entries);
}

/**
 * Placed inside a `ServerForm`, it asks before a link, Back or closing the tab throws changes away.
 * `dialogs` matches the end of each address that only opens a dialog over the form.
 */
export function UnsavedWarning({
  dialogs = /$/,
  question = QUESTION,
}: {
  dialogs?: RegExp;
  question?: string;
}): ReactNode {
  const t = useWords();
  const { id, busy, refused } = useFormStatus();
  const saved = useRef<string>();

  // Until then the form holds fields that stand in for scripts.
  const hydrated = useHydrated();

  useEffect(() => {
    if (hydrated && !busy && !refused) saved.current = contentsOf(id);
  }, [id, hydrated, busy, refused]);

  useEffect(() => {
    const isUnsaved = (): boolean => contentsOf(id) !== saved.current;
    const warn = (event: Event): void => {
      if (isUnsaved()) event.preventDefault();
    };
    const pageOf = ({ pathname }: Location): string => pathname.replace(dialogs, "");
    const wouldLose = (from: Location, to: Location): boolean => pageOf(from) !== pageOf(to) && isUnsaved();
    watched.add(wouldLose);
    window.addEventListener("beforeunload", warn);
    return () => {
      watched.delete(wouldLose);
      window.removeEventListener("beforeunload", warn);
    };
  }, [id, dialogs]);

  // A form is sent to its own page, and the redirect that follows a save is never blocked.
  usePrompt({
    message: t(question),
    when: ({ currentLocation, nextLocation }) =>
      [...watched].some((wouldLose) => wouldLose(currentLocation, nextLocation)),
  });
  return null;
}
