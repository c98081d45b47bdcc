import { useLocation, useNavigationType, useSearchParams } from "@remix-run/react";
import { type ReactNode, useEffect } from "react";
import { type Option, SelectField, TextAreaField, TextField } from "~/components/form/fields";
import { ServerForm, SubmitButton, useServerForm } from "~/components/form/form";
import { Announcement } from "~/components/toast";
import { useWords } from "~/components/words";
import { HOW_HEARD } from "~/features/inquiries/messages";
import type { InquiryInput } from "~/features/inquiries/schema";
import type { Thanks } from "~/features/inquiries/thanks.server";
import { msg } from "~/platform/language/phrase";

const FORM = "contact";

type Props = { services: Option[]; thanks: Thanks; askHowHeard: boolean };

export function ContactForm({ services, thanks, askHowHeard }: Props): ReactNode {
  const t = useWords();
  const [query] = useSearchParams();
  const { key: visit } = useLocation();
  const [form, fields] = useServerForm<InquiryInput>({
    id: FORM,
    defaultValue: { service: query.get("service") ?? "" },
  });
  // Back and a link within the page come to this address too, and must leave a second message alone.
  const justSent = useNavigationType() !== "POP" && query.has("sent") && visit;
  useEffect(() => {
    if (justSent) document.forms.namedItem(FORM)?.reset();
  }, [justSent]);
  return (
    <>
      {query.has("sent") && (
        <Announcement tone="success" message={thanks.text} change={visit}>
          {thanks.bookingUrl && (
            <a href={thanks.bookingUrl} rel="noreferrer" className="mt-2 block w-fit font-semibold underline">
              {t("Book a time to talk")}
            </a>
          )}
        </Announcement>
      )}
      <ServerForm
        form={form}
        action="/contact"
        preventScrollReset
        className="grid grid-cols-1 gap-5 sm:grid-cols-2"
      >
        <TextField field={fields.firstName} label={t("First name")} autoComplete="given-name" required />
        <TextField field={fields.lastName} label={t("Last name")} autoComplete="family-name" required />
        <TextField field={fields.email} label={t("Email")} type="email" autoComplete="email" required />
        <TextField field={fields.phone} label={t("Phone")} type="tel" autoComplete="tel" />
        <TextField field={fields.company} label={t(msg("Company", "field"))} autoComplete="organization" />
        {services.length > 0 && (
          <SelectField
            field={fields.service}
            label={t("Service")}
            options={[{ value: "", label: t("Select a service") }, ...services]}
          />
        )}
        <TextAreaField
          field={fields.message}
          label={t("Message")}
          rows={6}
          required
          className="col-span-full"
        />
        {askHowHeard && <TextField field={fields.heardFrom} label={t(HOW_HEARD)} className="col-span-full" />}
        <input name="website" hidden autoComplete="off" />
        <div className="col-span-full mt-1 flex flex-wrap items-center justify-between gap-4">
          <SubmitButton
            busyLabel={t("Sending...")}
            className="button button-primary button-large min-w-44 max-sm:w-full"
          >
            {t("Send Message")}
          </SubmitButton>
          <p className="text-sm text-muted">{`* ${t("Required")}`}</p>
        </div>
      </ServerForm>
    </>
  );
}
