export type Direction = "ltr" | "rtl";

const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}\p{Script=Syriac}\p{Script=Thaana}]/u;

/** So that a long text costs no more than a short one. */
const LETTERS_JUDGED = 2_000;

export function hasRightToLeft(text: string): boolean {
  return RIGHT_TO_LEFT.test(text);
}

/** By most of its words, since `dir="auto"` goes by the first, which may be a name such as "SAP". Nothing if it has none. */
export function directionOf(text: string): Direction | undefined {
  const words = text.slice(0, LETTERS_JUDGED).match(/\p{L}[^\s]*/gu);
  if (!words) return undefined;
  return words.filter(hasRightToLeft).length * 2 >= words.length ? "rtl" : "ltr";
}
