import type { Steps } from "../time/turns.server";
import { compareHtml, compareWords, type Passage } from "./changes.server";

export type ChangedField = { label: string; passages: Passage[] };

type Fields = Record<string, unknown>;

/** The one field, in any record, that holds HTML. */
const BODY = "content";

const isBookkeeping = (name: string): boolean => /^(id|revision|position|sample)$/.test(name);

const LABELS: Record<string, string> = {
  publishedAt: "Date",
  imageUrl: "Photo",
  footerGroup: "Footer link",
  image: "Photograph",
  imageAlt: "Alt text",
  imageFocus: "Focal point",
  serviceId: "Service number",
  quoteId: "Quote number",
  unlisted: "Hidden from search engines",
};

function labelOf(name: string): string {
  const words = name.replace(/_|(?=[A-Z])/g, " ").toLowerCase();
  return LABELS[name] ?? words.charAt(0).toUpperCase() + words.slice(1);
}

/** A list has a line for each row, made of the `columns` that are filled. */
function asText(value: unknown, columns: string[]): string {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (Array.isArray(value)) return value.map((row) => asText(row, columns)).join("\n");
  if (typeof value !== "object" || value === null) return String(value ?? "").replaceAll("\r", "");
  const cells = columns.map((column) => asText((value as Fields)[column], []));
  return cells.filter(Boolean).join(" · ");
}

/** A stored row has columns that its form does not, so the first list with rows says which count. */
function columnsOf(...lists: unknown[]): string[] {
  const rows = lists.find((list): list is object[] => Array.isArray(list) && list.length > 0) ?? [];
  return [...new Set(rows.flatMap(Object.keys))].filter((name) => !isBookkeeping(name));
}

/** What `after` changes in the fields that it shares with `before`. */
export function* changedFields(before: Fields, after: Fields): Steps<ChangedField[]> {
  const changed: ChangedField[] = [];
  for (const [name, value] of Object.entries(after)) {
    if (value === undefined || !(name in before) || isBookkeeping(name)) continue;
    const columns = columnsOf(value, before[name]);
    const [old, present] = [asText(before[name], columns), asText(value, columns)];
    if (old === present) continue;
    const passages = name === BODY ? yield* compareHtml(old, present) : [compareWords(old, present)];
    if (passages.some(Array.isArray)) changed.push({ label: labelOf(name), passages });
  }
  return changed;
}
