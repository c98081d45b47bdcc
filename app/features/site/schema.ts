import * as z from "zod";
import { choice, line, list, revision } from "~/platform/input/fields";
import { LIMITS } from "~/platform/limits";
import { linkTarget } from "~/platform/text/urls";
import { HOME_SECTIONS } from "./home-sections";

export const MOST_LINKS = 7;

const menuLink = z.object({
  label: line("Label", LIMITS.menuLabelLength).min(1, "Label is required"),
  to: linkTarget("Address").min(1, "Address is required"),
});

export const layoutInput = z
  .object({
    menu: list("The menu", menuLink, MOST_LINKS),
    buttonLabel: line("Button label", LIMITS.menuLabelLength),
    buttonTo: linkTarget("Button address"),
    sections: list("Sections", z.object({ name: choice("Section", HOME_SECTIONS) })).refine(
      (rows) => new Set(rows.map(({ name }) => name)).size === rows.length,
      "A section can be shown only once",
    ),
    revision,
  })
  .refine(({ buttonLabel, buttonTo }) => !buttonLabel || buttonTo, {
    path: ["buttonTo"],
    error: "Say where the button leads, or clear its label",
  });
export type LayoutInput = z.output<typeof layoutInput>;
