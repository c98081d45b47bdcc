import { Link } from "@remix-run/react";
import type { ReactNode } from "react";
import { SelectField, TextAreaField, TextField } from "~/components/form/fields";
import { ServerForm, useServerForm } from "~/components/form/form";
import { FormSection, SaveBar } from "~/components/form/long-form";
import type { LibraryImage } from "~/components/library/requests";
import { Notice } from "~/components/notice";
import { useHydrated } from "~/components/use-hydrated";
import { ImageField } from "~/features/media/image-field";
import type { RegionChoices } from "./choices";
import type { SettingsView } from "./queries.server";
import type { SettingsInput } from "./schema";

const ENCRYPTIONS = [
  { value: "starttls", label: "STARTTLS (usually port 587)" },
  { value: "tls", label: "TLS (usually port 465)" },
];

type Props = {
  settings: SettingsView;
  choices: RegionChoices;
  library: LibraryImage[];
  /** Where mail can be tried out. */
  mailPage: string;
  /** Further sections, which hold no fields. */
  children: ReactNode;
};

type Values = Omit<SettingsInput, "inquiryRecipients"> & { inquiryRecipients: string };

export function SettingsForm({ settings, choices, library, mailPage, children }: Props): ReactNode {
  const { values, environment, hasMailPassword, revision } = settings;
  const [form, fields] = useServerForm<Values>({
    id: "settings",
    defaultValue: { ...values, inquiryRecipients: values.inquiryRecipients.join("\n") },
  });
  // Without scripts, a refused form comes back with this one field empty.
  const passwordDropped = !useHydrated() && form.reply;
  const passwordHint = [
    hasMailPassword
      ? "A password is saved. Leave this blank to keep it."
      : "Once saved, it is never shown again.",
    passwordDropped ? "If you typed a new one just now, type it again." : "",
  ].join(" ");

  return (
    <ServerForm form={form} revision={revision} preventScrollReset encType="multipart/form-data">
      <FormSection title="Brand" description="Used on the website and in the client portal.">
        <ImageField field={fields.logoUrl} label="Logo" library={library} />
        <TextField
          field={fields.brandColor}
          label="Brand color"
          hint="A light color is darkened wherever text has to stay readable."
          type="color"
        />
      </FormSection>

      <FormSection title="Region" description="How dates and money are written, and where your firm is.">
        <SelectField field={fields.locale} label="Locale" options={choices.locales} />
        <SelectField field={fields.timeZone} label="Time zone" options={choices.timeZones} />
        <SelectField
          field={fields.currency}
          label="Currency"
          hint="For new projects. Existing ones keep theirs."
          options={choices.currencies}
        />
        <TextAreaField
          field={fields.postalAddress}
          label="Postal address"
          hint="Printed at the foot of every campaign."
          rows={3}
        />
      </FormSection>

      <FormSection
        id="mail"
        title="Mail server"
        description={
          <>
            The SMTP details from your mail provider. After saving, send a test from the{" "}
            <Link to={mailPage} className="link">
              Mail page
            </Link>
            .
          </>
        }
      >
        {environment.mailHost && (
          <div className="col-span-full">
            <Notice tone="info">
              {`SMTP_URL is set on the server and wins: mail goes through ${environment.mailHost}. What you enter here is used only once that variable is removed.`}
            </Notice>
          </div>
        )}
        <TextField
          field={fields.mailHost}
          label="Server"
          placeholder="smtp.example.com"
          className="col-span-full"
        />
        <SelectField field={fields.mailEncryption} label="Encryption" options={ENCRYPTIONS} />
        <TextField
          field={fields.mailPort}
          label="Port"
          hint="Leave it blank for the usual one."
          inputMode="numeric"
        />
        <TextField field={fields.mailUser} label="Username" autoComplete="off" />
        <TextField
          field={fields.mailPassword}
          label="Password"
          hint={passwordHint}
          type="password"
          autoComplete="new-password"
        />
        <TextField
          field={fields.mailFrom}
          label="Sender"
          hint={
            environment.mailFrom
              ? `MAIL_FROM is set on the server and wins: mail comes from ${environment.mailFrom}.`
              : "An address that your provider lets you send from. When blank, your contact address is used."
          }
          placeholder="hello@example.com"
          className="col-span-full"
        />
      </FormSection>

      <FormSection title="Inquiries" description="Who gets an email when the contact form is sent.">
        <TextAreaField
          field={fields.inquiryRecipients}
          label="Recipients"
          hint="One address on each line. When blank, every admin is told."
          rows={3}
          className="col-span-full"
        />
      </FormSection>
      {children}
      <SaveBar>Save Settings</SaveBar>
    </ServerForm>
  );
}
