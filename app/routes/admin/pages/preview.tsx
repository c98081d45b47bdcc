import { useActionData, useLoaderData } from "@remix-run/react";
import type { ComponentProps, ReactNode } from "react";
import { Preview } from "~/components/editor/preview";
import { privateMeta } from "~/components/site";
import { cleanAhead, cleanArticle } from "~/features/articles/cleaning.server";
import { drawArticle } from "~/features/blocks/page.server";
import { PageArticle } from "~/features/pages/page-article";
import { getPage } from "~/features/pages/queries.server";
import { type PageInput, pagePreview } from "~/features/pages/schema";
import { idParam } from "~/http/context.server";
import { adminAction, adminLoader } from "~/http/route.server";
import type { App } from "~/platform/app.server";
import { LIMITS } from "~/platform/limits";

export { PreviewError as ErrorBoundary } from "~/components/editor/preview";
export { clientAction } from "~/components/form/client-action";
export { unlistedHeaders as headers } from "../../site/answers.server";

export const meta = privateMeta("Preview");

function drawn(
  app: App,
  { title, description = "", wide = false, language = "", content }: PageInput,
): ComponentProps<typeof PageArticle>["page"] {
  return { title, description, wide, language, content: drawArticle(app, content, { wide }) };
}

/** The page as it was last saved. */
export const loader = adminLoader(({ app, admin, params }) =>
  params.id === "new" ? null : drawn(app, getPage(app, admin, idParam(params))),
);

/** The page as it stands in the editor. */
export const action = adminAction(
  pagePreview,
  async ({ app, input }) => {
    await cleanAhead(app, input.content);
    return { draft: drawn(app, { ...input, content: cleanArticle(app, input.content).html }) };
  },
  { maxBytes: LIMITS.articleBytes },
);

export default function PreviewPage(): ReactNode {
  const saved = useLoaderData<typeof loader>();
  const sent = useActionData<typeof action>();
  const page = sent && "draft" in sent ? sent.draft : saved;
  return <Preview>{page && <PageArticle page={page} />}</Preview>;
}
