import { type MetaFunction, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { CallToAction } from "~/components/public/call-to-action";
import { ArrowLink, PageHeader, Section } from "~/components/public/parts";
import { useWords, wordsIn } from "~/components/words";
import { CaseStudyList } from "~/features/case-studies/case-study-parts";
import { listPublicCaseStudies } from "~/features/case-studies/public.server";
import { publicMeta } from "~/features/seo/meta";
import { publicLoader } from "~/http/route.server";
import { msg } from "~/platform/language/phrase";
import { slugPath } from "~/platform/text/slugs";
import { publicHeaders } from "../answers.server";

const LEDE = msg("Examples of our work, by service.");

export const headers = publicHeaders;

export const loader = publicLoader(({ app }) => listPublicCaseStudies(app));

export const meta: MetaFunction = ({ matches }) => {
  const t = wordsIn(matches);
  return publicMeta(matches, { title: t("Case Studies"), description: t(LEDE), path: "/case-studies" });
};

export default function CaseStudies(): ReactNode {
  const t = useWords();
  const stories = useLoaderData<typeof loader>();
  const services = new Map(
    stories.map(({ service }) => [service?.slug ?? "", service?.title ?? t("Our work")]),
  );
  const none = stories.length === 0;
  return (
    <>
      <PageHeader
        eyebrow={t("Success stories")}
        title={t("Case Studies")}
        lede={none ? t("No case studies are published yet.") : t(LEDE)}
      >
        {none && (
          <ArrowLink to="/services" className="mt-7">
            {t("View All Services")}
          </ArrowLink>
        )}
      </PageHeader>
      {[...services].map(([slug, title]) => (
        <Section key={slug} title={title}>
          <CaseStudyList studies={stories.filter(({ service }) => (service?.slug ?? "") === slug)} />
          {slug && (
            <ArrowLink to={slugPath("/services", slug)} className="mt-8">
              {t("About {service}", { service: title })}
            </ArrowLink>
          )}
        </Section>
      ))}
      <CallToAction />
    </>
  );
}
