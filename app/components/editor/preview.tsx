import { useActionData } from "@remix-run/react";
import type { ReactNode } from "react";
import { firstError } from "../form/reply";
import { Notice } from "../notice";
import { PrivateError } from "../private-error";
import { AS_WRITTEN, WordsContext } from "../words";

const FRAME = "mx-auto max-w-3xl px-5 py-16";

/** Shows a draft under a line that says what it is, or else why the editor's form was refused. */
export function Preview({ children }: { children: ReactNode }): ReactNode {
  const error = firstError(useActionData());
  if (error || !children) {
    return (
      <div lang="en" className={FRAME}>
        <h1 className="mb-5 font-display text-3xl">Nothing to preview</h1>
        <Notice tone="error">{error ?? "Press Preview in the editor to see your text here."}</Notice>
      </div>
    );
  }
  return (
    <>
      <p lang="en" className="bg-ink px-5 py-2 text-center text-sm text-paper">
        <strong>Preview.</strong> Only admins can see this, and previewing saves nothing.
      </p>
      {children}
    </>
  );
}

/** It is for the admin, though the frame around it is in the site's language. */
export function PreviewError(): ReactNode {
  return (
    <div lang="en" className={FRAME}>
      <WordsContext.Provider value={AS_WRITTEN}>
        <PrivateError home="/admin" />
      </WordsContext.Provider>
    </div>
  );
}
