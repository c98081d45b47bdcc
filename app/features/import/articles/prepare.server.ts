import { LIMITS } from "~/platform/limits";
import { Refusal } from "~/platform/refusal";
import { htmlToPlainText } from "~/platform/text/html.server";
import { numbered, slugPath } from "~/platform/text/slugs";
import type { Remark } from "../receipt";
import { convertBody } from "./convert";
import { huskReason, isOnlyFrame } from "./husk";
import type { Links } from "./links";
import { type Body, detached, type Entry, type Lose } from "./old-site";
import type { Plan, Planned } from "./plan.server";
import { requireConvertible, requireStorable } from "./size";
import { type Text, titleOf } from "./store.server";

/** A line of the receipt, which waits for its article's address in the admin. */
export type Note = { list: "attention" | "changed"; reason: string; item: string };

export type Ready = { planned: Planned; text: Text; published: boolean; notes: Note[] };

type Converted = { text: Text; losses: string[]; missing: string[]; husk?: string };

/** The page shows its title anyway. */
function withoutTitle(html: string, title: string): string {
  const [heading = ""] = /^<h[12]\b[^>]*>.*?<\/h[12]>\s*/s.exec(html) ?? [];
  return htmlToPlainText(heading).toLowerCase() === title.toLowerCase() ? html.slice(heading.length) : html;
}

/** The converted text, or the reason why there is none. */
function convert(entry: Entry, readBody: (lose: Lose) => Body, links: Links): Converted | string {
  const losses = new Set<string>();
  let lostText = "";
  const lose: Lose = (what, html = "") => {
    losses.add(what);
    lostText += html && ` ${html}`;
  };
  try {
    const { missing = [], ...body } = readBody(lose);
    requireConvertible(body.html);
    const content = withoutTitle(convertBody(body, links, lose), entry.title);
    requireStorable(content);
    return {
      text: { content, featuredImage: links.image(entry.featuredImage ?? "") || null },
      losses: [...losses],
      missing,
      husk:
        huskReason(content, lostText, losses.size + missing.length > 0) ??
        (entry.kind === "page" && isOnlyFrame(content, missing.length) ? "kept only a few words" : undefined),
    };
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    if (error instanceof SyntaxError) return "Its text is damaged in the file";
    if (error instanceof RangeError) return "Its markup is nested too deeply";
    throw error;
  }
}

/** Why it arrives as a draft, if it does. */
function draftReason({ kind, hiddenAs, scheduled, publishedAt }: Entry, now: Date): string | undefined {
  if (hiddenAs) return `it was ${hiddenAs}`;
  if (scheduled && !publishedAt) return "it was scheduled, but its date cannot be read";
  return kind === "page" && publishedAt && publishedAt > now ? "a page cannot be scheduled" : undefined;
}

/** A draft must not take a published starter off the site. */
function besideStarter(planned: Planned, plan: Plan): Planned {
  const slug = numbered(planned.slug, (free) => !plan.claim(`/${free}`));
  return { ...planned, slug, path: slugPath("", slug), replacesStarter: false, isRenamed: true };
}

const HUSK_PAGE = "Kept as a draft, because too little of the page came over";
const HUSK_POST = "Too little of the post came over";
const MISSING_PARTS = "Parts are missing that the old site filled in from elsewhere";
const OLD_HOME = "This was the home page. Shingle has its own, whose texts are under Company";
const URGENCY = [HUSK_PAGE, HUSK_POST, MISSING_PARTS, OLD_HOME];

export const byUrgency = (one: Remark, other: Remark): number =>
  URGENCY.indexOf(one.reason) - URGENCY.indexOf(other.reason);

const MOST_NAMES = 12;

function named(missing: string[]): string {
  const names = missing.slice(0, MOST_NAMES).map((name) => `[${name.slice(0, 60)}]`);
  return names.join(" ") + (missing.length > MOST_NAMES ? ` and ${missing.length - MOST_NAMES} more` : "");
}

/** All that is to be stored and said of one post or page, or the reason why it is skipped. */
export function prepare(
  given: Planned,
  plan: Plan,
  readBody: (lose: Lose) => Body,
  now: Date,
): Ready | string {
  const { entry } = given;
  const converted = convert(entry, readBody, plan.linksIn(entry));
  if (typeof converted === "string") return converted;
  const { text, losses, missing, husk } = converted;
  const asDraft = draftReason(entry, now);
  const published = !asDraft && !(husk && entry.kind === "page");
  const planned = given.replacesStarter && !published ? besideStarter(given, plan) : given;

  const title = titleOf(entry);
  const notes: Note[] = [];
  const note = (list: Note["list"], reason: string, detail?: string): void =>
    void notes.push(detached({ list, reason, item: detail ? `${title}: ${detail}` : title }));
  if (husk && !asDraft)
    note(
      "attention",
      entry.kind === "page" ? HUSK_PAGE : HUSK_POST,
      `${husk}${missing.length > 0 ? `, without ${named(missing)}` : ""}`,
    );
  else if (missing.length > 0) note(published ? "attention" : "changed", MISSING_PARTS, named(missing));
  if (planned.wasHome && published) note("attention", OLD_HOME, planned.path);

  if (asDraft) note("changed", `Kept as a draft, because ${asDraft}`);
  else if (entry.scheduled && published && Number(entry.publishedAt) <= now.getTime())
    note("changed", "Published, because the time that it was scheduled for has passed");
  if (planned.replacesStarter)
    note("changed", "Takes the place of a starter page that you had not edited", planned.path);
  if (planned.isRenamed) note("changed", "Given another address, because its own is taken", planned.path);
  else if (entry.kind === "page" && entry.slug.includes("/") && !planned.slug.includes("/"))
    note(
      "changed",
      "Given another address, because a page cannot lie below one of Shingle's own",
      planned.path,
    );
  if (planned.losesPermalink)
    note("changed", "Its old address is in use on this site, and does not lead to it", entry.oldUrls[0]);
  if (entry.title.length > LIMITS.lineLength)
    note("changed", `Title shortened to ${LIMITS.lineLength} characters`);
  for (const what of losses) note("changed", `Left out: ${what}`);
  return { planned, text, published, notes };
}
