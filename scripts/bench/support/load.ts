import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { errorCode } from "~/platform/refusal";
import { median, spread } from "./measure";
import { figure } from "./report";

export type Target = {
  origin: string;
  /** Requested in turn. "{n}" becomes a number that no earlier request has had. */
  paths: string[];
  /** Text that every answer must hold. */
  expected: string;
  /** By default the load accepts gzip, as every browser does and every peer can give. */
  uncompressed?: boolean;
  /** A server that answers in microseconds needs more connections to be kept busy. */
  fromCache?: boolean;
  /** Read as soon as each round ends, because an idle process gives memory back. */
  memory?: () => number;
};

type Round = { perSecond: number; cpuMs: number; memory: number };

/** The medians of the rounds. */
export type Throughput = Round & { text: string };

const SCRIPT = "scripts/bench/support/load.lua";
const BROWSER = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0";
const MILLISECONDS_A_TICK = 10;

/** Processor time of the whole machine, less that of the load generators that this process has run. */
function serverTicks(): number {
  const [user = 0, nice = 0, system = 0, , , irq = 0, softIrq = 0] = readFileSync("/proc/stat", "utf8")
    .split(/\s+/, 8)
    .slice(1)
    .map(Number);
  const own = readFileSync("/proc/self/stat", "utf8").split(") ")[1]?.split(" ").slice(11, 15) ?? [];
  return user + nice + system + irq + softIrq - own.reduce((sum, ticks) => sum + Number(ticks), 0);
}

async function oneRound(target: Target, seconds: number): Promise<Round> {
  if (!/^(127(\.\d+){3}|localhost|\[::1])$/.test(new URL(target.origin).hostname))
    throw new Error(`${target.origin} is not on loopback`);
  const before = serverTicks();
  const encoding = `Accept-Encoding: ${target.uncompressed ? "identity" : "gzip"}`;
  const options = [
    "-t1",
    `-c${target.fromCache ? 64 : 8}`,
    `-d${seconds}s`,
    "--timeout",
    "10s",
    "-H",
    encoding,
    // A visit is counted only for a browser.
    "-H",
    `User-Agent: ${BROWSER}`,
    "-s",
    SCRIPT,
  ];
  const args = [...options, target.origin + target.paths[0], "--", target.expected, ...target.paths];
  const { stdout } = await promisify(execFile)("wrk", args).catch((error: unknown) => {
    throw errorCode(error) === "ENOENT"
      ? new Error("This benchmark needs wrk, which Debian packages under that name")
      : error;
  });
  const ticks = serverTicks() - before;
  const memory = target.memory?.() ?? Number.NaN;

  const [requests = 0, microseconds = 0, wrong = 0] =
    /RESULT (.*)/.exec(stdout)?.[1]?.split(" ").map(Number) ?? [];
  if (wrong > 0)
    throw new Error(`${target.origin}${target.paths[0]}: ${wrong} of ${requests} answers were not the page`);
  // Lets the server finish what the end of the round left in flight, so the next is not charged for it.
  await (await fetch(target.origin + target.paths[0])).arrayBuffer();
  return {
    perSecond: requests / (microseconds / 1e6),
    cpuMs: (ticks * MILLISECONDS_A_TICK) / requests,
    memory,
  };
}

/** Keeps a target busy without measuring it, since V8 and PHP both take thousands of requests to reach their pace. */
export async function warmUp(target: Target, scale: number): Promise<void> {
  await oneRound(target, Math.ceil(15 * scale));
}

/** Loads each target in turn, round after round, so that a slow minute is shared by all. The first round only warms up. */
export async function race<Name extends string>(
  targets: Partial<Record<Name, Target>>,
  scale: number,
): Promise<Partial<Record<Name, Throughput>>> {
  const entrants = (Object.entries(targets) as [Name, Target | undefined][]).flatMap(([name, target]) =>
    target ? [{ name, target, rounds: [] as Round[] }] : [],
  );
  const [rounds, seconds] = scale < 1 ? [1, 1] : [3, 2];
  for (let round = 0; round <= rounds; round++) {
    for (const entrant of entrants) entrant.rounds.push(await oneRound(entrant.target, seconds));
  }
  const results: Partial<Record<Name, Throughput>> = {};
  for (const { name, rounds: all } of entrants) {
    const measured = (what: keyof Round): number[] => all.slice(1).map((round) => round[what]);
    // A server that has just started may sit out the warm-up, but no round that counts.
    if (!measured("perSecond").every((rate) => rate > 0))
      throw new Error(`${name} gave no answer in a round`);
    const [perSecond, cpuMs] = [median(measured("perSecond")), median(measured("cpuMs"))];
    results[name] = {
      perSecond,
      cpuMs,
      memory: median(measured("memory")),
      text: `${figure(perSecond)}/s ${spread(measured("perSecond"))}, ${figure(cpuMs)} ms CPU`,
    };
  }
  return results;
}
