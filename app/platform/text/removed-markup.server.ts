import { Parser } from "htmlparser2";
import type { Steps } from "../time/turns.server";
import { DROPPED_TAGS, isHtml, RENAMED_TAGS } from "./html.server";
import { parseInSteps } from "./html-parts.server";
import { count, firstCharacters } from "./words";

/** What a writer would call a tag or an attribute. Any other goes by its name. */
const NOUNS: [pattern: RegExp, noun: string][] = [
  [/^<(iframe|frame)>$/, "embedded frame"],
  [/^<(video|audio|object|embed)>$/, "embedded player"],
  [/^(<script>|on\w+)$/, "script"],
  [/^(<style>|style)$/, "style"],
  [/^<(form|input|button|select|textarea)>$/, "form element"],
  [/^<svg>$/, "SVG drawing"],
  [/^<img>$/, "image without a web address"],
  [/^<!-->$/, "comment"],
  [/^href$/, "unsafe link"],
];

const MOST_NAMED = 6;

function nounOf(mark: string): string {
  const known = NOUNS.find(([pattern]) => pattern.test(mark))?.[1];
  return (
    known ??
    (mark.startsWith("<") ? `${firstCharacters(mark, 30)} tag` : `“${firstCharacters(mark, 30)}” attribute`)
  );
}

type Tally = Map<string, number>;

/** How often each tag occurs, as `<a>`, and each attribute, as `<a> href`. What is inside a dropped tag goes with it. */
function* tallyOf(html: string): Steps<Tally> {
  const tally: Tally = new Map();
  let droppedDepth = 0;
  const add = (mark: string): void => {
    if (droppedDepth === 0) tally.set(mark, (tally.get(mark) ?? 0) + 1);
  };
  const parser = new Parser({
    onopentag(name, attributes) {
      const tag = `<${Object.hasOwn(RENAMED_TAGS, name) ? RENAMED_TAGS[name] : name}>`;
      add(tag);
      if (DROPPED_TAGS.includes(name)) droppedDepth++;
      for (const [attribute, value] of Object.entries(attributes)) if (value) add(`${tag} ${attribute}`);
    },
    onclosetag(name) {
      if (DROPPED_TAGS.includes(name)) droppedDepth--;
    },
    oncomment: () => add("<!-->"),
  });
  yield* parseInSteps(parser, html);
  return tally;
}

/** Says what the sanitiser took out of `written` to make `stored`, if it took anything. */
export function* removedMarkupNotice(written: string, stored: string): Steps<string | undefined> {
  if (!isHtml(written) || written.replaceAll("\r", "").trim() === stored) return undefined;
  const [before, after] = [yield* tallyOf(written), yield* tallyOf(stored)];
  const lostOf = (mark: string): number => Math.max(0, (before.get(mark) ?? 0) - (after.get(mark) ?? 0));

  const lost: Tally = new Map();
  for (const mark of before.keys()) {
    const [tag = "", attribute] = mark.split(" ");
    // A tag that is removed takes its attributes along, which needs no saying.
    const times = lostOf(mark) - (attribute ? lostOf(tag) : 0);
    if (times <= 0) continue;
    const noun = nounOf(attribute ?? tag);
    lost.set(noun, (lost.get(noun) ?? 0) + times);
  }
  if (lost.size === 0) return undefined;

  // What a reader would have seen comes first.
  const rank = (noun: string): number =>
    NOUNS.findIndex(([, known]) => known === noun) + 1 || NOUNS.length + 1;
  const named = [...lost]
    .sort(([one], [other]) => rank(one) - rank(other))
    .map(([noun, times]) => count(times, noun, noun.replace(/(?= without)|$/, "s")));
  const more = named.length > MOST_NAMED ? ", and more" : "";
  return `Removed, because the site does not allow it: ${named.slice(0, MOST_NAMED).join(", ")}${more}.`;
}
