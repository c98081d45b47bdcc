import { type DefaultValue, type FormMetadata, parse, useForm } from "@conform-to/react";
import type { FetcherWithComponents } from "@remix-run/react";
import { type FormState, useSubmission } from "./server-form";

export { ServerForm, SubmitButton, useFormStatus } from "./server-form";

type Shape = Record<string, unknown>;

export type ServerFormState<Values extends Shape> = FormState & { meta: FormMetadata<Values> };

type Options<Values extends Shape> = {
  /** Unique on its page. */
  id: string;
  defaultValue?: DefaultValue<Values>;
  /** Submits through this fetcher, without leaving the page. */
  fetcher?: FetcherWithComponents<unknown>;
};

type Fields<Values extends Shape> = ReturnType<FormMetadata<Values>["getFieldset"]>;

/** Conform keeps its errors until it is given another result, and a save that succeeds only redirects. */
const NO_ERRORS = {};

/** A Conform form that the server validates, which keeps Zod out of the browser. */
export function useServerForm<Values extends Shape>({
  id,
  defaultValue,
  fetcher,
}: Options<Values>): [ServerFormState<Values>, Fields<Values>] {
  const submission = useSubmission(id, fetcher);
  const [meta, fields] = useForm<Values>({
    id,
    defaultValue,
    lastResult: submission.reply?.result ?? NO_ERRORS,
    // A list's buttons act in place. A null error leaves every other submit to the server.
    onValidate: ({ formData }) =>
      parse(formData, { resolve: (_, intent) => ({ error: intent ? {} : null }) }),
  });
  return [{ ...submission, meta }, fields];
}
