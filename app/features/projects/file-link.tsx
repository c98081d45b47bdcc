import { FileDown } from "lucide-react";
import type { ReactNode } from "react";
import { Moment } from "~/components/dates";
import { useWords } from "~/components/words";
import { sizePhrase } from "~/platform/text/file-size";
import type { ProjectFile } from "./files.server";

/** `project` is the address of the project's page, under which its files lie. */
type Place = { project: string };

/** A `brief` one leaves out who added it and when, for a place that says so itself. */
export function FileLink({
  project,
  file,
  brief,
}: Place & { file: ProjectFile; brief?: boolean }): ReactNode {
  const t = useWords();
  const { id, name, nth, namesakes, bytes, author, createdAt } = file;
  const place = { nth, total: namesakes };
  const which =
    namesakes > 1 &&
    (nth === namesakes ? t("{nth} of {total}, newest", place) : t("{nth} of {total}", place));
  return (
    <div className="flex min-w-0 items-start gap-3">
      <FileDown aria-hidden strokeWidth={1.5} className="mt-0.5 size-5 shrink-0 text-brand" />
      <div className="min-w-0 text-sm">
        <a href={`${project}/files/${id}`} className="link inline-block min-h-6 font-medium wrap-anywhere">
          {name}
          {which && <span className="font-normal">{` (${which})`}</span>}
        </a>
        <p className="text-muted">
          {t(sizePhrase(bytes))}
          {!brief && (
            <>
              {author && ` · ${author}`} · <Moment value={createdAt} format={which ? "withTime" : "short"} />
            </>
          )}
        </p>
      </div>
    </div>
  );
}

/** The files that came with a message, a request or an answer. */
export function Attachments({ project, files }: Place & { files: ProjectFile[] }): ReactNode {
  if (files.length === 0) return null;
  return (
    <ul className="mt-3 grid grid-cols-1 gap-2">
      {files.toReversed().map((file) => (
        <li key={file.id}>
          <FileLink project={project} file={file} brief />
        </li>
      ))}
    </ul>
  );
}
