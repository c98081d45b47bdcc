import { type MetaFunction, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { CallToAction } from "~/components/public/call-to-action";
import { ArrowLink, PageHeader, Paragraphs } from "~/components/public/parts";
import { siteOf } from "~/components/site";
import { useWords, wordsIn } from "~/components/words";
import { readCompanyTexts } from "~/features/company/texts.server";
import { Photo } from "~/features/media/photo";
import { publicMeta } from "~/features/seo/meta";
import { listPublicServices } from "~/features/services/public.server";
import { ServiceIcon } from "~/features/services/service-icon";
import { publicLoader } from "~/http/route.server";
import { msg, phrase } from "~/platform/language/phrase";
import { slugPath } from "~/platform/text/slugs";
import { publicHeaders } from "../answers.server";
import type { PublicFailure } from "../frame/boundary";

export const headers = publicHeaders;

export const handle: PublicFailure = { errorText: msg("Failed to fetch services") };

export const loader = publicLoader(({ app }) => {
  const { services_title: title, services_intro: intro } = readCompanyTexts(app);
  return { title, intro, services: listPublicServices(app) };
});

export const meta: MetaFunction<typeof loader> = ({ data, matches }) =>
  data &&
  publicMeta(matches, {
    title: wordsIn(matches)(msg("Services")),
    description: wordsIn(matches)(
      phrase("How {firm} can help: {services}", {
        firm: siteOf(matches).name,
        services: data.services.map(({ title }) => title).join(", "),
      }),
    ),
    path: "/services",
    hidden: data.services.length === 0,
  });

export default function Services(): ReactNode {
  const t = useWords();
  const { title, intro, services } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeader
        eyebrow={t("Services")}
        title={title}
        lede={services.length > 0 ? intro : t("No services are listed yet.")}
      />
      <div className="wrap pb-6 md:pb-10">
        {services.map(({ slug, title, icon, shortDescription, overview, ...photo }) => (
          <section
            key={slug}
            className="service-row grid grid-cols-1 gap-x-12 gap-y-5 border-t border-rule py-10 md:py-16 lg:grid-cols-2"
          >
            <div className="flex items-start gap-x-8 gap-y-6 max-sm:flex-col">
              <span className="service-icon grid size-18 shrink-0 place-items-center rounded-full bg-brand-tint sm:-mt-3.5 text-brand">
                <ServiceIcon name={icon} className="size-8" />
              </span>
              <h2 className="title-2 max-w-[min(100%,22rem)] min-w-0">
                <a href={slugPath("/services", slug)} className="transition-colors hover:text-brand">
                  {title}
                </a>
              </h2>
            </div>
            <div className="min-w-0">
              <Photo
                of={photo}
                sizes="(min-width: 64rem) 36rem, 100vw"
                className="mb-6 aspect-2/1 w-full rounded-sm"
              />
              {shortDescription && (
                <p className="mb-3 text-xl leading-snug font-medium tracking-tight text-pretty">
                  {shortDescription}
                </p>
              )}
              {overview && <Paragraphs text={overview} className="mb-5 text-muted" />}
              <ArrowLink to={slugPath("/services", slug)}>
                {t("Learn more")}
                <span className="sr-only">{` ${t("about {service}", { service: title })}`}</span>
              </ArrowLink>
            </div>
          </section>
        ))}
      </div>
      <CallToAction />
    </>
  );
}
