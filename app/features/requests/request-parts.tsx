import type { ReactNode } from "react";
import { Badge } from "~/components/badge";
import { Day, Moment } from "~/components/dates";
import { LinkedText } from "~/components/linked-text";
import { Sentence, useWords } from "~/components/words";
import { Attachments } from "~/features/projects/file-link";
import type { ProjectFile } from "~/features/projects/files.server";
import { phrase } from "~/platform/language/phrase";
import type { ProjectRequest } from "./queries.server";
import { STATUSES } from "./words";

type Props = { request: ProjectRequest; today: string };

export function RequestBadge({ request: { status, dueDate }, today }: Props): ReactNode {
  const t = useWords();
  if (status === "open" && dueDate && dueDate < today) return <Badge color="red">{t("Overdue")}</Badge>;
  return <Badge color={STATUSES[status].color}>{t(STATUSES[status].label)}</Badge>;
}

/** Who answered and when, or else when it is due or was asked. */
export function RequestTime({
  request: { status, author, answeredAt, dueDate, createdAt },
}: Pick<Props, "request">): ReactNode {
  if (answeredAt)
    return (
      <>
        {author} · <Moment value={answeredAt} format="withTime" />
      </>
    );
  return status === "open" && dueDate ? (
    <Sentence of={phrase("Due {date}", { date: <Day value={dueDate} /> })} />
  ) : (
    <Sentence of={phrase("Asked {date}", { date: <Moment value={createdAt} /> })} />
  );
}

/** `page` is the address of the project's page, and `files` are the project's. */
type RecordProps = Props & { page: string; files: ProjectFile[] };

/** One version of a request: what was asked, about which exact file, and what came of it. */
export function RequestRecord({ request, today, page, files }: RecordProps): ReactNode {
  const t = useWords();
  const { id, details, fileName, fileHash, answer, answeredAt } = request;
  const filesFrom = (fromClient: boolean): ProjectFile[] =>
    files.filter((file) => file.requestId === id && file.fromClient === fromClient);
  return (
    <div className="min-w-0">
      <LinkedText text={details} className="leading-[1.7]" />
      <Attachments project={page} files={filesFrom(false)} />
      {fileName && filesFrom(false).length === 0 && (
        <p className="mt-3 text-sm text-muted">{t("{file} has been deleted.", { file: fileName })}</p>
      )}
      <div className={`mt-4 ${answeredAt ? "rounded-md bg-wash px-4 py-3" : ""}`}>
        <p className="flex flex-wrap items-center gap-x-3 gap-y-1 text-sm text-muted">
          <RequestBadge request={request} today={today} />
          <span>
            <RequestTime request={request} />
          </span>
        </p>
        <LinkedText text={answer} className="mt-2 leading-[1.7]" />
        <Attachments project={page} files={filesFrom(true)} />
        {answeredAt && fileHash && (
          <p className="mt-2 text-xs wrap-anywhere text-muted">
            {t("SHA-256 of {file}: {hash}", { file: fileName, hash: fileHash })}
          </p>
        )}
      </div>
    </div>
  );
}

export function EarlierVersions({
  versions,
  ...record
}: Omit<RecordProps, "request"> & { versions: ProjectRequest[] }): ReactNode {
  const t = useWords();
  return versions.map((version) => (
    <section key={version.id} className="mt-6 border-rule not-first-of-type:border-t not-first-of-type:pt-5">
      <h3 className="mb-2 font-medium">{t("Version {version}", { version: version.version })}</h3>
      <RequestRecord request={version} {...record} />
    </section>
  ));
}
