import { Download, Play } from "lucide-react";
import type { ReactNode } from "react";
import { Options } from "~/components/form/fields";
import { Cover } from "~/components/public/cover";
import { InPlaceField, InPlaceForm } from "~/components/public/in-place-form";
import { MarkedText } from "~/components/public/marked-text";
import { NewsletterForm } from "~/components/public/newsletter-form";
import { useWords } from "~/components/words";
import { documentPath } from "~/features/documents/addresses";
import { REQUEST_FAILED, REQUEST_INTRO } from "~/features/documents/messages";
import type { Document } from "~/features/documents/queries.server";
import { HOW_HEARD, INQUIRY_FAILED } from "~/features/inquiries/messages";
import type { ServiceSummary } from "~/features/services/public.server";
import { msg } from "~/platform/language/phrase";
import { sizePhrase } from "~/platform/text/file-size";
import type { Video } from "~/platform/text/videos";

// These are drawn into an article's HTML, outside the router, so none may use its hooks.

const PANEL =
  "card grid grid-cols-1 gap-x-16 gap-y-6 p-5 text-base @lg:p-10 @4xl:grid-cols-[2fr_3fr] @4xl:p-14";
const FIELDS = "grid grid-cols-1 gap-5 sm:grid-cols-2";

function Sender({ id }: { id: string }): ReactNode {
  const t = useWords();
  return (
    <>
      <InPlaceField form={id} name="firstName" label={t("First name")} autoComplete="given-name" required />
      <InPlaceField form={id} name="lastName" label={t("Last name")} autoComplete="family-name" required />
      <input name="website" hidden autoComplete="off" />
    </>
  );
}

function FormEnd({ label, privacy }: { label: string; privacy: string }): ReactNode {
  const t = useWords();
  return (
    <div className="col-span-full">
      <button
        type="submit"
        data-busy-label={t("Sending...")}
        className="button button-primary button-large min-w-44 max-sm:w-full"
      >
        {label}
      </button>
      <p className="mt-4 text-sm text-muted">
        {`* ${t("Required")}. `}
        <MarkedText text={privacy} />
      </p>
    </div>
  );
}

type InquiryProps = {
  id: string;
  services: ServiceSummary[];
  chosen?: number;
  privacy: string;
  askHowHeard: boolean;
};

export function InquiryBlock({ id, services, chosen, privacy, askHowHeard }: InquiryProps): ReactNode {
  const t = useWords();
  const options = services.map(({ key, title }) => ({ value: key, label: title }));
  return (
    <div className={PANEL}>
      <p className="title-3 @4xl:text-[2rem]">{t("Send us a message")}</p>
      <InPlaceForm action="/contact" failure={INQUIRY_FAILED} className={FIELDS}>
        <Sender id={id} />
        <InPlaceField form={id} name="email" label={t("Email")} type="email" autoComplete="email" required />
        <InPlaceField form={id} name="phone" label={t("Phone")} type="tel" autoComplete="tel" />
        <InPlaceField
          form={id}
          name="company"
          label={t(msg("Company", "field"))}
          autoComplete="organization"
        />
        {services.length > 0 && (
          <InPlaceField
            as="select"
            form={id}
            name="service"
            label={t("Service")}
            defaultValue={services.find((service) => service.id === chosen)?.key}
          >
            <Options options={[{ value: "", label: t("Select a service") }, ...options]} />
          </InPlaceField>
        )}
        <InPlaceField as="textarea" form={id} name="message" label={t("Message")} rows={5} required whole />
        {askHowHeard && <InPlaceField form={id} name="heardFrom" label={t(HOW_HEARD)} whole />}
        <FormEnd label={t("Send Message")} privacy={privacy} />
      </InPlaceForm>
    </div>
  );
}

type SignUpProps = { id: string; title: string; text: string; signedTag?: string };

export function SignUpBlock({ id, title, text, signedTag }: SignUpProps): ReactNode {
  return (
    <div className={PANEL}>
      <div>
        <p className="title-3 @4xl:text-[2rem]">{title}</p>
        {text && <p className="mt-2 text-muted">{text}</p>}
      </div>
      <NewsletterForm id={id} variant="block" signedTag={signedTag} />
    </div>
  );
}

export function DownloadBlock({
  id,
  document,
  privacy,
}: {
  id: string;
  document: Document;
  privacy: string;
}): ReactNode {
  const t = useWords();
  const { title, bytes, gated } = document;
  return (
    <div className={PANEL}>
      <div>
        <p className="eyebrow mb-2">{`PDF, ${t(sizePhrase(bytes))}`}</p>
        <p className="title-3 @4xl:text-[2rem]">{title}</p>
        {gated && <p className="mt-2 text-muted">{t(REQUEST_INTRO)}</p>}
      </div>
      {gated ? (
        <InPlaceForm action={documentPath(document)} failure={REQUEST_FAILED} className={FIELDS}>
          <Sender id={id} />
          <InPlaceField
            form={id}
            name="email"
            label={t("Email")}
            type="email"
            autoComplete="email"
            required
            whole
          />
          <FormEnd label={t("Email Me the Link")} privacy={privacy} />
        </InPlaceForm>
      ) : (
        <a
          href={documentPath(document)}
          className="button button-primary button-large w-fit self-center @4xl:justify-self-end"
        >
          <Download aria-hidden className="size-4" />
          {t(msg("Download", "button"))}
          <span className="sr-only"> {title}</span>
        </a>
      )}
    </div>
  );
}

/** Nothing comes from the video's host, not even a still, until enhance.ts puts the player in this link's place. */
export function VideoLink({
  url,
  title,
  host,
  playerUrl,
}: Video & { url: string; title: string }): ReactNode {
  const t = useWords();
  return (
    <a
      href={url}
      rel="noreferrer"
      data-player={playerUrl}
      data-title={title}
      className="group relative flex aspect-video w-full items-end rounded-sm p-3 sm:p-6"
    >
      <Cover seed={url} className="absolute inset-0 size-full rounded-sm" />
      <span className="relative flex min-w-0 items-center gap-4 rounded-sm bg-paper p-3 pr-6 leading-snug">
        <Play
          aria-hidden
          className="size-12 shrink-0 rounded-full bg-brand fill-current p-3.5 text-on-brand transition-transform group-hover:scale-105"
        />
        <span className="min-w-0">
          <span className="line-clamp-2 font-semibold">{title}</span>
          <span className="block text-sm text-muted">{t("Plays from {host}", { host })}</span>
        </span>
      </span>
    </a>
  );
}
