import { useActionData, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { Preview } from "~/components/editor/preview";
import { privateMeta } from "~/components/site";
import { cleanAhead } from "~/features/articles/cleaning.server";
import { previewPost } from "~/features/blog/mutations.server";
import { PostArticle } from "~/features/blog/post-article";
import { postPage } from "~/features/blog/post-page.server";
import { getPost } from "~/features/blog/queries.server";
import { postPreview } from "~/features/blog/schema";
import { IMAGE_FIELD } from "~/features/media/library.server";
import { idParam } from "~/http/context.server";
import { adminAction, adminLoader } from "~/http/route.server";
import { LIMITS } from "~/platform/limits";

export { PreviewError as ErrorBoundary } from "~/components/editor/preview";
export { clientAction } from "~/components/form/client-action";
export { unlistedHeaders as headers } from "../../site/answers.server";

export const meta = privateMeta("Preview");

/** The post as it was last saved. */
export const loader = adminLoader(({ app, admin, params }) => {
  if (params.id === "new") return null;
  const post = getPost(app, admin, idParam(params));
  return postPage(app, { ...post, publishedAt: post.publishedAt ?? app.clock.now() });
});

/** The post as it stands in the editor. */
export const action = adminAction(
  postPreview,
  async ({ app, admin, params, input }) => {
    await cleanAhead(app, input.content);
    return { draft: postPage(app, { ...previewPost(app, admin, input), id: idParam(params) }) };
  },
  { maxBytes: LIMITS.articleBytes, files: { featuredImage: IMAGE_FIELD } },
);

export default function PreviewPost(): ReactNode {
  const saved = useLoaderData<typeof loader>();
  const sent = useActionData<typeof action>();
  const page = sent && "draft" in sent ? sent.draft : saved;
  return <Preview>{page && <PostArticle {...page} />}</Preview>;
}
