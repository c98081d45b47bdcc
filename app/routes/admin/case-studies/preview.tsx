import { useActionData, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { Preview } from "~/components/editor/preview";
import { privateMeta } from "~/components/site";
import { cleanAhead, cleanArticle } from "~/features/articles/cleaning.server";
import { drawArticle } from "~/features/blocks/page.server";
import { referenceOf } from "~/features/case-studies/approval.server";
import { CaseStudyArticle } from "~/features/case-studies/case-study-article";
import { type PublicCaseStudy, withServiceAndQuote } from "~/features/case-studies/public.server";
import { getCaseStudy } from "~/features/case-studies/queries.server";
import { type CaseStudyInput, caseStudyPreview } from "~/features/case-studies/schema";
import { IMAGE_FIELD } from "~/features/media/library.server";
import { idParam } from "~/http/context.server";
import { adminAction, adminLoader } from "~/http/route.server";
import type { App } from "~/platform/app.server";
import { LIMITS } from "~/platform/limits";
import { slugify } from "~/platform/text/slugs";

export { PreviewError as ErrorBoundary } from "~/components/editor/preview";
export { clientAction } from "~/components/form/client-action";
export { unlistedHeaders as headers } from "../../site/answers.server";

export const meta = privateMeta("Preview");

const BLANK = {
  description: "",
  client: "",
  figures: "",
  serviceId: null,
  image: null,
  imageAlt: "",
  imageFocus: "",
  quoteId: null,
};

function drawn(app: App, input: CaseStudyInput): PublicCaseStudy {
  const [slug, content] = [slugify(input.slug || input.title), drawArticle(app, input.content)];
  return withServiceAndQuote(app, { ...BLANK, ...input, slug, content });
}

export const loader = adminLoader(({ app, admin, params }) =>
  params.id === "new" ? null : drawn(app, getCaseStudy(app, admin, idParam(params))),
);

export const action = adminAction(
  caseStudyPreview,
  async ({ app, admin, params, input }) => {
    await cleanAhead(app, input.content);
    // The editor has no fields for what only the client decides.
    const { client, quoteId } = referenceOf(app, idParam(params))
      ? getCaseStudy(app, admin, idParam(params))
      : { ...BLANK, ...input };
    return {
      draft: drawn(app, { ...input, client, quoteId, content: cleanArticle(app, input.content).html }),
    };
  },
  {
    maxBytes: LIMITS.articleBytes,
    files: { image: IMAGE_FIELD },
  },
);

export default function PreviewCaseStudy(): ReactNode {
  const saved = useLoaderData<typeof loader>();
  const sent = useActionData<typeof action>();
  const study = sent && "draft" in sent ? sent.draft : saved;
  return <Preview>{study && <CaseStudyArticle study={study} />}</Preview>;
}
