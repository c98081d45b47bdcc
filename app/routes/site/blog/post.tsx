import { type MetaFunction, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { PostArticle } from "~/features/blog/post-article";
import { postPage } from "~/features/blog/post-page.server";
import { getPublicPost } from "~/features/blog/public.server";
import { firstImageIn, organization, publicMeta } from "~/features/seo/meta";
import { publicLoader } from "~/http/route.server";
import { msg } from "~/platform/language/phrase";
import { slugPath } from "~/platform/text/slugs";
import { foundOrMoved, publicHeaders, searchSummary } from "../answers.server";
import type { PublicFailure } from "../frame/boundary";

export const headers = publicHeaders;

export const handle: PublicFailure = { errorText: msg("Error loading blog post") };

export const loader = publicLoader((visit) => {
  const post = foundOrMoved(visit, "post", getPublicPost(visit.app, { slug: visit.params.slug ?? "" }));
  return {
    ...postPage(visit.app, post),
    description: searchSummary(post.searchDescription || post.excerpt, post.content),
  };
});

export const meta: MetaFunction<typeof loader> = ({ data, matches }) => {
  if (!data) return [];
  const { title, slug, author, tags, featuredImage, publishedAt, updatedAt } = data.post;
  return publicMeta(matches, {
    title,
    description: data.description,
    path: slugPath("/blog", slug),
    image: featuredImage ?? firstImageIn(data.post.content),
    publishedAt,
    hidden: data.post.unlisted,
    thing: {
      "@type": "BlogPosting",
      headline: title,
      keywords: tags,
      datePublished: publishedAt,
      dateModified: new Date(Math.max(updatedAt.getTime(), publishedAt.getTime())),
      author: author ? { "@type": "Person", name: author } : organization(matches),
      publisher: organization(matches),
    },
  });
};

export default function Post(): ReactNode {
  return <PostArticle {...useLoaderData<typeof loader>()} />;
}
