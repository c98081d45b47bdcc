// V8 compiles a function when it is first called, and caches only what it has compiled. So the build
// starts the program once and asks it for a few pages: every later start finds that code ready.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

const PAGES = ["/", "/blog", "/contact"];

/** @param {import("node:stream").Readable} output */
async function addressIn(output) {
  for await (const line of createInterface(output)) {
    const address = /listening on (\S+)/.exec(line)?.[1];
    if (address) return address;
  }
  throw new Error("The built program did not start");
}

/** @type {() => Promise<void>} */
export async function writeCodeCache() {
  await writeFile("build/program.cache", "");
  const data = await mkdtemp(join(tmpdir(), "shingle-build-"));
  // None of the owner's settings reach it, so it has no mail server and no real data.
  const server = spawn(process.execPath, ["scripts/code-cache-recorder.cjs", "serve"], {
    env: { NODE_ENV: "production", DATA_DIR: data, PORT: "0" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  try {
    const address = await addressIn(server.stdout);
    for (const path of PAGES) await (await fetch(address + path)).arrayBuffer();
  } finally {
    server.kill();
    await exited;
    await rm(data, { recursive: true });
  }
}
