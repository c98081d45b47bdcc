import { Link } from "@remix-run/react";
import type { ReactNode } from "react";
import { Moment } from "~/components/dates";
import { LinkedText } from "~/components/linked-text";
import { useSite } from "~/components/site";
import { useWords } from "~/components/words";
import type { Paged } from "~/platform/lists/paging";
import { Attachments } from "./file-link";
import type { ProjectFile } from "./files.server";
import type { ProjectUpdate } from "./updates.server";

type Props = {
  /** The address of the project's page. */
  page: string;
  updates: Paged<ProjectUpdate>;
  files: ProjectFile[];
  /** Stands at the end of an entry's first line. */
  aside?: (update: ProjectUpdate) => ReactNode;
};

export function Conversation({ page, updates, files, aside }: Props): ReactNode {
  const t = useWords();
  const firm = useSite().name;
  const { currentPage, totalPages, hasPrev, hasNext } = updates.pagination;
  const turn = (to: number, label: string): ReactNode => (
    <Link to={`${page}?page=${to}#conversation`} className="action">
      {label}
    </Link>
  );
  return (
    <div id="conversation" className="scroll-mt-6">
      <ol className="grid grid-cols-1 gap-5 empty:hidden">
        {updates.rows.map((update) => (
          <li
            key={update.id}
            className={update.fromClient ? "rounded-md bg-wash px-4 py-3" : "border-l-2 border-brand pl-3.5"}
          >
            <div className="flex items-center justify-between gap-4 text-sm">
              <p className="min-w-0 text-muted">
                <span className="font-medium text-ink">{update.author || firm}</span> ·{" "}
                <Moment value={update.createdAt} format="withTime" />
              </p>
              {aside?.(update)}
            </div>
            <LinkedText text={update.body} className="mt-1 leading-[1.7]" />
            <Attachments project={page} files={files.filter(({ updateId }) => updateId === update.id)} />
          </li>
        ))}
      </ol>
      {totalPages > 1 && (
        <nav aria-label={t("Conversation")} className="mt-5 flex flex-wrap items-center gap-5 text-sm">
          {hasPrev && turn(currentPage - 1, t("Newer"))}
          <span className="text-muted">
            {t("Page {page} of {pages}", { page: currentPage, pages: totalPages })}
          </span>
          {hasNext && turn(currentPage + 1, t("Earlier"))}
        </nav>
      )}
    </div>
  );
}
