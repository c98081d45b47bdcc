import { readFileSync } from "node:fs";
import { fetchPage, millisecondsFor, peakMemoryDuring, sampleDuring } from "./measure";
import type { Server } from "./site";

let inquiriesSent = 0;

/** Each comes from an address of its own, to stay under the limit for one visitor. */
export async function sendInquiry(siteUrl: string): Promise<void> {
  const number = ++inquiriesSent;
  const response = await fetch(`${siteUrl}/contact`, {
    method: "POST",
    redirect: "manual",
    headers: { Origin: siteUrl, "X-Forwarded-For": `10.0.${number >> 8}.${number & 255}` },
    body: new URLSearchParams({
      firstName: "Vera",
      lastName: "Visitor",
      email: "vera@example.test",
      message: `Inquiry number ${number}`,
    }),
  });
  await response.arrayBuffer();
  if (response.status !== 303) throw new Error(`An inquiry was answered with ${response.status}`);
}

/** The processor time that a server's main thread has had, in milliseconds. Other programs on the machine do not add to it. */
export function mainThreadMs({ pid }: Server): number {
  return Number(readFileSync(`/proc/${pid}/schedstat`, "utf8").split(" ")[0]) / 1e6;
}

/** `stall` is the most that the main thread worked while a visitor waited for one page. `wait` is by the clock, and includes inquiries. */
export type Toll = { stall: number; wait: number; memory: number };

/** What a visitor, who reads and sends inquiries all the while, goes through during `work`. */
export async function tollOf(server: Server, work: Promise<unknown>): Promise<Toll> {
  const waits: number[] = [];
  async function read(): Promise<number> {
    const before = mainThreadMs(server);
    waits.push(await millisecondsFor(() => fetchPage(`${server.url}/contact`, "</form>")));
    return mainThreadMs(server) - before;
  }
  const [stalls, inquiries, memory] = await Promise.all([
    sampleDuring(work, 2, read),
    sampleDuring(work, 250, () => millisecondsFor(() => sendInquiry(server.url))),
    peakMemoryDuring(server.pid, work),
  ]);
  return { stall: Math.max(...stalls), wait: Math.max(...waits, ...inquiries), memory };
}
