import { readFileSync, writeFileSync } from "node:fs";

export type Finding = {
  work: string;
  measured: string;
  /** Left out for a figure that is only reported. `margin` is 1 at the limit, and more on its good side. */
  target?: { text: string; met: boolean; margin?: number };
};

export type Options = {
  /** 1, or 0.1 for a quick run that only shows that the benchmark works. */
  scale: number;
  /** Addresses of other products that hold the same posts, by name. */
  peers: Record<string, string>;
  /** Scripts that take `up` and `down`, by name, for a peer's start-up time and memory. */
  controls: Record<string, string>;
};

export type Benchmark = (options: Options) => Promise<Finding[]>;

export function figure(value: number): string {
  return value.toLocaleString("en-US", { maximumSignificantDigits: 3 });
}

export function atMost(value: number, limit: number, unit = ""): Finding["target"] {
  return { text: `at most ${figure(limit)}${unit}`, met: value <= limit, margin: limit / value };
}

export function atLeast(value: number, limit: number, unit = ""): Finding["target"] {
  return { text: `at least ${figure(limit)}${unit}`, met: value >= limit, margin: value / limit };
}

/** One row for several of a kind: a missed one, or else the one that is nearest to its limit. */
export function tightest(work: string, findings: Finding[]): Finding[] {
  const marginOf = ({ target }: Finding): number =>
    target?.met ? Math.abs(target.margin ?? 1) : -1 / Math.abs(target?.margin ?? 1);
  const [one] = findings.toSorted((some, other) => marginOf(some) - marginOf(other));
  return one ? [{ ...one, work, measured: `${one.work}: ${one.measured}` }] : [];
}

export function toMarkdown(findings: Finding[]): string {
  const rows = findings.map(({ work, measured, target }) => [
    work,
    measured,
    target ? `${target.text}${target.met ? "" : " (**missed**)"}` : "",
  ]);
  return [["Work", "Measured", "Target"], ["---", "---", "---"], ...rows]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}

const DOCUMENT = "docs/performance.md";

/** Replaces what stands between `<!-- name -->` and `<!-- end -->` in the document. */
export function publish(name: string, text: string): void {
  const place = new RegExp(`(?<=<!-- ${name} -->\n).*?(?=<!-- end -->)`, "s");
  const document = readFileSync(DOCUMENT, "utf8");
  if (!place.test(document)) throw new Error(`${DOCUMENT} has no place for ${name}`);
  writeFileSync(
    DOCUMENT,
    document.replace(place, () => `\n${text}\n\n`),
  );
}
