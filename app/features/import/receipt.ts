import type { SiteLink } from "~/platform/settings.server";

export type FileKind = "wordpress" | "ghost" | "subscribers" | "leads";

export const KIND_NAMES: Record<FileKind, string> = {
  wordpress: "WordPress export",
  ghost: "Ghost export",
  subscribers: "Subscriber list",
  leads: "List of leads",
};

/** One reason, and every row or title that it applies to. `links` has, at an item's position, the address of its editor. */
export type Remark = { reason: string; items: string[]; links?: (string | null)[] };

const NOTHING_CREATED = {
  posts: 0,
  pages: 0,
  redirects: 0,
  images: 0,
  activeSubscribers: 0,
  inactiveSubscribers: 0,
};

export type Created = typeof NOTHING_CREATED & { leads?: number; documents?: number };

export type Receipt = {
  file: string;
  kind: FileKind;
  /** When true, nothing was written, and the rest says what an import would do. */
  dryRun: boolean;
  /** What the owner should look at before the old site goes. */
  attention: Remark[];
  created: Created;
  /** What differs from the file, or from what was stored before. */
  changed: Remark[];
  skipped: Remark[];
  warnings: string[];
  /** The old site's main menu with its new addresses, and whether it has been made this site's. */
  menu?: { links: SiteLink[]; isUsed: boolean };
  /** For a list that does not tell who agreed: whether the owner has said that they all did. */
  consent?: "doubted" | "vouched";
  /** What the file's bytes were read as. */
  encoding?: string;
  /** Some of its words that are not plain ASCII, as they were read. */
  excerpt?: string;
};

export type Progress = { step: string; done: number; total: number };

export function emptyReceipt(file: string, kind: FileKind, dryRun: boolean): Receipt {
  return {
    file,
    kind,
    dryRun,
    attention: [],
    created: { ...NOTHING_CREATED, ...(kind === "leads" && { leads: 0 }) },
    changed: [],
    skipped: [],
    warnings: [],
  };
}

/** Past this many, a file's own words have stopped being a summary, and looking one up has stopped being quick. */
const MOST_REASONS = 200;

export function remark(remarks: Remark[], given: string, item: string, link?: string): void {
  const isKnown = remarks.some(({ reason }) => reason === given);
  const [reason, entry] =
    isKnown || remarks.length < MOST_REASONS ? [given, item] : ["Other reasons", `${item}: ${given}`];
  const found = remarks.find((other) => other.reason === reason) ?? { reason, items: [] };
  if (found.items.push(entry) === 1) remarks.push(found);
  if (!link) return;
  found.links ??= [];
  found.links[found.items.length - 1] = link;
}

export function countItems(remarks: Remark[]): number {
  return remarks.reduce((sum, { items }) => sum + items.length, 0);
}

const NOUNS: Record<keyof Created, string> = {
  posts: "post",
  pages: "page",
  redirects: "redirect",
  images: "image",
  documents: "PDF",
  activeSubscribers: "active subscriber",
  inactiveSubscribers: "inactive subscriber",
  leads: "lead",
};

export function createdThings(created: Created): { amount: number; noun: string }[] {
  return Object.entries(NOUNS)
    .map(([key, noun]) => ({ amount: created[key as keyof Created] ?? 0, noun }))
    .filter(({ amount }) => amount > 0);
}

export function encodingSentence({ encoding, excerpt }: Pick<Receipt, "encoding" | "excerpt">): string {
  if (!encoding) return "";
  return excerpt ? `Read as ${encoding}, which gives “${excerpt}”.` : `Read as ${encoding}.`;
}

const ITEMS_ON_A_PAGE = 50;

export type AbridgedRemark = Remark & { total: number };

export type AbridgedReceipt = Omit<Receipt, "attention" | "changed" | "skipped"> &
  Record<"attention" | "changed" | "skipped", AbridgedRemark[]>;

/** A list that is imported twice skips every row, and a page cannot show 100,000. */
export function abridged(receipt: Receipt): AbridgedReceipt {
  const cut = (remarks: Remark[]): AbridgedRemark[] =>
    remarks.map(({ reason, items, links }) => ({
      reason,
      links: links?.slice(0, ITEMS_ON_A_PAGE),
      items: items.slice(0, ITEMS_ON_A_PAGE),
      total: items.length,
    }));
  return {
    ...receipt,
    attention: cut(receipt.attention),
    changed: cut(receipt.changed),
    skipped: cut(receipt.skipped),
  };
}
