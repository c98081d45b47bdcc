import { type ReactNode, useEffect, useRef, useState } from "react";
import { type Field, TextAreaField } from "~/components/form/fields";
import { ServerForm, SubmitButton } from "~/components/form/form";
import { UnsavedWarning } from "~/components/form/unsaved-warning";
import { FilesField, UploadProgress, useUploadForm } from "~/components/form/upload";
import { useWords } from "~/components/words";
import type { ProjectUpdate } from "./updates.server";

export const CONVERSATION_FORM = "update";

type Values = { body?: string; notify?: boolean; money?: boolean; attachment?: File };

type Props = {
  /** The address of the project's page. */
  page: string;
  updates: ProjectUpdate[];
  words: Record<"label" | "submit" | "busyLabel", string>;
  defaultValue?: Omit<Values, "attachment">;
  /** As `UnsavedWarning` takes them. */
  warning?: { dialogs: RegExp; question: string };
  /** Further controls, before the button. */
  children?: (fields: Record<"notify" | "money", Field>) => ReactNode;
};

/** Counts the times that the typed text has turned up in the list. An answer proves less: the next action may cut it off. */
function usePostedCount(updates: ProjectUpdate[]): number {
  const [posted, setPosted] = useState(0);
  const newest = useRef(updates[0]?.id ?? 0);
  useEffect(() => {
    const typed = String(
      new FormData(document.forms.namedItem(CONVERSATION_FORM) ?? undefined).get("body"),
    ).trim();
    const added = updates.filter(({ id }) => id > newest.current);
    newest.current = added[0]?.id ?? newest.current;
    if (typed && added.some(({ body }) => body === typed)) setPosted((times) => times + 1);
  }, [updates]);
  return posted;
}

function Fields({ page, words, defaultValue, warning, children }: Omit<Props, "updates">): ReactNode {
  const t = useWords();
  const { form, fields, percent, uploads } = useUploadForm<Values>({
    id: CONVERSATION_FORM,
    url: `${page}/upload`,
    defaultValue,
  });
  return (
    <ServerForm
      key={uploads}
      form={form}
      encType="multipart/form-data"
      preventScrollReset
      className="mb-6 grid grid-cols-1 gap-3"
    >
      <UnsavedWarning {...warning} />
      <input type="hidden" name="intent" value="update" />
      <TextAreaField field={fields.body} label={words.label} rows={3} />
      <FilesField field={fields.attachment} label={t("Attachments")} />
      <UploadProgress percent={percent} />
      <div className="flex flex-wrap items-center justify-between gap-3">
        {children?.(fields)}
        <SubmitButton busyLabel={words.busyLabel}>{words.submit}</SubmitButton>
      </div>
    </ServerForm>
  );
}

export function ConversationForm({ updates, ...props }: Props): ReactNode {
  return <Fields key={usePostedCount(updates)} {...props} />;
}
