import type { ReactNode } from "react";

/** `html` comes from `drawArticle`. */
export function ArticleBody({
  html,
  wide,
  lang,
}: {
  html: string;
  wide?: boolean;
  lang?: string;
}): ReactNode {
  const className = wide ? "article article-wide" : "article";
  // biome-ignore lint/security/noDangerouslySetInnerHtml: sanitised on its way into the database
  return <div lang={lang} dir="auto" className={className} dangerouslySetInnerHTML={{ __html: html }} />;
}
