import {
  fetchPage,
  median,
  memoryOf,
  millisecondsFor,
  peakMemoryDuring,
  slowestPageDuring,
} from "./support/measure";
import { addPeople } from "./support/people";
import { addPosts } from "./support/posts";
import { atMost, type Benchmark, type Finding, figure, tightest } from "./support/report";
import { createSite, type Server, serve } from "./support/site";

export const SCREENS = {
  Dashboard: "/admin",
  Inquiries: "/admin/contact",
  Subscribers: "/admin/newsletter",
  Posts: "/admin/blog",
  Clients: "/admin/clients",
  Projects: "/admin/projects",
};

export type Filled = Server & { init: RequestInit };

async function filledSite(people: number): Promise<Filled> {
  const site = await createSite();
  addPeople(site.app, people);
  addPosts(site.app, people / 10);
  return { ...(await serve(site)), init: { headers: { Cookie: site.cookie } } };
}

async function compare(name: string, path: string, small: Filled, large: Filled): Promise<Finding> {
  const timeOn = (site: Filled): Promise<number> =>
    millisecondsFor(() => fetchPage(site.url + path, "Logout", site.init));
  const pairs: [number, number][] = [];
  for (let round = 0; round < 80; round++) pairs.push([await timeOn(small), await timeOn(large)]);
  const warm = pairs.slice(20);
  const [atTenth, atFull] = [median(warm.map(([time]) => time)), median(warm.map(([, time]) => time))];
  return {
    work: name,
    measured: `${figure(atFull)} ms, ${figure(atFull / atTenth)}× the time at a tenth`,
    target: atMost(atFull / atTenth, 2, "×"),
  };
}

/** The screen whose time grows most with its table. */
export async function compareScreens(
  screens: Record<string, string>,
  small: Filled,
  large: Filled,
): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const [name, path] of Object.entries(screens)) findings.push(await compare(name, path, small, large));
  return tightest(Object.keys(screens).join(", "), findings);
}

async function exportRows(site: Filled, path: string, rows: number): Promise<Finding> {
  const before = memoryOf(site.pid);
  const download = async (): Promise<void> => {
    let lines = 0;
    for await (const chunk of (await fetch(`${site.url}${path}/export`, site.init)).body ?? []) {
      for (const byte of chunk) if (byte === 10) lines++;
    }
    if (lines !== rows + 1) throw new Error(`The export of ${path} has ${lines} lines`);
  };
  const timed = millisecondsFor(download);
  const [ms, peak, slowest] = await Promise.all([
    timed,
    peakMemoryDuring(site.pid, timed),
    slowestPageDuring(site.url, timed),
  ]);
  return {
    work: path,
    measured: `${figure(ms / 1000)} s, adds ${figure(Math.max(0, peak - before))} MB, slowest other page ${figure(slowest)} ms`,
    target: atMost(peak - before, 50, " MB"),
  };
}

export const lists: Benchmark = async ({ scale }) => {
  const people = 100_000 * scale;
  const [small, large] = [await filledSite(people / 10), await filledSite(people)];
  const screens = await compareScreens(SCREENS, small, large);
  const exports = [
    await exportRows(large, SCREENS.Inquiries, people),
    await exportRows(large, SCREENS.Subscribers, people),
  ];
  return [...screens, ...tightest(`CSV export of ${figure(people)} rows`, exports)];
};
