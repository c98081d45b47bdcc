import type { AllHTMLAttributes, ReactNode } from "react";
import { NETWORK_ERROR } from "../form/client-action";
import { labelClass } from "../form/fields";
import { Notice } from "../notice";
import { useWords } from "../words";

function EmptyNotice({ tone }: { tone: "success" | "error" }): ReactNode {
  const role = tone === "error" ? "alert" : "status";
  return (
    <div data-notice={tone} role={role} tabIndex={-1} hidden className="col-span-full rounded-md">
      <Notice tone={tone}>
        <div data-message />
      </Notice>
    </div>
  );
}

type Props = {
  /** A page with the same form. It marks what it has to say with `data-answer`, as `ServerForm` does. */
  action: string;
  /** Shown when the answer has no message. */
  failure: string;
  className: string;
  /** Fields with ids, and a button with `data-busy-label`. */
  children: ReactNode;
};

/**
 * A form that may stand on any public page, since it needs no React in the browser. Without scripts it leads
 * to the page at `action`; with them, that page's message is shown here.
 */
export function InPlaceForm({ failure, children, ...form }: Props): ReactNode {
  const t = useWords();
  return (
    <form
      method="post"
      noValidate
      data-in-place
      data-failure={t(failure)}
      data-network-error={t(NETWORK_ERROR)}
      {...form}
    >
      <EmptyNotice tone="error" />
      {children}
      <EmptyNotice tone="success" />
    </form>
  );
}

type FieldProps = Omit<AllHTMLAttributes<HTMLElement>, "as"> & {
  /** What makes the ids of this form's fields unique on the page. */
  form: string;
  name: string;
  label: string;
  as?: "input" | "select" | "textarea";
  /** Takes the form's whole width. */
  whole?: boolean;
};

/** A field of an `InPlaceForm`, with a place for its message. */
export function InPlaceField({
  form,
  label,
  as: Control = "input",
  whole,
  ...control
}: FieldProps): ReactNode {
  const id = `${form}-${control.name}`;
  return (
    <div className={whole ? "col-span-full" : undefined}>
      <label htmlFor={id} className={labelClass(control.required)}>
        {label}
      </label>
      <Control id={id} className="input" {...control} />
      <p
        data-message
        data-message-of={control.name}
        className="mt-1.5 text-sm font-medium text-danger empty:hidden"
      />
    </div>
  );
}
