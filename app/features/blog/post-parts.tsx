import type { ReactNode } from "react";
import { Cover } from "~/components/public/cover";
import { useWords } from "~/components/words";
import { parseImageUrl } from "~/features/media/image-url";
import { Picture } from "~/features/media/picture";
import type { PostSummary } from "./public.server";

type ImageProps = {
  post: Pick<PostSummary, "slug" | "featuredImage">;
  sizes: string;
  priority?: boolean;
  className: string;
};

/** The featured image, or a drawing for a post that has none. `className` gives the frame its shape. */
export function PostImage({ post, className, ...picture }: ImageProps): ReactNode {
  const frame = `w-full rounded-sm ${className}`;
  const cover = <Cover seed={post.slug} className={frame} />;
  if (!post.featuredImage) return cover;
  const image = { src: post.featuredImage, alt: "", ...picture };
  if (parseImageUrl(image.src)) return <Picture {...image} className={`bg-wash object-cover ${frame}`} />;
  // An imported image that is still on the old site may go with it, and then leaves the drawing in view.
  return (
    <div className="relative">
      {cover}
      <Picture {...image} className="absolute inset-0 size-full rounded-sm object-cover" />
    </div>
  );
}

export function TagLinks({ tags, className = "" }: { tags: string[]; className?: string }): ReactNode {
  const t = useWords();
  if (tags.length === 0) return null;
  return (
    <ul aria-label={t("Tags")} className={`flex flex-wrap gap-2 ${className}`}>
      {tags.map((tag) => (
        <li key={tag} className="flex">
          <a href={`/blog?${new URLSearchParams({ tag })}`} className="pill">
            {tag}
          </a>
        </li>
      ))}
    </ul>
  );
}
