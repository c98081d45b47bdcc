import type { SubmissionResult } from "@conform-to/react";
import type { Choice } from "~/platform/refusal";
import type { ChangedField } from "~/platform/text/changed-fields.server";

/** How long a script waits for the answer to a form, uploads aside. */
export const ANSWER_TIMEOUT_MS = 10_000;

/** Tells the forms of one page apart. */
export const FORM_ID_FIELD = "formId";

/** Names the view of a page that a form was sent from. */
export const PAGE_VIEW_FIELD = "pageView";

/** Names one filling-in of a form, however often it is sent: see platform/database/form-saves.server.ts. */
export const FORM_KEY_FIELD = "formKey";

/** How many autosaves an editor has sent. */
export const SEQUENCE_FIELD = "sequence";

/** Sent by a button of a stopped save: the choice, and the revision that was shown beside it. */
export const CHOICE_FIELD = "choice";

/** Whether the program fills this field in, and not the person. */
export function isControlField(name: string): boolean {
  return [FORM_ID_FIELD, PAGE_VIEW_FIELD, FORM_KEY_FIELD, SEQUENCE_FIELD, "revision"].includes(name);
}

/** A save that someone else's change has stopped, with the ways on. */
export type StoppedSave = { choices: Choice[]; theirs?: { revision: number; changes: ChangedField[] } };

/** Names a list without rows, which would otherwise send nothing and so count as unchanged. */
export const EMPTY_LIST_FIELD = "emptyList";

/** What an action returns when it does not redirect. */
export type FormReply = {
  formId?: string;
  result: SubmissionResult<string[]>;
  formKey?: string;
  /** The revision that the form was opened at. Only a choice ever sends a later one. */
  revision?: number;
  stopped?: StoppedSave;
};

/** What a reply carries over from the form that it answers. */
export function replyTo(fields: FormData): Omit<FormReply, "result"> {
  return {
    formId: fields.get(FORM_ID_FIELD)?.toString(),
    formKey: fields.get(FORM_KEY_FIELD)?.toString().slice(0, 100),
    revision: Number(fields.get("revision")) || undefined,
  };
}

/** A form that arrived after its session had ended. */
export type UnsentForm = { login: string; fields: [name: string, value: string][] };

/** Such a field is never written back into a page. */
export function isSecretField(name: string): boolean {
  return /password|passphrase|secretAccessKey/i.test(name);
}

export function replyFor(formId: string, actionData: unknown): FormReply | undefined {
  const reply = actionData as Partial<FormReply> | null | undefined;
  return reply?.result && (reply.formId ?? formId) === formId ? (reply as FormReply) : undefined;
}

/** For a place that has room for one message. */
export function firstError(answer: unknown): string | undefined {
  return Object.values((answer as Partial<FormReply> | null | undefined)?.result?.error ?? {})[0]?.[0];
}
