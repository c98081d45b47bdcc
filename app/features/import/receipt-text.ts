import { count } from "~/platform/text/words";
import {
  countItems,
  createdThings,
  encodingSentence,
  KIND_NAMES,
  type Receipt,
  type Remark,
} from "./receipt";

const NAMED_IN_BRIEF = 3;

const inFull = (heading: string, { reason, items, links = [] }: Remark): string =>
  [`${heading}: ${reason}`, ...items.map((item, at) => (links[at] ? `${item} (${links[at]})` : item))].join(
    "\n  ",
  );

function inBrief(heading: string, { reason, items }: Remark): string {
  const more = items.length - NAMED_IN_BRIEF;
  return `${heading}: ${reason}: ${items.slice(0, NAMED_IN_BRIEF).join("; ")}${more > 0 ? `; and ${more.toLocaleString("en-US")} more` : ""}`;
}

function menuSentence({ menu, dryRun }: Receipt): string {
  if (!menu) return "";
  const labels = menu.links.map(({ label }) => label).join(", ");
  if (!menu.isUsed)
    return `The old site's menu is ${labels}. To make it this site's, import with --use-menu.`;
  return `The menu ${dryRun ? "would be" : "is now"} ${labels}.`;
}

function summaryOf({ dryRun, created, changed, skipped }: Receipt): string {
  const things = createdThings(created).map(({ amount, noun }) => count(amount, noun));
  const others = `${count(countItems(changed), "change")}, ${countItems(skipped).toLocaleString("en-US")} skipped`;
  return dryRun
    ? `Would create ${things.join(", ") || "nothing"}; ${others}. Nothing was written.`
    : `Created ${things.join(", ") || "nothing"}; ${others}.`;
}

/**
 * The receipt for a terminal or a text file. What needs attention comes first, and the summary last, where a long list
 * leaves it in view. A `brief` one has a line for each other reason.
 */
export function receiptText(receipt: Receipt, { brief = false } = {}): string {
  const { file, kind, attention, changed, skipped, warnings } = receipt;
  const section = (heading: string, remarks: Remark[]): string =>
    remarks.map((one) => (brief ? inBrief : inFull)(heading, one)).join(brief ? "\n" : "\n\n");
  const isCut = brief && [...changed, ...skipped].some(({ items }) => items.length > NAMED_IN_BRIEF);
  return [
    `${KIND_NAMES[kind]}: ${file}\n${encodingSentence(receipt)}`,
    ...attention.map((one) => inFull("Needs attention", one)),
    ...warnings.map((warning) => `Warning: ${warning}`),
    menuSentence(receipt),
    section("Changed", changed),
    section("Skipped", skipped),
    isCut && "With --json the receipt names every item.",
    summaryOf(receipt),
  ]
    .filter(Boolean)
    .join("\n\n");
}
