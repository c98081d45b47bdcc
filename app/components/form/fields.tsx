import type { FieldMetadata } from "@conform-to/react";
import type { ComponentProps, ReactNode } from "react";
import { useHydrated } from "../use-hydrated";
import { useWords } from "../words";
import { useFormStatus } from "./form";

/** As much of Conform's metadata as a field needs, whatever the type of its value. */
export type Field = Pick<FieldMetadata, "id" | "name" | "key" | "errors" | "errorId" | "descriptionId"> & {
  initialValue: unknown;
};

export type FieldProps = { field: Field; label: ReactNode; hint?: ReactNode; className?: string };

export type Option = { value: string; label: string };

type ControlProps = { id: string; name: string; "aria-invalid"?: true; "aria-describedby"?: string };

export function controlProps({ field, hint }: Pick<FieldProps, "field" | "hint">): ControlProps {
  const describedBy = [hint && field.descriptionId, field.errors && field.errorId].filter(Boolean).join(" ");
  return {
    id: field.id,
    name: field.name,
    "aria-invalid": field.errors ? true : undefined,
    "aria-describedby": describedBy || undefined,
  };
}

export function initialText(field: Field): string {
  return typeof field.initialValue === "string" ? field.initialValue : "";
}

function isRequired(control: Pick<ComponentProps<"input">, "required" | "aria-required">): boolean {
  return Boolean(control.required || control["aria-required"]);
}

export function FieldNotes({ field, hint }: Pick<FieldProps, "field" | "hint">): ReactNode {
  return (
    <>
      {hint && (
        <p id={field.descriptionId} className="mt-1.5 text-sm text-muted">
          {hint}
        </p>
      )}
      {field.errors && (
        <p id={field.errorId} className="mt-1.5 text-sm font-medium text-danger">
          {field.errors[0]}
        </p>
      )}
    </>
  );
}

export function labelClass(required?: boolean): string {
  return required ? "label after:text-muted after:content-['_*'_/_'']" : "label";
}

/** A label, a hint and a message around any control that takes `controlProps`. */
export function FieldFrame({
  field,
  label,
  hint,
  className,
  required,
  children,
}: FieldProps & { required?: boolean; children: ReactNode }): ReactNode {
  return (
    <div className={className}>
      <label htmlFor={field.id} className={labelClass(required)}>
        {label}
      </label>
      {children}
      <FieldNotes field={field} hint={hint} />
    </div>
  );
}

/** Without scripts a form comes back as a new page, which cannot hold a file. */
function ChooseAgain(): ReactNode {
  const t = useWords();
  const [{ returned }, hydrated] = [useFormStatus(), useHydrated()];
  if (!returned || hydrated) return null;
  return (
    <p className="mt-1.5 text-sm font-medium text-amber-800">
      {t("If you had chosen a file, choose it again.")}
    </p>
  );
}

export function TextField({
  field,
  label,
  hint,
  className,
  ...input
}: FieldProps & ComponentProps<"input">): ReactNode {
  return (
    <FieldFrame {...{ field, label, hint, className }} required={isRequired(input)}>
      <input
        key={field.key}
        className="input"
        defaultValue={input.type === "file" ? undefined : initialText(field)}
        {...controlProps({ field, hint })}
        {...input}
      />
      {input.type === "file" && <ChooseAgain />}
    </FieldFrame>
  );
}

export function TextAreaField({
  field,
  label,
  hint,
  className,
  ...textarea
}: FieldProps & ComponentProps<"textarea">): ReactNode {
  return (
    <FieldFrame {...{ field, label, hint, className }} required={isRequired(textarea)}>
      <textarea
        key={field.key}
        rows={4}
        className="input"
        defaultValue={initialText(field)}
        {...controlProps({ field, hint })}
        {...textarea}
      />
    </FieldFrame>
  );
}

export function Options({ options }: { options: readonly Option[] }): ReactNode {
  return options.map(({ value, label }) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}

export function SelectField({
  field,
  label,
  hint,
  className,
  options,
  ...select
}: FieldProps & { options: readonly Option[] } & ComponentProps<"select">): ReactNode {
  return (
    <FieldFrame {...{ field, label, hint, className }} required={isRequired(select)}>
      <select
        key={field.key}
        className="input"
        defaultValue={initialText(field) || undefined}
        {...controlProps({ field, hint })}
        {...select}
      >
        <Options options={options} />
      </select>
    </FieldFrame>
  );
}

export function CheckboxField({
  field,
  label,
  hint,
  className,
  form,
}: FieldProps & { form?: string }): ReactNode {
  const ticked = [field.initialValue].flat().some((value) => value === "on" || value === "true");
  return (
    <div className={className}>
      {/* An unticked box sends nothing, which an update would take for "unchanged". */}
      <input type="hidden" form={form} name={field.name} value="false" />
      <label className="flex min-h-6 w-fit items-center gap-2.5 text-sm font-medium">
        <input
          key={field.key}
          type="checkbox"
          form={form}
          className="checkbox"
          defaultChecked={ticked}
          {...controlProps({ field, hint })}
        />
        {label}
      </label>
      <FieldNotes field={field} hint={hint} />
    </div>
  );
}
