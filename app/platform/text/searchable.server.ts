import type { Steps } from "../time/turns.server";
import { plainLetters } from "./slugs";

const UNSPACED_SCRIPTS =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Script=Thai}\p{Script=Lao}\p{Script=Khmer}\p{Script=Myanmar}ー]/gu;

/** The words of stored text and of queries alike. Changing this means indexing every post again. */
export function searchable(text: string): string {
  const spelledOut = plainLetters(text)
    // Without their symbols, C++, C# and C would be one word.
    .replace(/\+\+(?<=[a-z]..)/g, "plusplus")
    .replace(/#(?<=\b[a-z].)/g, "sharp")
    // FTS5 splits only at spaces. With each character a word, any run of them is a phrase.
    .replace(UNSPACED_SCRIPTS, " $& ");
  return spelledOut.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu)?.join(" ") ?? "";
}

export function* searchableInSteps(text: string): Steps<string> {
  const pieces: string[] = [];
  // Each ends between words, or between sentences where a script has no spaces.
  for (const [piece] of text.matchAll(/.{1,16384}[^ 。]*/gs)) {
    pieces.push(searchable(piece));
    yield;
  }
  return pieces.filter(Boolean).join(" ");
}
