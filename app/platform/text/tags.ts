import * as z from "zod";
import { LIMITS } from "../limits";
import { firstCharacters, oneLine } from "./words";

export const MOST_TAGS = 100;

/** A list, a list written as JSON, or text with commas. */
function readTags(sent: unknown): unknown {
  if (typeof sent !== "string") return sent;
  try {
    const parsed: unknown = JSON.parse(sent);
    if (Array.isArray(parsed)) return parsed;
  } catch {}
  return sent.split(",");
}

/** Zod checks every entry before the length. This leaves room for those that differ only in their spaces. */
const cutShort = (sent: unknown): unknown =>
  Array.isArray(sent) ? [...new Set(sent)].slice(0, 10 * MOST_TAGS) : sent;

/** A field for the tags of `owner`, such as "A post". */
export function tagList(owner: string): z.ZodType<string[]> {
  return z.preprocess(
    (sent) => cutShort(readTags(sent)),
    z
      .array(z.string(), "Tags must be a list of texts")
      .overwrite((list) => [...new Set(list.map(oneLine).filter(Boolean))])
      .max(MOST_TAGS, `${owner} may have at most ${MOST_TAGS} tags`)
      .refine(
        (list) => list.every((tag) => tag.length <= LIMITS.lineLength),
        `A tag must be at most ${LIMITS.lineLength} characters`,
      ),
  );
}

/** Tags that can be typed again: none has a comma, which separates them, and none differs from another only in case. */
export function tidyTags(written: string[]): string[] {
  const tags = new Map<string, string>();
  for (const one of written) {
    const tag = firstCharacters(oneLine(one.replace(/[\s,]+/g, " ")), LIMITS.lineLength).trim();
    if (tag && !tags.has(tag.toLowerCase())) tags.set(tag.toLowerCase(), tag);
  }
  return [...tags.values()];
}
