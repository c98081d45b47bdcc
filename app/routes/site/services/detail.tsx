import { type MetaFunction, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { CallToAction } from "~/components/public/call-to-action";
import { Arrow, BackLink, Paragraphs, Section } from "~/components/public/parts";
import { useWords } from "~/components/words";
import { CaseStudyList } from "~/features/case-studies/case-study-parts";
import { listPublicCaseStudies } from "~/features/case-studies/public.server";
import { Photo } from "~/features/media/photo";
import { readProof } from "~/features/proof/public.server";
import { organization, publicMeta } from "~/features/seo/meta";
import { getPublicService } from "~/features/services/public.server";
import { publicLoader } from "~/http/route.server";
import { msg } from "~/platform/language/phrase";
import { withoutMarks } from "~/platform/text/marked-text";
import { slugPath } from "~/platform/text/slugs";
import { firstCharacters } from "~/platform/text/words";
import { foundOrMoved, publicHeaders } from "../answers.server";
import type { PublicFailure } from "../frame/boundary";
import { LogoStrip, QuoteSection } from "../proof-sections";
import { Approaches, Benefits, Deliverables, Industries, Methodology } from "./lists";

const OVERVIEW_IN_DESCRIPTION = 100;

export const headers = publicHeaders;

export const handle: PublicFailure = { errorText: msg("Failed to load service") };

export const loader = publicLoader((visit) => {
  const { app, params } = visit;
  const service = foundOrMoved(visit, "service", getPublicService(app, params.slug ?? ""));
  return { ...service, caseStudies: listPublicCaseStudies(app, service.id), ...readProof(app, service.id) };
});

export const meta: MetaFunction<typeof loader> = ({ data: service, matches }) =>
  service &&
  publicMeta(matches, {
    title: service.title,
    description: `${service.shortDescription} ${firstCharacters(withoutMarks(service.overview), OVERVIEW_IN_DESCRIPTION)}`,
    path: slugPath("/services", service.slug),
    image: service.image,
    imageFocus: service.imageFocus,
    thing: { "@type": "Service", name: service.title, provider: organization(matches) },
  });

export default function Service(): ReactNode {
  const t = useWords();
  const service = useLoaderData<typeof loader>();
  const inquire = `/contact?${new URLSearchParams({ service: service.key })}`;
  return (
    <>
      <header className="service-header wrap grid grid-cols-1 items-end gap-x-12 pt-10 md:grid-cols-[2fr_1fr] md:pt-16">
        <div className="min-w-0 pb-14 md:pb-20">
          <BackLink to="/services">{t("All Services")}</BackLink>
          <h1 className="title-1 mt-8 md:mt-12">{service.title}</h1>
          {service.shortDescription && <p className="lede mt-5">{service.shortDescription}</p>}
          <a href={inquire} className="group button button-primary button-large mt-9">
            {t("Discuss a project")}
            <Arrow />
          </a>
        </div>
        <Photo
          of={service}
          seed={service.slug}
          priority
          sizes="(min-width: 48rem) 48rem, 100vw"
          className={`service-picture aspect-3/2 w-full md:aspect-5/6 md:rounded-t-full ${service.image ? "" : "max-md:hidden"}`}
        />
      </header>
      {service.overview && (
        <Section title={t("Overview")}>
          <Paragraphs text={service.overview} className="statement" />
        </Section>
      )}
      <Approaches entries={service.approaches} />
      <Benefits entries={service.benefits} />
      <Methodology entries={service.methodologies} />
      <Deliverables entries={service.deliverables} />
      {service.caseStudies.length > 0 && (
        <Section title={t("Success Stories")}>
          <CaseStudyList studies={service.caseStudies} />
        </Section>
      )}
      {service.quotes.length > 0 && <QuoteSection quotes={service.quotes} />}
      {service.logos.length > 0 && <LogoStrip logos={service.logos} />}
      <Industries entries={service.industries} />
      <CallToAction to={inquire} />
    </>
  );
}
