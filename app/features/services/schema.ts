import * as z from "zod";
import { line, list, requiredLine, revision, slug, text } from "~/platform/fields";

const described = z.object({ title: requiredLine("Title"), description: text("Description").optional() });
export type ServiceItem = z.output<typeof described>;

const phrase = (label: string): z.ZodType<{ title: string }> => z.object({ title: requiredLine(label) });

export const serviceInput = z.object({
  title: requiredLine("Title"),
  slug,
  icon: line("Icon").optional(),
  shortDescription: text("Short description", 500).optional(),
  overview: text("Overview").optional(),
  approaches: list("Approaches", described).optional(),
  benefits: list("Benefits", phrase("Benefit")).optional(),
  methodologies: list("Methodology", described).optional(),
  deliverables: list("Deliverables", phrase("Deliverable")).optional(),
  caseStudies: list("Success stories", described).optional(),
  industries: list("Industries", phrase("Industry")).optional(),
  revision,
});
export type ServiceInput = z.output<typeof serviceInput>;
