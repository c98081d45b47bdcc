import type { ReactNode } from "react";
import { type FieldProps, TextField } from "~/components/form/fields";
import { ServerForm, SubmitButton, useFormStatus, useServerForm } from "~/components/form/form";
import { useSaveCount } from "~/components/form/own-saves";
import { useWords } from "~/components/words";
import type { PasswordChange } from "~/features/accounts/schema";
import { AccountHint, NewPasswordFields } from "./new-password";

/** The field of the `reauthentication` schema. It is emptied once its form has been saved. */
export function CurrentPasswordField({
  required = true,
  ...props
}: Omit<FieldProps, "label"> & { required?: boolean }): ReactNode {
  const t = useWords();
  return (
    <TextField
      key={useSaveCount(useFormStatus().id)}
      {...props}
      label={t("Current Password")}
      type="password"
      autoComplete="current-password"
      required={required}
    />
  );
}

/** Posts `passwordChange` to its route, with the intent "password" for a route that has other forms. */
export function ChangePasswordForm({ email }: { email: string }): ReactNode {
  const t = useWords();
  const [form, fields] = useServerForm<PasswordChange>({ id: "change-password" });
  return (
    // The key empties the fields once the password has changed.
    <ServerForm key={useSaveCount(form.meta.id)} form={form} preventScrollReset>
      <input type="hidden" name="intent" value="password" />
      <AccountHint email={email} />
      <CurrentPasswordField field={fields.currentPassword} />
      <NewPasswordFields fields={fields} />
      <SubmitButton className="button justify-self-start">{t("Change Password")}</SubmitButton>
    </ServerForm>
  );
}
