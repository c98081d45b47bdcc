import { Form, useActionData, useLocation, useNavigation } from "@remix-run/react";
import type { ComponentProps, ReactNode } from "react";
import { Announcement } from "../toast";
import { type Aside, useAside } from "./carrier";
import { PageViewField } from "./page-view";
import { FORM_ID_FIELD, firstError, replyFor } from "./reply";

const ACTION_FORM = "action";

type Values = Record<string, string | number | boolean>;

export function HiddenFields({ values }: { values: Values }): ReactNode {
  return Object.entries(values).map(([name, value]) => (
    <input key={name} type="hidden" name={name} value={String(value)} />
  ));
}

type FormProps = {
  values?: Values;
  action?: string;
  className?: string;
  /** For a dialog that Back should not open again. */
  replace?: boolean;
  children: ReactNode;
};

/** A form with nothing to type, such as a row's button. It keeps the page's query string and scroll position. */
export function ActionForm({ values = {}, action, className, replace, children }: FormProps): ReactNode {
  const { search } = useLocation();
  return (
    <Form
      method="post"
      action={action && action + search}
      preventScrollReset
      replace={replace}
      className={className}
    >
      <HiddenFields values={{ [FORM_ID_FIELD]: ACTION_FORM, ...values }} />
      <PageViewField />
      {children}
    </Form>
  );
}

/** `useAside` for the button of an `ActionForm` with these values. */
export function useActionAside(values: Values = {}): Aside | undefined {
  return useAside({ [FORM_ID_FIELD]: ACTION_FORM, ...values });
}

/** Whether any action of the page is under way. */
export function useSubmitting(): boolean {
  return useNavigation().formMethod === "POST";
}

export function ActionButton({
  values,
  action,
  className = "action",
  disabled,
  ...button
}: Omit<FormProps, "children"> & ComponentProps<"button">): ReactNode {
  const submitting = useSubmitting();
  const aside = useActionAside(values);
  return (
    <ActionForm values={values} action={action} className="contents">
      <button
        type="submit"
        className={className}
        disabled={disabled || submitting}
        {...(!action && aside)}
        {...button}
      />
    </ActionForm>
  );
}

/** Says why one of the route's `ActionForm`s was refused. Every route that has one shows this once. */
export function ActionError(): ReactNode {
  const reply = replyFor(ACTION_FORM, useActionData());
  const message = firstError(reply);
  return message && <Announcement tone="error" message={message} change={reply} />;
}
