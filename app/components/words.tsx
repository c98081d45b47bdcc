import { createContext, createElement, Fragment, type ReactNode, useContext } from "react";
import type { Phrase } from "~/platform/language/phrase";
import { createTranslator, type Translator } from "~/platform/language/translator";
import type { PageWords } from "~/platform/language/words.server";

const NO_WORDS: PageWords = { tag: "en", messages: {} };

/** A lost connection takes the root's data with it, and the page that says so still needs its words. */
let lastInBrowser = NO_WORDS;

/** From the root route's data. */
function translatorOf(root: unknown): Translator {
  const { tag, messages } = (root as { words?: PageWords } | undefined)?.words ?? lastInBrowser;
  if (!import.meta.env.SSR) lastInBrowser = { tag, messages };
  return createTranslator(tag, (id) => (Object.hasOwn(messages, id) ? messages[id] : undefined));
}

/** For a route's `meta`. */
export function wordsIn(matches: { data: unknown }[]): Translator {
  return translatorOf(matches[0]?.data);
}

/** For code that runs in the browser outside any component. */
export function wordsInBrowser(): Translator {
  return translatorOf(undefined);
}

/** English, for messages without placeholders. */
export const AS_WRITTEN = createTranslator("en", () => undefined);

export const WordsContext = createContext(AS_WRITTEN);

/** English in the admin, and the site's language everywhere else. */
export function useWords(): Translator {
  return useContext(WordsContext);
}

/** A message that has elements, such as a link, among its values. */
export function Sentence({ of }: { of: Phrase }): ReactNode {
  return createElement(Fragment, null, ...useWords().parts(of));
}
