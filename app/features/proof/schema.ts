import * as z from "zod";
import { libraryImage } from "~/features/media/schema";
import {
  clearable,
  flag,
  id,
  line,
  optionalEmail,
  requiredLine,
  revision,
  text,
} from "~/platform/input/fields";
import { msg } from "~/platform/language/phrase";

/** The page sets its own quotation marks. */
export const quoteText = text(msg("Quote"), 600).overwrite((quote) =>
  quote.replace(/^["“„«]([^"“”„«»]*)["”“»]$/, "$1").trim(),
);

export const proofInput = z
  .object({
    client: requiredLine("Client"),
    logoUrl: libraryImage("Logo").optional(),
    amongLogos: flag("Show among the logos").optional(),
    quote: quoteText.optional(),
    person: line("Person").optional(),
    role: line("Role").optional(),
    email: optionalEmail.optional(),
    serviceId: clearable(id("Service")).optional(),
    revision,
  })
  .refine(({ quote, amongLogos }) => quote || amongLogos !== false, {
    path: ["quote"],
    error: "Enter a quote, or show this client among the logos",
  });
export type ProofInput = z.output<typeof proofInput>;
