import * as z from "zod";
import { choice, flag, line, revision, text } from "~/platform/input/fields";
import { AREA_NAMES } from "./areas";

export const wordingFilter = z.object({
  search: line("Search").optional(),
  area: choice("Area", AREA_NAMES).optional(),
  own: flag("Changed").optional(),
});
export type WordingFilter = z.output<typeof wordingFilter>;

/** A blank text goes back to the standard one, and so does the button for that. */
export const wordingInput = z.object({
  text: text("Your wording", 1000),
  intent: z.literal("standard").optional(),
  revision,
});
export type WordingInput = z.output<typeof wordingInput>;
