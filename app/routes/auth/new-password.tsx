import type { ReactNode } from "react";
import { type Field, TextField } from "~/components/form/fields";
import { ServerForm, SubmitButton, useServerForm } from "~/components/form/form";
import { useWords } from "~/components/words";

export function NewPasswordFields({
  fields,
}: {
  fields: { password: Field; confirmPassword: Field };
}): ReactNode {
  const t = useWords();
  const input = { type: "password", autoComplete: "new-password", required: true };
  return (
    <>
      <TextField
        field={fields.password}
        label={t("New Password")}
        hint={t("At least 8 characters.")}
        {...input}
      />
      <TextField field={fields.confirmPassword} label={t("Confirm New Password")} {...input} />
    </>
  );
}

/** Tells a password manager whose password the form sets. */
export function AccountHint({ email }: { email: string }): ReactNode {
  return <input hidden readOnly autoComplete="username" value={email} />;
}

type Props = { token: string; email?: string; submit: string; children?: ReactNode };

/** The form behind a reset link or an invitation. It cannot be sent if the link is nobody's. */
export function PasswordByLinkForm({ token, email = "", submit, children }: Props): ReactNode {
  const [form, fields] = useServerForm<{ password: string; confirmPassword: string }>({ id: "password" });
  return (
    <ServerForm form={form}>
      {children}
      <input type="hidden" name="token" value={token} />
      <AccountHint email={email} />
      <NewPasswordFields fields={fields} />
      <SubmitButton disabled={!email}>{submit}</SubmitButton>
    </ServerForm>
  );
}
