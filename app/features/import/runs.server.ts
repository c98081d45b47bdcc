import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { createReadStream, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { replaceMenu } from "~/features/site/layout.server";
import type { App } from "~/platform/app.server";
import { OWNER_ONLY_FOLDER } from "~/platform/data-folder/data-folder.server";
import { recordEvent } from "~/platform/database/events.server";
import type { Admin } from "~/platform/identity";
import type { Upload } from "~/platform/input/upload";
import { LIMITS } from "~/platform/limits";
import { programArguments } from "~/platform/own-program.server";
import { found, Refusal } from "~/platform/refusal";
import { firstCharacters, oneLine } from "~/platform/text/words";
import { MINUTE, SECOND } from "~/platform/time/clock";
import { loadRun, RUN_PREFIX, type Run, runFiles, saveRun } from "./run-files.server";
import type { ImportOptions } from "./schema";

const INTERRUPTED = "The import was interrupted. Running it again finishes it, and adds nothing twice.";
/** After a restart, silence is the only sign that the process is gone. */
const SILENCE_MS = MINUTE;
/** A small file is done by then, and its owner sees no progress page at all. */
const WORTH_WAITING_MS = 3 * SECOND;

const isUnderWay = (run: Run): boolean => !run.receipt && !run.failure;

/** Hands the work to a process of its own, so that the site goes on answering and keeps none of the memory. */
async function launch(app: App, run: Omit<Run, "seenAt">): Promise<void> {
  saveRun(app, { ...run, progress: undefined, receipt: undefined, failure: undefined });
  const command = [...programArguments(), "import", run.id, "--for-page", "--data", app.files.root];
  const child = spawn(process.execPath, command, { stdio: ["ignore", "ignore", "inherit"] });
  child.unref();
  const ended = new Promise<number | null>((done) => child.on("error", () => done(null)).on("exit", done))
    .then((code) => {
      const last = code === 0 ? undefined : loadRun(app, run.id);
      if (last && isUnderWay(last)) saveRun(app, { ...last, failure: INTERRUPTED });
    })
    .catch((error: unknown) => app.log.error({ error }, "could not record the end of an import"));
  await Promise.race([ended, sleep(WORTH_WAITING_MS, undefined, { ref: false })]);
}

function findRun(app: App, id: string): Run | undefined {
  const run = loadRun(app, id);
  // Either way, since the clock may have been put back.
  const isSilent = run && isUnderWay(run) && Math.abs(app.clock.now().getTime() - run.seenAt) > SILENCE_MS;
  return isSilent ? { ...run, failure: INTERRUPTED } : run;
}

export function getRun(app: App, _admin: Admin, id: string): Run {
  const run = findRun(app, id);
  if (!run) throw new Refusal("not-found", "That import is no longer kept. Choose the file again.");
  return run;
}

export function openReceipt(app: App, admin: Admin, id: string): Readable {
  found(getRun(app, admin, id).receipt, "receipt");
  return createReadStream(runFiles(app, id).receipt);
}

export type RunSummary = Pick<Run, "id" | "name" | "seenAt"> & { stage: string };

function stageOf({ dryRun, receipt, failure }: Run): string {
  if (failure) return dryRun ? "Refused" : "Stopped";
  if (receipt) return dryRun ? "Checked, not imported" : "Imported";
  return dryRun ? "Checking" : "Importing";
}

/** Those of the last day, newest first. */
export function listRuns(app: App, _admin: Admin): RunSummary[] {
  return readdirSync(app.files.scratch)
    .filter((name) => name.startsWith(RUN_PREFIX))
    .flatMap((name) => findRun(app, name.slice(RUN_PREFIX.length)) ?? [])
    .map((run) => ({ id: run.id, name: run.name, seenAt: run.seenAt, stage: stageOf(run) }))
    .sort((one, other) => other.seenAt - one.seenAt);
}

/** Keeps the upload and starts a dry run on it. Returns the run's id. */
export async function checkUpload(
  app: App,
  admin: Admin,
  upload: Upload | undefined,
  options: ImportOptions,
): Promise<string> {
  if (!upload) throw new Refusal("invalid", "Choose a file to import", { field: "file" });
  const id = randomUUID();
  const files = runFiles(app, id);
  mkdirSync(files.folder, { mode: OWNER_ONLY_FOLDER });
  try {
    renameSync(upload.path, files.upload);
    await launch(app, { ...options, id, name: upload.name, dryRun: true });
    // A refusal that comes quickly belongs on the form, where another file can be chosen.
    const { failure } = getRun(app, admin, id);
    if (failure) throw new Refusal("invalid", failure, { field: "file" });
    return id;
  } catch (error) {
    rmSync(files.folder, { recursive: true, force: true });
    throw error;
  }
}

/** Imports a file that has been checked, or takes up one that stopped. A second click does nothing. */
export async function confirmRun(app: App, admin: Admin, id: string): Promise<void> {
  const run = getRun(app, admin, id);
  if (!(run.dryRun ? run.receipt : run.failure)) return;
  recordEvent(app, admin, `started an import of ${firstCharacters(oneLine(run.name), LIMITS.lineLength)}`);
  await launch(app, { ...run, dryRun: false });
}

/** Makes the dry run again, on the upload that is kept. */
export async function recheckRun(
  app: App,
  admin: Admin,
  id: string,
  changes: Pick<ImportOptions, "encoding" | "as" | "trustConsent">,
): Promise<void> {
  const run = getRun(app, admin, id);
  if (!run.dryRun)
    throw new Refusal("conflict", "That import has already begun, so it cannot be checked again.");
  if (isUnderWay(run)) throw new Refusal("conflict", "That file is still being checked.");
  await launch(app, { ...run, ...changes });
}

/** Makes the menu that a finished import found the site's. */
export function adoptMenu(app: App, admin: Admin, id: string): void {
  const run = getRun(app, admin, id);
  const { receipt } = run;
  if (run.dryRun || !receipt?.menu) throw new Refusal("conflict", "That import has no menu to offer.");
  replaceMenu(app, admin, receipt.menu.links);
  saveRun(app, { ...run, receipt: { ...receipt, menu: { ...receipt.menu, isUsed: true } } });
}

export function discardRun(app: App, admin: Admin, id: string): void {
  if (isUnderWay(getRun(app, admin, id))) throw new Refusal("conflict", "That import is still running.");
  rmSync(runFiles(app, id).folder, { recursive: true, force: true });
}
