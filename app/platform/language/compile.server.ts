import { type MessageFormatElement, parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { remembered } from "../remembered";
import { englishOf } from "./phrase";
import { type Compiled, createTranslator } from "./translator";

/** Reads ICU's placeholders and plurals. Tags are plain text, and so is an apostrophe, with which ICU would start a quotation. */
export function compile(text: string): Compiled {
  return text.includes("{") ? parse(text.replaceAll("'", "''"), { ignoreTag: true }) : text;
}

/** The same for all sites, and no larger than the program's own messages. */
export const compileStandard: (text: string) => Compiled = remembered(compile);

/** For the admin, the API and commands. It knows nothing of the owner's wording. */
export const english = createTranslator("en", (id, hasValues) =>
  hasValues ? compileStandard(englishOf(id)) : undefined,
);

function elementsIn(message: Compiled): MessageFormatElement[] {
  if (typeof message === "string") return [{ type: TYPE.literal, value: message }];
  return message.flatMap((element) => [
    element,
    ...("options" in element ? Object.values(element.options).flatMap(({ value }) => elementsIn(value)) : []),
  ]);
}

/** Each placeholder's name, and whether it is used as a number. */
export function placeholdersIn(text: string): Map<string, boolean> {
  const found = new Map<string, boolean>();
  for (const element of elementsIn(compile(text)))
    if (element.type !== TYPE.literal && element.type !== TYPE.pound)
      found.set(element.value, found.get(element.value) || element.type !== TYPE.argument);
  return found;
}

function isSound(text: string): boolean {
  try {
    return elementsIn(compile(text)).every((element) => {
      if (element.type === TYPE.literal) return !element.value.includes("}");
      if (element.type === TYPE.number) return !element.style;
      if (element.type === TYPE.plural) return element.pluralType === "cardinal";
      return element.type === TYPE.argument || element.type === TYPE.pound;
    });
  } catch {
    return false;
  }
}

/** Why `text` cannot stand for the message, if it cannot. It may leave placeholders out. */
export function placeholderProblem(id: string, text: string): string | undefined {
  const known = placeholdersIn(englishOf(id));
  const offered =
    known.size > 0
      ? `This text can use ${new Intl.ListFormat("en").format([...known.keys()].map((name) => `{${name}}`))}`
      : "This text has no placeholders";
  if (!isSound(text)) return `A placeholder is broken: check its { and }. ${offered}`;
  for (const [name, asNumber] of placeholdersIn(text)) {
    if (!known.has(name)) return `There is no placeholder {${name}}. ${offered}`;
    if (asNumber && !known.get(name)) return `{${name}} is not a number, so write it just like that`;
  }
  return undefined;
}
