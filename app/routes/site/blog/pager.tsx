import type { ReactNode } from "react";
import { useListUrl } from "~/components/list/search";
import { ArrowLink, BackLink } from "~/components/public/parts";
import { useWords } from "~/components/words";
import type { Pagination } from "~/platform/lists/paging";
import { pageNumbers } from "./page-numbers";

export function Pager({ currentPage, totalPages, hasPrev, hasNext }: Pagination): ReactNode {
  const t = useWords();
  const listUrl = useListUrl();
  const urlOf = (page: number): string => listUrl("/blog", { page: page > 1 ? page : undefined });
  return (
    <nav
      aria-label={t("Pagination")}
      className="mt-16 grid grid-cols-2 items-center gap-y-4 border-t border-rule pt-6 sm:grid-cols-[1fr_auto_1fr]"
    >
      <div>{hasPrev && <BackLink to={urlOf(currentPage - 1)}>{t("Previous")}</BackLink>}</div>
      <ol className="flex flex-wrap items-center justify-center gap-1 text-[0.9375rem] tabular-nums max-sm:order-last max-sm:col-span-2">
        {pageNumbers(currentPage, totalPages).map(({ page, gap }) => (
          <li key={page} aria-hidden={gap || undefined}>
            {gap ? (
              "…"
            ) : (
              <a
                href={urlOf(page)}
                aria-label={t("Page {page}", { page })}
                aria-current={page === currentPage ? "page" : undefined}
                className="grid h-9 min-w-9 place-items-center rounded-full px-2 hover:bg-wash aria-[current]:bg-brand aria-[current]:text-on-brand"
              >
                {page}
              </a>
            )}
          </li>
        ))}
      </ol>
      <div className="text-right">
        {hasNext && <ArrowLink to={urlOf(currentPage + 1)}>{t("Next")}</ArrowLink>}
      </div>
    </nav>
  );
}
