import type { ReactNode } from "react";
import { Moment } from "~/components/dates";
import { CallToAction } from "~/components/public/call-to-action";
import { BackLink } from "~/components/public/parts";
import { useSite } from "~/components/site";
import { useWords } from "~/components/words";
import { ArticleBody } from "~/features/articles/article-body";
import { directionOf } from "~/platform/language/direction";
import { slugPath } from "~/platform/text/slugs";
import type { PostPage } from "./post-page.server";
import { PostImage, TagLinks } from "./post-parts";
import { AuthorNote, RelatedPosts, ServiceNote } from "./post-sequel";
import { ShareButtons } from "./share";

/** The whole of a post's page, for readers and for an editor's preview. */
export function PostArticle({ post, member, service, related }: PostPage): ReactNode {
  const t = useWords();
  const { origin } = useSite();
  const lang = post.language || undefined;
  return (
    <>
      <article className="wrap pt-10 pb-16 md:pt-16 md:pb-24">
        <header>
          <BackLink to="/blog">{t("Back to Blog")}</BackLink>
          <h1 lang={lang} dir={directionOf(post.title)} className="title-1 headline mt-8 max-w-5xl md:mt-12">
            {post.title}
          </h1>
          {post.excerpt && (
            <p lang={lang} dir={directionOf(post.excerpt)} className="lede mt-5 max-w-3xl">
              {post.excerpt}
            </p>
          )}
          <PostImage
            post={post}
            priority
            sizes="(min-width: 80rem) 75rem, 100vw"
            className={`bleed mt-10 md:mt-14 ${post.featuredImage ? "aspect-3/2 md:aspect-2/1" : "aspect-2/1 md:aspect-5/2"}`}
          />
        </header>
        <div className="mt-8 grid grid-cols-1 gap-x-12 gap-y-8 md:mt-16 lg:grid-cols-4">
          <div className="border-b border-rule pb-8 text-[0.9375rem] lg:border-0 lg:pt-1">
            {post.author && <p className="font-semibold">{post.author}</p>}
            <p className="text-muted">
              <Moment value={post.publishedAt} format="long" />
              <span className="lg:hidden"> · </span>
              <span className="lg:block">{t("{minutes} min read", { minutes: post.readingMinutes })}</span>
            </p>
            <TagLinks tags={post.tags} className="mt-4" />
          </div>
          <div className="max-w-168 lg:col-span-3">
            <ArticleBody html={post.content} lang={lang} />
            <footer className="mt-14 flex flex-wrap items-center justify-between gap-5 border-t border-rule pt-6">
              <BackLink to="/blog">{t("All posts")}</BackLink>
              <ShareButtons title={post.title} url={origin + slugPath("/blog", post.slug)} />
            </footer>
            {member && <AuthorNote member={member} />}
            {service && <ServiceNote service={service} />}
          </div>
        </div>
      </article>
      {related.length > 0 && <RelatedPosts posts={related} />}
      <CallToAction />
    </>
  );
}
