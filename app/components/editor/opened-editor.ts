import type { AutosaveTarget } from "./autosave";
import type { UnsavedText } from "./unsaved-texts";

/** What an editor is filled with. */
export type OpenedEditor<Values> = {
  /** The address names a record that is not there. */
  gone: boolean;
  values: Values;
  revision?: number;
  autosave: AutosaveTarget;
  unsaved: UnsavedText[];
};

/** Changes when the form has to be drawn anew, as after a save. */
export function editorKey({ autosave, revision }: OpenedEditor<unknown>): string {
  return `${autosave.id} ${revision} ${autosave.openedFrom}`;
}
