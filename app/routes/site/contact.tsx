import { type MetaFunction, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { keepingInput } from "~/components/form/client-action";
import type { PageHandle } from "~/components/page-kind";
import { MarkedText } from "~/components/public/marked-text";
import { siteOf } from "~/components/site";
import { useWords, wordsIn } from "~/components/words";
import { readCompanyTexts } from "~/features/company/texts.server";
import { INQUIRY_FAILED } from "~/features/inquiries/messages";
import { submitInquiry } from "~/features/inquiries/mutations.server";
import { inquiryInput } from "~/features/inquiries/schema";
import { readThanks } from "~/features/inquiries/thanks.server";
import { organization, publicMeta } from "~/features/seo/meta";
import { listPublicServices } from "~/features/services/public.server";
import { seeOther } from "~/http/flash.server";
import { publicAction, publicLoader } from "~/http/route.server";
import { msg, phrase } from "~/platform/language/phrase";
import { readSettings } from "~/platform/settings.server";
import { publicHeaders } from "./answers.server";
import { ContactForm } from "./contact-form";
import { EmailLink, PhoneLink } from "./contact-links";
import type { PublicFailure } from "./frame/boundary";
import { NewsletterBlock } from "./newsletter-block";
import { Offices } from "./offices";

export const headers = publicHeaders;

export const handle: PageHandle & PublicFailure = {
  hydrates: true,
  errorText: msg("Failed to fetch company information"),
};

export const loader = publicLoader(({ app }) => {
  const texts = readCompanyTexts(app);
  const { offices, askHowHeard } = readSettings(app);
  return {
    intro: texts.contact_intro,
    email: texts.contact_email,
    phone: texts.contact_phone,
    hours: texts.office_hours,
    location: texts.postal_address || texts.contact_city,
    privacy: texts.contact_privacy,
    offices,
    askHowHeard,
    thanks: readThanks(app),
    services: listPublicServices(app).map(({ key, title }) => ({ value: key, label: title })),
    newsletter: { title: texts.newsletter_title, description: texts.newsletter_description },
  };
});

export const meta: MetaFunction<typeof loader> = ({ data, matches }) =>
  publicMeta(matches, {
    title: wordsIn(matches)(msg("Contact")),
    description: wordsIn(matches)(phrase("Get in touch with {firm}.", { firm: siteOf(matches).name })),
    path: "/contact",
    thing: {
      "@type": "ContactPage",
      mainEntity: {
        ...organization(matches),
        email: data?.email || undefined,
        telephone: data?.phone || undefined,
      },
    },
  });

export const action = publicAction(inquiryInput, ({ app, input, visitor }) => {
  submitInquiry(app, visitor, input);
  return seeOther("/contact?sent=1");
});

export const clientAction = keepingInput(INQUIRY_FAILED);

export default function Contact(): ReactNode {
  const t = useWords();
  const { intro, email, phone, hours, location, privacy, offices, newsletter, ...form } =
    useLoaderData<typeof loader>();
  const details = Object.entries({
    [msg("Email")]: email && <EmailLink email={email} className="link" />,
    [msg("Phone")]: phone && <PhoneLink phone={phone} className="link" />,
    [msg("Office hours")]: hours,
    [msg("Location")]: location,
  }).filter(([, detail]) => detail);
  return (
    <>
      <div className="wrap grid grid-cols-1 gap-x-20 gap-y-10 pt-14 pb-16 md:py-24 lg:grid-cols-[5fr_6fr] lg:grid-rows-[auto_1fr]">
        <header>
          <p className="eyebrow mb-6">{t("Contact")}</p>
          <h1 className="title-1">{t("Start a conversation")}</h1>
          {intro && <p className="lede mt-5">{intro}</p>}
        </header>
        <div className="card min-w-0 self-start p-5 sm:p-10 lg:row-span-2">
          <h2 className="title-3 mb-6">{t("Send us a message")}</h2>
          <ContactForm {...form} />
          {privacy && (
            <p className="mt-5 text-sm text-muted">
              <MarkedText text={privacy} />
            </p>
          )}
        </div>
        <dl className="self-end text-base">
          {details.map(([label, detail]) => (
            <div
              key={label}
              className="grid grid-cols-[6.5rem_minmax(0,1fr)] gap-4 border-t border-rule py-4 last:pb-0"
            >
              <dt className="text-muted">{t(label)}</dt>
              <dd className="whitespace-pre-line">{detail}</dd>
            </div>
          ))}
        </dl>
      </div>
      {offices.length > 0 && <Offices offices={offices} />}
      <NewsletterBlock {...newsletter} />
    </>
  );
}
