import { english } from "../language/compile.server";
import type { Phrase, Sayable } from "../language/phrase";

/** No larger than the schemas, since a complaint holds labels and limits but nothing that was typed. */
const phrases = new Map<string, Phrase>();

/** A message for Zod, which keeps only text. A form finds the phrase again to say it in another language. */
export function complaint(said: Sayable): string {
  if (typeof said === "string") return said;
  const text = english(said);
  phrases.set(text, said);
  return text;
}

export function phraseOfComplaint(text: string): Sayable {
  return phrases.get(text) ?? text;
}
