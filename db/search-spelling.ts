import { plainLetters } from "./slug-spelling";

/** A name as it is typed into a search box: without accents, and with a straight apostrophe. */
export function searchSpelling(text: string): string {
  return plainLetters(text).replace(/[‘’ʼ]/g, "'");
}
