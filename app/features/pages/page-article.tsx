import type { ReactNode } from "react";
import { PageHeader } from "~/components/public/parts";
import { ArticleBody } from "~/features/articles/article-body";
import type { PublicPage } from "./public.server";

type Props = { page: Pick<PublicPage, "title" | "description" | "wide" | "content" | "language"> };

/** The whole of an editable page, for readers and for an editor's preview. Its content has been drawn. */
export function PageArticle({ page }: Props): ReactNode {
  return (
    <article lang={page.language || undefined} className={page.wide ? "landing" : undefined}>
      <PageHeader title={page.title} lede={page.description} />
      {page.wide ? (
        <div className="wrap pb-16 md:pb-24">
          <ArticleBody html={page.content} wide />
        </div>
      ) : (
        <div className="wrap">
          <div className="grid grid-cols-1 gap-x-12 border-t border-rule pt-12 pb-16 md:pt-16 md:pb-24 lg:grid-cols-3">
            <div className="max-w-168 lg:col-span-2 lg:col-start-2">
              <ArticleBody html={page.content} />
            </div>
          </div>
        </div>
      )}
    </article>
  );
}
