import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { memoryOf, millisecondsFor } from "./measure";
import type { Options } from "./report";
import { afterBenchmark, waitForPage } from "./site";

export type RunningPeer = { name: string; url: string; firstPageMs: number; memory(): number };

/** Runs a control script in a session of its own, which everything that it starts stays in. */
async function control(script: string, order: "up" | "down"): Promise<number> {
  const child = spawn(script, [order], { detached: true, stdio: ["ignore", "ignore", "inherit"] });
  const [code] = await once(child, "exit");
  if (code !== 0) throw new Error(`${script} ${order} failed`);
  return child.pid ?? 0;
}

function sessionOf(pid: string): number | undefined {
  try {
    return Number(readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1]?.split(" ")[3]);
  } catch {
    return undefined;
  }
}

async function startPeer(name: string, script: string, url: string): Promise<RunningPeer> {
  afterBenchmark(() => control(script, "down"));
  await control(script, "down");

  const starting = control(script, "up");
  const firstPageMs = await millisecondsFor(() => waitForPage(url));
  const session = await starting;
  const members = (): string[] =>
    readdirSync("/proc").filter((pid) => /^\d+$/.test(pid) && sessionOf(pid) === session);
  const memory = (): number => members().reduce((sum, pid) => sum + memoryOf(Number(pid), "Pss"), 0);
  return { name, url, firstPageMs, memory };
}

/** Starts anew, one after the other, each peer that has a control script. */
export async function startPeers({ controls, peers }: Options): Promise<RunningPeer[]> {
  const running: RunningPeer[] = [];
  for (const [name, script] of Object.entries(controls)) {
    const url = peers[name];
    if (!url) throw new Error(`--control ${name} needs --peer ${name} as well`);
    running.push(await startPeer(name, script, url));
  }
  return running;
}
