import type { Submission } from "@conform-to/react";
import { parseWithZod } from "@conform-to/zod/v4";
import { data } from "@remix-run/node";
import * as z from "zod";
import {
  CHOICE_FIELD,
  EMPTY_LIST_FIELD,
  type FormReply,
  isSecretField,
  replyTo,
  SEQUENCE_FIELD,
  type StoppedSave,
} from "~/components/form/reply";
import type { SentForm } from "~/platform/database/form-saves.server";
import { phraseOfComplaint } from "~/platform/input/complaints";
import { msg } from "~/platform/language/phrase";
import type { Translator } from "~/platform/language/translator";
import { asRefusal, CHOICES, type Choice, Refusal } from "~/platform/refusal";
import { changedFields } from "~/platform/text/changed-fields.server";
import { inTurns } from "~/platform/time/turns.server";
import { refusalText, wordsFor } from "./audience.server";
import type { FormBody } from "./body.server";
import type { Visit } from "./context.server";
import { refusalInit } from "./status";

export type Submitted<Input> = {
  input: Input;
  uploads: FormBody["uploads"];
  form: SentForm;
  /** The button that was pressed after a save had been stopped. */
  choice?: Choice;
};

export type Refused = ReturnType<typeof data<FormReply>>;

// Conform builds arrays and objects from names, so "a[99999999]" would be a very long list.
const FIELD_NAME = /^[a-z]\w*(?:\[\d{1,3}\])?(?:\.[a-z]\w*)?$/i;
const INTENT_FIELD = "__intent__";

const position = z.int().min(0).max(999).optional();

/** What a list's Add, Move and Remove buttons send when there is no JavaScript to do it in place. */
const listIntent = z.object({
  type: z.enum(["insert", "remove", "reorder"]),
  payload: z.object({ name: z.string().regex(FIELD_NAME), index: position, from: position, to: position }),
});

function emptyLists(fields: FormData): string[] {
  return fields
    .getAll(EMPTY_LIST_FIELD)
    .map(String)
    .filter((name) => FIELD_NAME.test(name));
}

/** Parses a form with Conform. The schema does its own conversions, because JSON reaches it too. */
function parseForm<Schema extends z.ZodType>(
  fields: FormData,
  schema: Schema,
  t: Translator,
): Submission<z.input<Schema>, string[], z.output<Schema>> {
  const usable = new FormData();
  for (const [name, value] of fields)
    if (FIELD_NAME.test(name) || name === INTENT_FIELD) usable.append(name, value);
  // Conform asks for the schema once it has made sense of the names. What is thrown later is no fault of the form.
  let isRead = false;
  try {
    if (usable.has(INTENT_FIELD)) listIntent.parse(JSON.parse(String(usable.get(INTENT_FIELD))));
    else for (const name of emptyLists(fields)) usable.set(name, "");
    return parseWithZod(usable, {
      schema() {
        isRead = true;
        return schema;
      },
      disableAutoCoercion: true,
      formatError: (issues: z.core.$ZodIssue[]) => issues.map(({ message }) => t(phraseOfComplaint(message))),
    });
  } catch (error) {
    if (isRead) throw error;
    throw new Refusal("invalid", msg("The form could not be read. Please reload the page and try again."));
  }
}

/** A choice acts on the revision that was shown beside its button, so a still later save stops it again. */
function takeChoice(fields: FormData): Choice | undefined {
  const [choice, revision] = String(fields.get(CHOICE_FIELD)).split(" ");
  if (revision) fields.set("revision", revision);
  return CHOICES.find((known) => known === choice);
}

async function stoppedSave(
  { details: { choices, theirs } }: Refusal,
  mine: object,
): Promise<StoppedSave | undefined> {
  if (!choices) return undefined;
  const shown = Object.entries(mine).filter(([name]) => !isSecretField(name));
  return {
    choices,
    theirs: theirs && {
      revision: theirs.revision,
      changes: await inTurns(changedFields({ ...theirs.values }, Object.fromEntries(shown))),
    },
  };
}

/** Validates a form and acts on it. A refusal, from either, returns the form as typed with its messages. */
export async function answerForm<Schema extends z.ZodType, Result>(
  visit: Visit,
  body: FormBody,
  schema: Schema,
  act: (submitted: Submitted<z.output<Schema>>) => Result | Promise<Result>,
): Promise<Result | Refused> {
  const t = wordsFor(visit);
  const reply = replyTo(body.fields);
  const choice = takeChoice(body.fields);
  const submission = parseForm(body.fields, schema, t);
  const hideFields = [...body.fields.keys()].filter((name) => FIELD_NAME.test(name) && isSecretField(name));
  const form = { key: reply.formKey, sequence: Number(body.fields.get(SEQUENCE_FIELD)) || 0 };
  try {
    if (body.refusal) throw body.refusal;
    if (submission.status === "success")
      return await act({ input: submission.value, uploads: body.uploads, form, choice });
    // Without a status, the form asked to add, move or remove a row of one of its lists.
    return data(
      { ...reply, result: submission.reply({ hideFields }) },
      submission.status === "error" ? 400 : 200,
    );
  } catch (error) {
    const refusal = asRefusal(error);
    if (!refusal) throw error;
    if (refusal.kind === "unavailable") visit.app.log.error({ error }, "could not store a form");
    const { field = "", advice } = refusal.details;
    const said = refusalText(t, refusal);
    const message = advice ? `${said.replace(/(?<=\w)$/, ".")} ${t(advice)}` : said;
    const result = submission.reply({ hideFields, fieldErrors: { [field]: [message] } });
    const stopped =
      submission.status === "success" ? await stoppedSave(refusal, Object(submission.value)) : undefined;
    return data({ ...reply, result, stopped }, refusalInit(refusal));
  }
}
