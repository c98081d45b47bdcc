import { english } from "~/platform/language/compile.server";
import type { Translator } from "~/platform/language/translator";
import { type Audience, wordsOf } from "~/platform/language/words.server";
import { GONE, type Refusal } from "~/platform/refusal";
import type { Visit } from "./context.server";

/** Where an admin looks at what outsiders get. */
const SHOWN_TO_ADMIN = /\/preview(\/|$)|^\/admin\/proposals\//i;

const pathOf = ({ request }: Visit): string => new URL(request.url).pathname;

const isAdmin = (path: string): boolean => /^\/admin(\/|$)/i.test(path);

/** Whose words a page is drawn in. */
export function audienceOf(visit: Visit): Audience {
  const path = pathOf(visit);
  if (isAdmin(path)) return SHOWN_TO_ADMIN.test(path) ? "client" : "admin";
  return /^\/client(\/|$)/i.test(path) ? "client" : "public";
}

/** For the answer to a request. */
export function wordsFor(visit: Visit): Translator {
  return isAdmin(pathOf(visit)) ? english : wordsOf(visit.app);
}

/** `notFound` names any kind of record, in English alone. */
export function refusalText(t: Translator, { kind, said, message }: Refusal): string {
  const isUntranslated = kind === "not-found" && !t.tag.startsWith("en") && t(said) === message;
  return t(isUntranslated ? GONE : said);
}
