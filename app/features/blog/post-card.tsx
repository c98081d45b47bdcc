import type { ReactNode } from "react";
import { Moment } from "~/components/dates";
import { useWords } from "~/components/words";
import { directionOf } from "~/platform/language/direction";
import { slugPath } from "~/platform/text/slugs";
import { PostImage, TagLinks } from "./post-parts";
import type { PostSummary } from "./public.server";

const SHAPES = {
  lead: {
    card: "items-center gap-x-12 lg:grid-cols-[7fr_5fr]",
    image: "aspect-3/2",
    title: "title-2",
    sizes: "(min-width: 64rem) 42rem, 100vw",
  },
  wide: {
    card: "content-start",
    image: "aspect-3/2 md:aspect-2/1",
    title: "title-3 lg:text-3xl",
    sizes: "(min-width: 48rem) 36rem, 100vw",
  },
  plain: {
    card: "content-start",
    image: "aspect-3/2",
    title: "title-3",
    sizes: "(min-width: 48rem) 24rem, 100vw",
  },
};

export type CardShape = keyof typeof SHAPES;

type Props = { post: PostSummary; heading: "h2" | "h3"; shape?: CardShape; className?: string };

export function PostCard({ post, heading: Heading, shape = "plain", className = "" }: Props): ReactNode {
  const t = useWords();
  const { card, image, title, sizes } = SHAPES[shape];
  const lang = post.language || undefined;
  return (
    <article className={`post-card relative grid grid-cols-1 gap-y-5 ${card} ${className}`}>
      <PostImage post={post} sizes={sizes} priority={shape === "lead"} className={image} />
      <div className="min-w-0">
        <p className="text-sm text-muted">
          <Moment value={post.publishedAt} />
          {` · ${t("{minutes} min read", { minutes: post.readingMinutes })}`}
        </p>
        <Heading lang={lang} dir={directionOf(post.title)} className={`mt-3 ${title}`}>
          <a href={slugPath("/blog", post.slug)} className="stretched">
            {post.title}
          </a>
        </Heading>
        {post.excerpt && (
          <p
            lang={lang}
            dir={directionOf(post.excerpt)}
            className={`mt-2 line-clamp-4 text-muted ${shape === "lead" ? "" : "text-base"}`}
          >
            {post.excerpt}
          </p>
        )}
        <TagLinks tags={post.tags.slice(0, 3)} className="mt-4" />
      </div>
    </article>
  );
}
