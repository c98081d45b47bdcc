import { clearAutosaves } from "~/features/articles/autosaves.server";
import { cleanAhead } from "~/features/articles/cleaning.server";
import { EDITED, type EditedKind, isStored, tableOf } from "~/features/articles/edited.server";
import { keepImages } from "~/features/articles/images.server";
import { hiddenBlocksNotice } from "~/features/blocks/plain.server";
import { restoreRecord } from "~/features/trash/restore.server";
import { idParam, type Visit } from "~/http/context.server";
import { seeOther } from "~/http/flash.server";
import type { Submitted } from "~/http/form.server";
import { type App, transaction } from "~/platform/app.server";
import { saveForm } from "~/platform/database/form-saves.server";
import { findInTrash } from "~/platform/database/trash.server";
import type { Admin } from "~/platform/identity";
import { type Choice, Refusal } from "~/platform/refusal";
import { removedMarkupNotice } from "~/platform/text/removed-markup.server";
import { inTurns } from "~/platform/time/turns.server";
import { editedId } from "./open.server";

type Written = {
  content: string;
  revision?: number;
  slug?: string;
  featuredImage?: string | null;
  image?: string | null;
};

type Editor<Input, Saved> = {
  kind: EditedKind;
  create: (input: Input) => Saved;
  update: (id: number, input: Input) => Saved;
  /** What "Save as New Draft" changes in the input. */
  asDraft?: () => Partial<Input>;
  /** Where to go afterwards, and what to say there. */
  done: (saved: Saved) => [to: string, message: string];
};

/** Says that something was saved. With anything to remark, the notice stays on the page. */
export function announceSave(
  to: string,
  message: string,
  remarks: (string | undefined)[],
): Promise<Response> {
  const remark = remarks.filter(Boolean).join(" ");
  return remark ? seeOther(to, `${message}. ${remark}`, "warning") : seeOther(to, message);
}

const RESTORING: Choice[] = ["restore", "save-as-new"];

/** Stops the save of a record that was deleted while it was open, unless the choice is to restore it. */
function requireRestoring(app: App, kind: EditedKind, id: number, choice?: Choice): void {
  const entry = findInTrash(app, tableOf(kind), id);
  const kept = "Your text is kept below, unsaved.";
  if (!entry) {
    const message = `That ${kind} does not exist. It has been deleted for good. ${kept}`;
    throw new Refusal("not-found", message, { choices: ["save-as-new"] });
  }
  if (choice !== "restore") {
    const message = `${entry.deletedBy} deleted this ${kind} after you opened it, and it is in the trash. ${kept}`;
    throw new Refusal("not-found", message, { choices: RESTORING });
  }
}

/** A refused save takes its restore back, so the way past someone else's version is to restore again. */
function stillTrashed(error: unknown): unknown {
  if (!(error instanceof Refusal) || !error.details.theirs) return error;
  return new Refusal(error.kind, `${error.message} It is still in the trash.`, {
    ...error.details,
    choices: RESTORING,
  });
}

/** The Save of the post, page, case study and campaign editors. */
export async function saveFromEditor<
  Input extends Written,
  Saved extends { id: number; revision: number; content: string },
>(
  { app, admin, params, query, input, form, choice }: Visit & { admin: Admin } & Submitted<Input>,
  { kind, create, update, asDraft, done }: Editor<Input, Saved>,
): Promise<Response> {
  await cleanAhead(app, input.content);
  const { name } = EDITED[kind];
  const id = editedId(params);
  const asNew = choice === "save-as-new";
  const isGone = id !== undefined && !asNew && !isStored(app, kind, id);
  const saving = (values: Input) => ({
    create: () => create(values),
    update: (id: number, revision?: number) => update(id, { ...values, revision }),
  });

  function save(): { saved: Saved; remarks: (string | undefined)[] } {
    if (isGone) requireRestoring(app, kind, id, choice);
    const { notes = [], slugs } = isGone
      ? restoreRecord(app, admin, tableOf(kind), id)
      : { slugs: undefined };
    const values = slugs && input.slug === slugs.from ? { ...input, slug: slugs.to } : input;
    clearAutosaves(app, admin, form.key, idParam(query, "autosave"));
    const lostImages = keepImages(app, admin, `${input.featuredImage} ${input.image} ${input.content}`);
    // The copy has a key of its own, since the form may have saved the original before.
    const saved = asNew
      ? saveForm(
          app,
          { ...form, key: form.key && `copy ${form.key}` },
          name,
          saving({ ...input, ...asDraft?.() }),
        )
      : saveForm(app, form, name, { id, revision: input.revision, ...saving(values) });
    return { saved, remarks: [lostImages, ...notes] };
  }

  try {
    const { saved, remarks } = transaction(app, save);
    return await announceSave(...done(saved), [
      await inTurns(removedMarkupNotice(input.content, saved.content)),
      hiddenBlocksNotice(app, saved.content),
      ...remarks,
    ]);
  } catch (error) {
    throw isGone ? stillTrashed(error) : error;
  }
}
