import { type MetaFunction, useLoaderData } from "@remix-run/react";
import { Fragment, type ReactNode } from "react";
import { CallToAction } from "~/components/public/call-to-action";
import { listPublicPosts } from "~/features/blog/public.server";
import { listPublicCaseStudies } from "~/features/case-studies/public.server";
import { listPublicStats } from "~/features/company/public.server";
import { photoIn } from "~/features/company/text-keys";
import { readCompanyTexts } from "~/features/company/texts.server";
import { readProof } from "~/features/proof/public.server";
import { organization, publicMeta } from "~/features/seo/meta";
import { listPublicServices } from "~/features/services/public.server";
import type { HomeSection } from "~/features/site/home-sections";
import { readHomeSections, readMainButton } from "~/features/site/layout.server";
import { publicLoader } from "~/http/route.server";
import { msg } from "~/platform/language/phrase";
import { pageOf } from "~/platform/lists/paging";
import { followMove, publicHeaders } from "../answers.server";
import type { PublicFailure } from "../frame/boundary";
import { NewsletterBlock } from "../newsletter-block";
import { LogoStrip, QuoteSection } from "../proof-sections";
import { Hero } from "./hero";
import { FeaturedStory, LatestPosts, ServiceGrid, Statistics } from "./sections";

const QUOTES_SHOWN = 3;

export const headers = publicHeaders;

export const handle: PublicFailure = { errorText: msg("Failed to fetch company information") };

export const loader = publicLoader((visit) => {
  const { app, query } = visit;
  // WordPress's plain addresses, such as /?p=12, arrive here.
  if (Object.keys(query).length > 0) followMove(visit);
  const texts = readCompanyTexts(app);
  return {
    hero: {
      tagline: texts.hero_tagline,
      subtitle: texts.hero_subtitle,
      button: readMainButton(app),
      photo: photoIn(texts, "hero_image"),
    },
    order: readHomeSections(app),
    stats: listPublicStats(app),
    servicesTitle: texts.services_title,
    services: listPublicServices(app).map(({ slug, title, icon, shortDescription }) => ({
      slug,
      title,
      icon,
      shortDescription,
    })),
    story: listPublicCaseStudies(app)[0],
    proof: readProof(app),
    posts: listPublicPosts(app, {}, pageOf({}, 3)).rows,
    newsletter: { title: texts.newsletter_title, description: texts.newsletter_description },
  };
});

export const meta: MetaFunction<typeof loader> = ({ data, matches }) =>
  data &&
  publicMeta(matches, {
    title: data.hero.tagline,
    description: data.hero.subtitle,
    path: "/",
    ...data.hero.photo,
    thing: organization(matches),
  });

export default function Home(): ReactNode {
  const { hero, order, stats, servicesTitle, services, story, proof, posts, newsletter } =
    useLoaderData<typeof loader>();
  const sections: Record<HomeSection, ReactNode> = {
    statistics: stats.length > 0 && <Statistics stats={stats} />,
    services: services.length > 0 && <ServiceGrid title={servicesTitle} services={services} />,
    logos: proof.logos.length > 0 && <LogoStrip logos={proof.logos} />,
    quotes: proof.quotes.length > 0 && <QuoteSection quotes={proof.quotes.slice(0, QUOTES_SHOWN)} />,
    story: story && <FeaturedStory story={story} />,
    posts: posts.length > 0 && <LatestPosts posts={posts} />,
    newsletter: <NewsletterBlock {...newsletter} />,
    callToAction: <CallToAction />,
  };
  return (
    <>
      <div className="hero-ground border-b border-rule">
        <Hero {...hero} hasServices={services.length > 0} />
      </div>
      {order.map((name) => (
        <Fragment key={name}>{sections[name]}</Fragment>
      ))}
    </>
  );
}
