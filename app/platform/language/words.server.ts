import { eq, sql } from "drizzle-orm";
import { wordings } from "~db/schema";
import type { App } from "../app.server";
import { prepared } from "../database/prepared.server";
import { remembered } from "../remembered";
import { readSettings, type Settings } from "../settings.server";
import { allMessages, translationOf } from "./catalogues.server";
import { compile, compileStandard } from "./compile.server";
import { englishOf } from "./phrase";
import { type Compiled, createTranslator, type Translator } from "./translator";

type Tongue = Pick<Settings, "language" | "locale">;

const wordingsIn = prepared((db) =>
  db
    .select()
    .from(wordings)
    .where(eq(wordings.language, sql.placeholder("language"))),
);

export function ownWordings(app: App, language: string): Map<string, string> {
  return new Map(
    wordingsIn(app)
      .all({ language })
      .map(({ message, text }) => [message, text]),
  );
}

export function standardText(language: string, id: string): string {
  return translationOf(language, id) ?? englishOf(id);
}

/** With its region, if the locale is one of that language. */
function tagOf({ language, locale }: Tongue): string {
  return locale.startsWith(`${language}-`) ? locale : language;
}

/** How the site speaks to outsiders: in its language, with the owner's wording. */
export function wordsOf(app: App, tongue: Tongue = readSettings(app)): Translator {
  const own = ownWordings(app, tongue.language);
  return createTranslator(tagOf(tongue), (id, hasValues) => {
    const text = own.get(id);
    if (!hasValues) return text ?? standardText(tongue.language, id);
    return text ? compile(text) : compileStandard(standardText(tongue.language, id));
  });
}

/** The messages that a page's components may ask for, but for those that read as they are written. */
export type PageWords = { tag: string; messages: Record<string, Compiled> };

export type Audience = "public" | "client" | "admin";

const SERVER_ONLY = /\.server\.tsx?$|schema\.ts$|^app\/platform\/(input\/|refusal)|starters\.ts$/;
const BEHIND_SIGN_IN =
  /^app\/(routes\/(auth|portal|download)|features\/(accounts|portal|projects|requests)|components\/(private-error|form\/u))/;

type StandardWords = { ids: Set<string>; messages: PageWords["messages"] };

function standardWords(language: string, isPublic: boolean): StandardWords {
  const isDrawn = (file: string): boolean =>
    !SERVER_ONLY.test(file) && !(isPublic && BEHIND_SIGN_IN.test(file));
  const ids = [...allMessages()].flatMap(([id, { sources }]) => (sources.some(isDrawn) ? id : []));
  const compiled = ids.map((id) => [id, compileStandard(standardText(language, id))] as const);
  return {
    ids: new Set(ids),
    messages: Object.fromEntries(compiled.filter(([id, message]) => message !== englishOf(id))),
  };
}

const publicWords = remembered((language: string) => standardWords(language, true));
const privateWords = remembered((language: string) => standardWords(language, false));

export function pageWords(app: App, audience: Audience): PageWords {
  if (audience === "admin") return { tag: "en", messages: privateWords("en").messages };
  const tongue = readSettings(app);
  const { ids, messages } = (audience === "public" ? publicWords : privateWords)(tongue.language);
  const own = [...ownWordings(app, tongue.language)].filter(([id]) => ids.has(id));
  return {
    tag: tagOf(tongue),
    messages: { ...messages, ...Object.fromEntries(own.map(([id, text]) => [id, compile(text)])) },
  };
}
