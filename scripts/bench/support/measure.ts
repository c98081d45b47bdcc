import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

export function median(values: number[]): number {
  return values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** Half the range, as a percentage of the median. */
export function spread(values: number[]): string {
  return `±${Math.round((50 * (Math.max(...values) - Math.min(...values))) / median(values))}%`;
}

export async function millisecondsFor(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** In MB, from Linux's /proc. Pss divides shared pages among the processes that share them. */
export function memoryOf(pid: number, kind: "Rss" | "Pss" | "Anonymous" = "Rss"): number {
  try {
    return (
      Number(
        new RegExp(`^${kind}: +(\\d+)`, "m").exec(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8"))?.[1] ??
          0,
      ) / 1024
    );
  } catch {
    // The process has just ended.
    return 0;
  }
}

/** Takes a sample every so often for as long as `work` runs. */
export async function sampleDuring(
  work: Promise<unknown>,
  everyMs: number,
  take: () => number | Promise<number>,
): Promise<number[]> {
  let running = true;
  const samples: number[] = [];
  const sampling = async (): Promise<void> => {
    while (running) {
      samples.push(await take());
      await sleep(everyMs);
    }
  };
  await Promise.all([
    sampling(),
    work.finally(() => {
      running = false;
    }),
  ]);
  return samples;
}

function childrenOf(pid: number): number[] {
  try {
    return readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean).map(Number);
  } catch (error) {
    if (memoryOf(pid) > 0) throw error;
    return [];
  }
}

/** A process that it has started runs the same code, so only its data is added. */
function memoryWithChildren(pid: number): number {
  return childrenOf(pid).reduce((sum, child) => sum + memoryOf(child, "Anonymous"), memoryOf(pid));
}

/** The most that a process and its children held while `work` ran, in MB. */
export async function peakMemoryDuring(pid: number, work: Promise<unknown>): Promise<number> {
  return Math.max(...(await sampleDuring(work, 50, () => memoryWithChildren(pid))));
}

/** Fetches a page, and fails unless it is the real one. */
export async function fetchPage(url: string, expected: string, init?: RequestInit): Promise<string> {
  const response = await fetch(url, { redirect: "manual", ...init });
  const body = await response.text();
  if (response.status !== 200 || !body.includes(expected))
    throw new Error(`${url} answered ${response.status} without "${expected}"`);
  return body;
}

/** The longest that a visitor waited for a page not in the cache while `work` ran, in milliseconds. */
export async function slowestPageDuring(siteUrl: string, work: Promise<unknown>): Promise<number> {
  let visit = 0;
  const timeOne = (): Promise<number> =>
    millisecondsFor(() => fetchPage(`${siteUrl}/contact?visit=${Date.now()}-${visit++}`, "</form>"));
  return Math.max(...(await sampleDuring(work, 100, timeOne)));
}
