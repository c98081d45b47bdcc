import { type MetaFunction, useLoaderData } from "@remix-run/react";
import { Search } from "lucide-react";
import type { ReactNode } from "react";
import { listSearch } from "~/components/list/search";
import { useLiveFilter } from "~/components/list/use-live-filter";
import type { PageHandle } from "~/components/page-kind";
import { siteOf } from "~/components/site";
import { useWords, wordsIn } from "~/components/words";
import { type CardShape, PostCard } from "~/features/blog/post-card";
import { listPublicPosts, type PublicPostFilter } from "~/features/blog/public.server";
import { readCompanyTexts } from "~/features/company/texts.server";
import { publicMeta } from "~/features/seo/meta";
import { publicLoader } from "~/http/route.server";
import { msg } from "~/platform/language/phrase";
import { LIMITS } from "~/platform/limits";
import { pageOf } from "~/platform/lists/paging";
import { firstCharacters } from "~/platform/text/words";
import { followMove, publicHeaders } from "../answers.server";
import type { PublicFailure } from "../frame/boundary";
import { Pager } from "./pager";

const PAGE_SIZE = 6;

/** A site that lived under /blog had addresses such as /blog/?p=12 and /blog?format=rss. */
const OLD_QUERIES = ["p", "page_id", "cat", "category", "feed", "format"];

/** A full front page reads as one, two and three across. */
const FRONT_PAGE: CardShape[] = ["lead", "wide", "wide"];

const SPANS = { lead: "md:col-span-6", wide: "md:col-span-3", plain: "md:col-span-2" };

export const headers = publicHeaders;

export const handle: PageHandle & PublicFailure = {
  hydrates: true,
  errorText: msg("Error loading blog posts"),
};

export const loader = publicLoader((visit) => {
  const { app, query } = visit;
  if (OLD_QUERIES.some((name) => query[name])) followMove(visit);
  const filter = { search: query.search && firstCharacters(query.search, LIMITS.lineLength), tag: query.tag };
  return {
    title: readCompanyTexts(app).blog_title,
    filter,
    ...listPublicPosts(app, filter, pageOf(query, PAGE_SIZE)),
  };
});

export const meta: MetaFunction<typeof loader> = ({ data, matches }) => {
  if (!data) return [];
  const t = wordsIn(matches);
  const { search, tag } = data.filter;
  const page = data.pagination.hasPrev ? data.pagination.currentPage : undefined;
  return publicMeta(matches, {
    title: [tag, t("Blog"), page && t("Page {page}", { page })].filter(Boolean).join(" · "),
    description: t("Articles and ideas from {firm}.", { firm: siteOf(matches).name }),
    path: `/blog${listSearch("", { tag, page })}`,
    hidden: Boolean(search || (tag && data.rows.length === 0)),
    thing: { "@type": "Blog", name: siteOf(matches).name },
  });
};

function SearchForm({ search, tag }: PublicPostFilter): ReactNode {
  const t = useWords();
  return (
    <search className="w-full md:max-w-sm">
      <form action="/blog" {...useLiveFilter("/blog")}>
        {tag && <input type="hidden" name="tag" value={tag} />}
        <label htmlFor="search" className="label">
          {t("Search posts")}
        </label>
        <div className="relative">
          <input
            id="search"
            name="search"
            type="search"
            defaultValue={search}
            maxLength={LIMITS.lineLength}
            className="input min-h-12 pr-12"
          />
          <button
            type="submit"
            aria-label={t("Search")}
            className="absolute inset-y-0 right-0 rounded-md px-3.5 text-muted hover:text-brand"
          >
            <Search aria-hidden className="size-5" />
          </button>
        </div>
      </form>
    </search>
  );
}

export default function Blog(): ReactNode {
  const t = useWords();
  const { title, filter, rows, pagination } = useLoaderData<typeof loader>();
  const filtered = Boolean(filter.search || filter.tag);
  const summary = [
    t("{count, plural, one {# post} other {# posts}}", { count: pagination.totalCount }),
    filter.tag && t("tagged “{tag}”", { tag: filter.tag }),
    filter.search && t("matching “{search}”", { search: filter.search }),
  ];
  return (
    <div className="wrap pb-16 md:pb-24">
      <header className="flex flex-wrap items-end justify-between gap-x-12 gap-y-8 border-b border-rule pt-14 pb-10 md:pt-24 md:pb-14">
        <div className="min-w-0">
          <p className="eyebrow mb-6">{t("Blog")}</p>
          <h1 className="title-1">{title}</h1>
        </div>
        {(filtered || rows.length > 0) && <SearchForm {...filter} />}
      </header>
      <div className={filtered ? "flex flex-wrap items-baseline gap-x-5 pt-6 text-base" : ""}>
        <p role="status" className="min-w-0">
          {filtered && summary.filter(Boolean).join(" ")}
        </p>
        {filtered && (
          <a href="/blog" className="link">
            {t("Show all posts")}
          </a>
        )}
      </div>
      {rows.length === 0 && (
        <p className="statement py-16 text-muted">
          {filtered ? t("No blog posts found matching your search.") : t("No blog posts available.")}
        </p>
      )}
      <div className="post-list mt-10 grid grid-cols-1 gap-x-8 gap-y-12 empty:hidden md:mt-14 md:grid-cols-6 md:gap-y-18">
        {rows.map((post, position) => {
          const shape = (!filtered && !pagination.hasPrev && FRONT_PAGE[position]) || "plain";
          return <PostCard key={post.id} post={post} heading="h2" shape={shape} className={SPANS[shape]} />;
        })}
      </div>
      {pagination.totalPages > 1 && <Pager {...pagination} />}
    </div>
  );
}
