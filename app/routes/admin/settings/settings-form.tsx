import { Link } from "@remix-run/react";
import type { ReactNode } from "react";
import { CheckboxField, SelectField, TextAreaField, TextField } from "~/components/form/fields";
import { ServerForm, useServerForm } from "~/components/form/form";
import { FormSection, SaveBar } from "~/components/form/long-form";
import type { LibraryImage } from "~/components/library/requests";
import type { RegionChoices } from "~/features/settings/choices";
import type { SettingsView } from "~/features/settings/queries.server";
import type { SettingsInput } from "~/features/settings/schema";
import { MAIL } from "../paths";
import { BrandSections } from "./brand-sections";
import { ServerFields } from "./server-fields";

type Props = {
  settings: SettingsView;
  choices: RegionChoices;
  library: LibraryImage[];
  /** Further sections, which hold no fields. */
  children: ReactNode;
};

type Values = Omit<SettingsInput, "inquiryRecipients"> & { inquiryRecipients: string };

export function SettingsForm({ settings, choices, library, children }: Props): ReactNode {
  const { values, environment, hasMailPassword, hasCampaignPassword, standardThanks, revision } = settings;
  const [form, fields] = useServerForm<Values>({
    id: "settings",
    defaultValue: { ...values, inquiryRecipients: values.inquiryRecipients.join("\n") },
  });
  const wasRefused = Boolean(form.reply);

  return (
    <ServerForm form={form} revision={revision} preventScrollReset encType="multipart/form-data">
      <BrandSections fields={fields} library={library} />

      <FormSection
        id="language"
        title="Language and region"
        description="What visitors and clients read, how dates and money are written, and where your firm is."
      >
        <SelectField
          field={fields.language}
          label="Language"
          hint="The admin stays English. What you have written stays as it is."
          options={choices.languages}
        />
        <SelectField
          field={fields.locale}
          label="Locale"
          hint="It follows a new language, unless you change both."
          options={choices.locales}
        />
        <SelectField field={fields.timeZone} label="Time zone" options={choices.timeZones} />
        <SelectField
          field={fields.currency}
          label="Currency"
          hint="For new leads, proposals and projects. Existing ones keep theirs."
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
            <Link to={MAIL} className="link">
              Mail page
            </Link>
            .
          </>
        }
      >
        <ServerFields
          fields={{
            host: fields.mailHost,
            encryption: fields.mailEncryption,
            port: fields.mailPort,
            user: fields.mailUser,
            password: fields.mailPassword,
          }}
          overridden={
            environment.mailHost &&
            `SMTP_URL is set on the server and wins: mail goes through ${environment.mailHost}.`
          }
          hasPassword={hasMailPassword}
          wasRefused={wasRefused}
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

      <FormSection
        title="Second server, for campaigns"
        description="Optional. Some providers keep newsletters apart from other mail. When blank, campaigns use the server above. To try it, send a campaign’s test."
      >
        <ServerFields
          prefix="Campaign"
          fields={{
            host: fields.campaignHost,
            encryption: fields.campaignEncryption,
            port: fields.campaignPort,
            user: fields.campaignUser,
            password: fields.campaignPassword,
          }}
          overridden={
            environment.campaignHost &&
            `CAMPAIGN_SMTP_URL is set on the server and wins: campaigns go through ${environment.campaignHost}.`
          }
          hasPassword={hasCampaignPassword}
          wasRefused={wasRefused}
        />
      </FormSection>

      <FormSection id="inquiries" title="Inquiries" description="What happens when the contact form is sent.">
        <TextAreaField
          field={fields.inquiryRecipients}
          label="Recipients"
          hint="One address on each line. When blank, every admin is told."
          rows={3}
          className="col-span-full"
        />
        <TextAreaField
          field={fields.thankYou}
          label="Thank-you text"
          hint="Shown to the sender, with the booking link from Company if you have one."
          placeholder={standardThanks}
          rows={2}
          className="col-span-full"
        />
        <CheckboxField
          field={fields.acknowledgeInquiries}
          label="Also email it to them"
          hint="The email repeats nothing that they typed."
        />
        <CheckboxField
          field={fields.askHowHeard}
          label="Ask “How did you hear of us?”"
          hint="An optional field in the contact form."
        />
        <CheckboxField
          field={fields.countVisits}
          label="Count visits, and where leads come from"
          hint="For Sources. It sets no cookie and keeps no network address."
          className="col-span-full"
        />
      </FormSection>
      {children}
      <SaveBar dialogs={/\/remove-sample$/}>Save Settings</SaveBar>
    </ServerForm>
  );
}
