import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { App } from "~/platform/app.server";
import { OWNER_ONLY_FILE } from "~/platform/data-folder/data-folder.server";
import type { AbridgedReceipt, Progress } from "./receipt";
import type { ImportOptions } from "./schema";

// The Import page and the process that works for it meet in a folder of the scratch space. So progress
// takes no write lock, and the list and its receipt stay out of backups and are gone after a day.

export type Run = ImportOptions & {
  id: string;
  name: string;
  dryRun: boolean;
  /** When the process last gave a sign of life, in milliseconds. */
  seenAt: number;
  progress?: Progress;
  /** The whole one can name millions of rows, and is kept as text for its download. */
  receipt?: AbridgedReceipt;
  failure?: string;
};

export const RUN_PREFIX = "import-";

export function runFiles(app: App, id: string): Record<"folder" | "upload" | "state" | "receipt", string> {
  const folder = join(app.files.scratch, RUN_PREFIX + id);
  return {
    folder,
    upload: join(folder, "upload"),
    state: join(folder, "state.json"),
    receipt: join(folder, "receipt.txt"),
  };
}

export function loadRun(app: App, id: string): Run | undefined {
  const { state, receipt } = runFiles(app, id);
  if (!/^[\w-]+$/.test(id) || !existsSync(state)) return undefined;
  const run: Run = JSON.parse(readFileSync(state, "utf8"));
  return run.receipt && !existsSync(receipt) ? undefined : run;
}

export function saveRun(app: App, run: Omit<Run, "seenAt">): void {
  const { state } = runFiles(app, run.id);
  const draft = `${state}.${process.pid}`;
  writeFileSync(draft, JSON.stringify({ ...run, seenAt: app.clock.now().getTime() }), {
    mode: OWNER_ONLY_FILE,
  });
  renameSync(draft, state);
}
