import { type DefaultValue, type FormMetadata, parse, useForm } from "@conform-to/react";
import { Form, type FormProps, useActionData, useNavigation } from "@remix-run/react";
import { type ComponentProps, createContext, type ReactNode, useContext } from "react";
import { Notice } from "../notice";
import { useFocusOn } from "../use-focus-on";
import { useWords } from "../words";
import { FormKeyField } from "./form-key";
import { PageViewField } from "./page-view";
import { FORM_ID_FIELD, type FormReply, replyFor } from "./reply";
import { StoppedSavePanel } from "./stopped-save";

export type Shape = Record<string, unknown>;

type FormState = {
  meta: { id: string; onSubmit: FormProps["onSubmit"] };
  /** The server's last answer to this form. */
  reply?: FormReply;
  busy: boolean;
};

export type ServerFormState<Values extends Shape> = FormState & { meta: FormMetadata<Values> };

export type FormOptions<Values extends Shape> = {
  /** Unique on its page. */
  id: string;
  defaultValue?: DefaultValue<Values>;
  /** How it stands with the form's last sending, if that went apart from the router. */
  apart?: Pick<FormState, "reply" | "busy">;
};

export type Fields<Values extends Shape> = ReturnType<FormMetadata<Values>["getFieldset"]>;

/** Conform keeps its errors until it is given another result, and a save that succeeds only redirects. */
const NO_ERRORS = {};

/** A Conform form that the server validates, which keeps Zod out of the browser. */
export function useServerForm<Values extends Shape>({
  id,
  defaultValue,
  apart,
}: FormOptions<Values>): [ServerFormState<Values>, Fields<Values>] {
  const routed = {
    reply: replyFor(id, useActionData()),
    busy: useNavigation().formData?.get(FORM_ID_FIELD) === id,
  };
  const { reply, busy } = apart ?? routed;
  const [meta, fields] = useForm<Values>({
    id,
    defaultValue,
    lastResult: reply?.result ?? NO_ERRORS,
    // A list's buttons act in place. A null error leaves every other submit to the server.
    onValidate: ({ formData }) =>
      parse(formData, { resolve: (_, intent) => ({ error: intent ? {} : null }) }),
  });
  return [{ meta, reply, busy }, fields];
}

function ErrorSummary({ formId, reply }: { formId: string; reply: FormReply }): ReactNode {
  const focus = useFocusOn<HTMLDivElement>(reply);
  const errors = Object.entries(reply.result.error ?? {}).flatMap(
    ([name, messages]) => messages?.slice(0, 1).map((message) => ({ name, message })) ?? [],
  );
  const distinct = errors.filter(
    ({ message }, index) => errors.findIndex((other) => other.message === message) === index,
  );
  return (
    <div role="alert" className="col-span-full rounded-md" {...focus}>
      <Notice tone="error">
        <div data-answer>
          <ul>
            {distinct.map(({ name, message }) => (
              <li key={message}>
                {name ? (
                  <a
                    href={`#${formId}-${name}`}
                    data-field={name}
                    className="inline-block min-h-6 underline underline-offset-3"
                  >
                    {message}
                  </a>
                ) : (
                  message
                )}
              </li>
            ))}
          </ul>
        </div>
      </Notice>
    </div>
  );
}

/** `returned` is set once the server has sent the form back, refused or with a list changed. */
type FormStatus = { id: string; busy: boolean; refused: boolean; returned: boolean };

const StatusContext = createContext<FormStatus>({ id: "", busy: false, refused: false, returned: false });

/** The state of the `ServerForm` around the caller. */
export function useFormStatus(): FormStatus {
  return useContext(StatusContext);
}

type ServerFormProps = Omit<FormProps, "method" | "id"> & {
  form: FormState;
  /** The revision of the record that the form was filled from. */
  revision?: number;
};

export function ServerForm({
  form,
  revision,
  className = "grid grid-cols-1 gap-5",
  children,
  ...props
}: ServerFormProps): ReactNode {
  const { meta, reply, busy } = form;
  const refused = reply?.result.status === "error";
  const openedAt = reply?.revision ?? revision;
  return (
    <Form method="post" className={className} id={meta.id} onSubmit={meta.onSubmit} noValidate {...props}>
      <input type="hidden" name={FORM_ID_FIELD} value={meta.id} />
      <PageViewField />
      <FormKeyField reply={reply} busy={busy} />
      {openedAt !== undefined && <input type="hidden" name="revision" value={openedAt} />}
      {refused && <ErrorSummary formId={meta.id} reply={reply} />}
      {reply?.stopped && <StoppedSavePanel {...reply.stopped} busy={busy} />}
      <StatusContext.Provider value={{ id: meta.id, busy, refused, returned: reply !== undefined }}>
        {children}
      </StatusContext.Provider>
    </Form>
  );
}

type SubmitProps = ComponentProps<"button"> & { busyLabel?: string };

/** Disabled while its form is being sent, so that a double click sends it once. */
export function SubmitButton({
  busyLabel,
  className = "button button-primary",
  disabled,
  children,
  ...props
}: SubmitProps): ReactNode {
  const t = useWords();
  const { busy } = useFormStatus();
  return (
    <button type="submit" className={className} disabled={busy || disabled} {...props}>
      {busy ? (busyLabel ?? t("Saving...")) : children}
    </button>
  );
}
