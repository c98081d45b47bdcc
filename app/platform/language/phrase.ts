import type { ReactNode } from "react";

// Whatever outsiders read is written in English, as the first argument of `t`, `msg` or `phrase`.
// scripts/messages.js finds it there, so that argument has to be a literal.

/** What fills a message's placeholders. A phrase among them is translated too. */
export type Values = Record<string, ReactNode | Phrase>;

/** A message with its values, for code that does not know who will read it. */
export type Phrase = { id: string; values?: Values };

export type Sayable = string | Phrase;

/** Stands between a context and its message, as in gettext. */
const CONTEXT_END = "\u0004";

/** Marks a text that is translated later. A `context` parts two meanings of one English text. */
export function msg(english: string, context?: string): string {
  return context ? context + CONTEXT_END + english : english;
}

export function phrase(english: string, values: Values): Phrase {
  return { id: english, values };
}

export function englishOf(id: string): string {
  return id.slice(id.indexOf(CONTEXT_END) + 1);
}
