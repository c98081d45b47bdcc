import type { ReactNode } from "react";
import { FittedFigure } from "~/components/public/fitted-figure";
import { MarkedText } from "~/components/public/marked-text";
import { Arrow, ArrowLink } from "~/components/public/parts";
import { useSite } from "~/components/site";
import { useWords } from "~/components/words";
import { PostCard } from "~/features/blog/post-card";
import type { PostSummary } from "~/features/blog/public.server";
import { KeyFigures } from "~/features/case-studies/case-study-parts";
import type { CaseStudySummary } from "~/features/case-studies/public.server";
import type { PublicStat } from "~/features/company/public.server";
import { Photo } from "~/features/media/photo";
import type { ServiceSummary } from "~/features/services/public.server";
import { ServiceIcon } from "~/features/services/service-icon";
import { slugPath } from "~/platform/text/slugs";

export function Statistics({ stats }: { stats: PublicStat[] }): ReactNode {
  const { locale } = useSite().formats;
  const figures = stats.map(({ prefix, value, decimals, suffix }) => {
    // A year, as in "Founded 2009", takes no separator.
    const useGrouping = value > 2100 || prefix !== "";
    return prefix + value.toLocaleString(locale, { useGrouping, minimumFractionDigits: decimals }) + suffix;
  });
  return (
    <div className="wrap">
      <dl className="statistics grid grid-cols-2 gap-x-6 gap-y-10 py-12 md:py-14 lg:grid-cols-[repeat(auto-fit,minmax(12rem,1fr))] lg:gap-x-8">
        {stats.map(({ id, label }, position) => (
          <div
            key={id}
            className="flex flex-col-reverse justify-end border-rule lg:not-first:border-l lg:not-first:pl-8"
          >
            <dt className="max-w-48 text-[0.9375rem] leading-snug text-muted">{label}</dt>
            <dd className="font-display text-[3.25rem] leading-none tracking-tight text-brand md:text-7xl">
              <FittedFigure text={figures[position] ?? ""} among={figures} />
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

type ServiceTile = Pick<ServiceSummary, "slug" | "title" | "icon" | "shortDescription">;

/** By the services left over from full rows of two, and of three. */
const HEADING_OF_TWO = ["sm:col-span-2", "sm:col-span-1"];
const HEADING_OF_THREE = ["lg:col-span-3", "lg:col-span-2", "lg:col-span-1"];

/** The heading takes the cells that the services leave, so that any number of them fills every row. */
export function ServiceGrid({ title, services }: { title: string; services: ServiceTile[] }): ReactNode {
  const t = useWords();
  const span = `${HEADING_OF_TWO[services.length % 2]} ${HEADING_OF_THREE[services.length % 3]}`;
  return (
    <section className="service-ground bg-wash">
      <div className="service-grid wrap band grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3 lg:gap-4">
        <div className={`flex flex-col items-start justify-between gap-3 pr-6 pb-7 ${span}`}>
          <h2 className="title-2">{title}</h2>
          <ArrowLink to="/services">{t("All services")}</ArrowLink>
        </div>
        {services.map(({ slug, title, icon, shortDescription }) => (
          <div
            key={slug}
            className="service-tile group relative rounded-sm bg-paper p-6 transition-colors hover:bg-surface md:p-8"
          >
            <div className="flex justify-between text-brand">
              <ServiceIcon name={icon} className="size-8" />
              <Arrow className="mt-2" />
            </div>
            <h3 className="title-3 mt-7 md:mt-16">
              <a href={slugPath("/services", slug)} className="stretched">
                {title}
              </a>
            </h3>
            <p className="mt-2 text-base text-muted">{shortDescription}</p>
          </div>
        ))}
      </div>
    </section>
  );
}

export function FeaturedStory({ story }: { story: CaseStudySummary }): ReactNode {
  const t = useWords();
  return (
    <section className="wrap band grid grid-cols-1 gap-x-12 gap-y-6 lg:grid-cols-3">
      <div>
        <p className="eyebrow">{t("Success story")}</p>
        <p className="mt-1 text-[0.9375rem] text-muted">
          {[story.client, story.service?.title].filter(Boolean).join(" · ")}
        </p>
        <Photo
          of={story}
          sizes="(min-width: 64rem) 36rem, 100vw"
          className="mt-6 aspect-3/2 w-full rounded-sm lg:aspect-5/4"
        />
      </div>
      <div className="min-w-0 lg:col-span-2">
        <h2 className="title-2 md:text-6xl">
          <a href={slugPath("/case-studies", story.slug)} className="transition-colors hover:text-brand">
            {story.title}
          </a>
        </h2>
        <p className="lede mt-6 max-w-2xl whitespace-pre-line empty:hidden">
          <MarkedText text={story.description} />
        </p>
        <KeyFigures text={story.figures} className="mt-8" />
        <ArrowLink to="/case-studies" className="mt-7">
          {t("All case studies")}
        </ArrowLink>
      </div>
    </section>
  );
}

export function LatestPosts({ posts }: { posts: PostSummary[] }): ReactNode {
  const t = useWords();
  return (
    <section className="wrap">
      <div className="band border-t border-rule">
        <div className="flex flex-wrap items-baseline justify-between gap-x-8 gap-y-2">
          <h2 className="title-2">{t("Recent thinking")}</h2>
          <ArrowLink to="/blog">{t("All posts")}</ArrowLink>
        </div>
        <div className="post-list mt-8 grid grid-cols-1 gap-x-8 gap-y-12 md:mt-10 md:grid-cols-3">
          {posts.map((post) => (
            <PostCard key={post.id} post={post} heading="h3" />
          ))}
        </div>
      </div>
    </section>
  );
}
