import { randomUUID } from "node:crypto";
import type { Steps } from "~/platform/time/turns.server";

// React and Remix escape a text in one go and a tag at a time, which for a long article holds up
// the site for a second and takes 200 MB. So those two jobs are done here, in steps.

const STEP_LENGTH = 32_768;

function* replacedInSteps(text: string, character: string, replacement: string): Steps<string> {
  const pieces: string[] = [];
  for (let start = 0; start < text.length; start += STEP_LENGTH) {
    // `replaceAll` would keep two objects for each match, until the whole is read.
    pieces.push(
      text
        .slice(start, start + STEP_LENGTH)
        .split(character)
        .join(replacement),
    );
    yield;
  }
  return pieces.join("");
}

/** The script that hands the loaders' data to the browser. */
export function* dataScript(data: string, nonce: string): Steps<string> {
  const literal = yield* replacedInSteps(JSON.stringify(data), "<", "\\u003c");
  const stream = "window.__remixContext.streamController";
  return `<script nonce="${nonce}">${stream}.enqueue(${literal});${stream}.close()</script>`;
}

/** The texts of a page's editors, by the stand-ins that it is drawn with. */
export type TextsAside = Map<string, string>;

export function setAside(aside: TextsAside, text: string): string {
  const standIn = randomUUID();
  aside.set(standIn, text);
  return standIn;
}

export function* withTextsBack(page: string, aside: TextsAside): Steps<string> {
  let whole = page;
  for (const [standIn, text] of aside) {
    const escaped = yield* replacedInSteps(yield* replacedInSteps(text, "&", "&amp;"), "<", "&lt;");
    // Browsers drop a line break that comes first in a textarea.
    whole = whole.replace(standIn, () => escaped.replace(/^[\r\n]/, "\n$&"));
  }
  return whole;
}
