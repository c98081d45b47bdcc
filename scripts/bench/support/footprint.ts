import { race, type Target } from "./load";
import { median, memoryOf, spread } from "./measure";
import { type RunningPeer, startPeers } from "./peers";
import { type Finding, figure, type Options } from "./report";
import { type BenchSite, serve } from "./site";

type Figure = { value: number; text: string };

function belowPeers(work: string, own: Figure, theirs: [name: string, figure: Figure][]): Finding {
  const text = `below ${theirs.map(([name, peer]) => `${name} (${peer.text})`).join(" and ")}`;
  const met = theirs.every(([, { value }]) => own.value < value);
  return { work, measured: own.text, target: theirs.length > 0 ? { text, met } : undefined };
}

/** Starts each product in turn, round after round. The first round only brings their files into the disk cache. */
export async function compareStarts(site: BenchSite, options: Options): Promise<Finding> {
  const times: Record<string, number[]> = {};
  for (let round = 0; round <= (options.scale < 1 ? 1 : 3); round++) {
    const server = await serve(site);
    await server.stop();
    for (const { name, firstPageMs } of [{ name: "shingle", ...server }, ...(await startPeers(options))])
      times[name] = round === 0 ? [] : [...(times[name] ?? []), firstPageMs];
  }
  const figureOf = (name: string): Figure => {
    const all = times[name] ?? [];
    return { value: median(all), text: `${figure(median(all))} ms ${spread(all)}` };
  };
  const peers = Object.keys(options.controls);
  return belowPeers(
    "Start to first page",
    figureOf("shingle"),
    peers.map((name) => [name, figureOf(name)]),
  );
}

/** Has each product draw pages once more, and reads its memory straight after each of its rounds. */
export async function compareMemory(
  pid: number,
  ownLoad: Target,
  peers: RunningPeer[],
  scale: number,
): Promise<Finding[]> {
  const resident: number[] = [];
  const ownMemory = (): number => {
    resident.push(memoryOf(pid, "Rss"));
    return memoryOf(pid, "Pss");
  };
  const targets: Record<string, Target> = { shingle: { ...ownLoad, memory: ownMemory } };
  for (const { name, url, memory } of peers)
    targets[name] = { origin: url, paths: ["/", "/post-500/"], expected: "</html>", memory };

  const results = await race(targets, scale);
  const figureOf = (name: string): Figure => {
    const value = results[name]?.memory ?? Number.NaN;
    return { value, text: `${figure(value)} MB` };
  };
  return [
    belowPeers(
      "Memory after that load (PSS)",
      figureOf("shingle"),
      peers.map(({ name }) => [name, figureOf(name)]),
    ),
    { work: "… with shared pages counted whole (RSS)", measured: `${figure(median(resident))} MB` },
  ];
}
