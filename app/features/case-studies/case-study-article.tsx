import type { ReactNode } from "react";
import { CallToAction } from "~/components/public/call-to-action";
import { BackLink, Paragraphs } from "~/components/public/parts";
import { useWords } from "~/components/words";
import { ArticleBody } from "~/features/articles/article-body";
import { Photo } from "~/features/media/photo";
import { QuoteFigure } from "~/features/proof/proof-parts";
import { directionOf } from "~/platform/language/direction";
import { slugPath } from "~/platform/text/slugs";
import { KeyFigures } from "./case-study-parts";
import type { PublicCaseStudy } from "./public.server";

function Fact({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="min-w-0">
      <dt className="text-muted">{label}</dt>
      <dd className="font-semibold">{children}</dd>
    </div>
  );
}

/** The whole of a case study's page, for readers and for an editor's preview. Its content has been drawn. */
export function CaseStudyArticle({ study }: { study: PublicCaseStudy }): ReactNode {
  const t = useWords();
  const { title, description, client, service, quote, content } = study;
  return (
    <>
      <article className="wrap pt-10 pb-16 md:pt-16 md:pb-24">
        <header>
          <BackLink to="/case-studies">{t("All Case Studies")}</BackLink>
          <h1 dir={directionOf(title)} className="title-1 headline mt-8 max-w-5xl md:mt-12">
            {title}
          </h1>
          <Photo
            of={study}
            seed={study.slug}
            priority
            sizes="(min-width: 80rem) 75rem, 100vw"
            className={`bleed mt-10 w-full rounded-sm md:mt-14 ${study.image ? "aspect-3/2 md:aspect-2/1" : "aspect-2/1 md:aspect-3/1"}`}
          />
        </header>
        <KeyFigures text={study.figures} large className="border-b border-rule py-10 md:py-14" />
        <div className="mt-10 grid grid-cols-1 gap-x-12 gap-y-8 md:mt-16 lg:grid-cols-4">
          <dl className="flex flex-wrap content-start gap-x-12 gap-y-4 text-[0.9375rem] empty:hidden lg:flex-col lg:pt-1">
            {client && <Fact label={t("Client")}>{client}</Fact>}
            {service && (
              <Fact label={t("Service")}>
                <a href={slugPath("/services", service.slug)} className="link">
                  {service.title}
                </a>
              </Fact>
            )}
          </dl>
          <div className="grid max-w-168 grid-cols-1 gap-12 lg:col-span-3 lg:col-start-2">
            {description && <Paragraphs text={description} className="statement" />}
            {content && <ArticleBody html={content} />}
            {quote && <QuoteFigure quote={quote} large />}
          </div>
        </div>
      </article>
      <CallToAction to={service && `/contact?${new URLSearchParams({ service: service.key })}`} />
    </>
  );
}
