import * as z from "zod";
import { photoFields } from "~/features/media/schema";
import { line, list, requiredLine, revision, rowId, slug, text } from "~/platform/input/fields";

const described = z.object({
  id: rowId,
  title: requiredLine("Title"),
  description: text("Description").optional(),
});
export type ServiceItem = z.output<typeof described>;

const shortEntry = (label: string): z.ZodType<Omit<ServiceItem, "description">> =>
  z.object({ id: rowId, title: requiredLine(label) });

export const serviceInput = z.object({
  title: requiredLine("Title"),
  slug,
  icon: line("Icon").optional(),
  shortDescription: text("Short description", 500).optional(),
  overview: text("Overview").optional(),
  ...photoFields,
  approaches: list("Approaches", described).optional(),
  benefits: list("Benefits", shortEntry("Benefit")).optional(),
  methodologies: list("Methodology", described).optional(),
  deliverables: list("Deliverables", shortEntry("Deliverable")).optional(),
  industries: list("Industries", shortEntry("Industry")).optional(),
  revision,
});
export type ServiceInput = z.output<typeof serviceInput>;
