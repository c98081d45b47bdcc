// Finds the messages in the code, and brings app/locales in line with them: `npm run messages`.
// With the code of a new language, as in `npm run messages it`, it also starts that catalogue.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { GettextExtractor, JsExtractors } from "gettext-extractor";
import PO from "pofile";

const FOLDER = "app/locales";

/** @type {(items: Partial<InstanceType<typeof PO.Item>>[], headers?: PO["headers"], comments?: string[]) => string} */
function catalogue(items, headers = {}, comments = []) {
  return Object.assign(new PO(), {
    comments,
    headers: { "Content-Type": "text/plain; charset=UTF-8", ...headers },
    items: items.map((item) => Object.assign(new PO.Item(), item)),
  }).toString();
}

/**
 * The template: each message with its files, but no lines, so that it changes only when they do.
 * @type {() => string}
 */
export function extractMessages() {
  const extractor = new GettextExtractor();
  extractor
    .createJsParser([
      JsExtractors.callExpression(["t", "phrase"], { arguments: { text: 0 } }),
      JsExtractors.callExpression("msg", { arguments: { text: 0, context: 1 } }),
    ])
    .parseFilesGlob("app/**/*.{ts,tsx}", { ignore: "**/*.test.ts" });
  return catalogue(
    extractor.getMessages().map(({ text, context, references }) => ({
      msgid: text ?? "",
      msgctxt: context || undefined,
      references: [...new Set(references.map((place) => place.replace(/:\d+$/, "")))].sort(),
    })),
  );
}

/** @type {(template: string, language: string) => void} */
function updateTranslation(template, language) {
  const file = `${FOLDER}/${language}.po`;
  const earlier = existsSync(file) ? PO.parse(readFileSync(file, "utf8")) : new PO();
  const items = PO.parse(template).items.map(
    ({ msgid, msgctxt }) =>
      earlier.items.find((item) => item.msgid === msgid && item.msgctxt === msgctxt) ?? { msgid, msgctxt },
  );
  writeFileSync(file, catalogue(items, { Language: language }, earlier.comments));
  const missing = items.filter((item) => !("msgstr" in item && item.msgstr[0])).length;
  console.log(`${file}: ${missing} of ${items.length} messages to translate`);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const added = process.argv.slice(2);
  const names = new Intl.DisplayNames("en", { type: "language", fallback: "none" });
  const unknown = added.find((code) => !(/^[a-z]{2,3}$/.test(code) && names.of(code)));
  if (unknown) {
    console.error(
      `${unknown} is not a language's code, such as it or pt. The country is chosen in Settings.`,
    );
    process.exit(1);
  }
  const template = extractMessages();
  writeFileSync(`${FOLDER}/messages.pot`, template);
  const present = readdirSync(FOLDER).flatMap((name) => /^(\w+)\.po$/.exec(name)?.[1] ?? []);
  for (const language of new Set([...present, ...added])) updateTranslation(template, language);
}
