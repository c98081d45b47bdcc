import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { onTestFinished } from "vitest";

export { freePort } from "../../scripts/free-port";

export const PROGRAM = resolve("build/shingle.cjs");

/** Starts a process that is killed when the test ends. Only PATH is passed on from this one. */
export function launch(command, args, { env = {}, cwd, input } = {}) {
  const child = spawn(command, args, { cwd, env: { PATH: process.env.PATH, ...env } });
  const run = { pid: child.pid, stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      run[name] += text;
    });
  }
  child.stdin.on("error", () => {}).end(input);
  run.exited = once(child, "close").then(([code]) => code);
  run.stop = (signal = "SIGTERM") => {
    child.kill(signal);
    return run.exited;
  };
  /** Resolves to the match once standard output has one. */
  run.printed = (pattern) =>
    new Promise((found, failed) => {
      const look = () => pattern.test(run.stdout) && found(pattern.exec(run.stdout));
      look();
      child.stdout.on("data", look);
      run.exited.then(() =>
        failed(new Error(`Exited before printing ${pattern}:\n${run.stdout}${run.stderr}`)),
      );
    });
  onTestFinished(() => run.stop("SIGKILL"));
  return run;
}

export function launchShingle(args, options) {
  return launch(process.execPath, [PROGRAM, ...args], options);
}

/** Runs a command of the built program to its end. */
export async function shingle(args, options) {
  const run = launchShingle(args, options);
  const code = await run.exited;
  return { code, stdout: run.stdout, stderr: run.stderr };
}
