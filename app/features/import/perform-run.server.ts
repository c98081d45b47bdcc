import { rmSync, writeFileSync } from "node:fs";
import type { App } from "~/platform/app.server";
import { OWNER_ONLY_FILE } from "~/platform/data-folder/data-folder.server";
import { asRefusal, found } from "~/platform/refusal";
import { SECOND } from "~/platform/time/clock";
import { importFile } from "./import.server";
import { abridged } from "./receipt";
import { receiptText } from "./receipt-text";
import { loadRun, runFiles, saveRun } from "./run-files.server";

/** The work of the process that the Import page starts. */
export async function performRun(app: App, id: string): Promise<void> {
  const run = found(loadRun(app, id), "import");
  const files = runFiles(app, id);
  const heartbeat = setInterval(() => saveRun(app, run), SECOND / 2);
  try {
    const receipt = await importFile(app, {
      ...run,
      path: files.upload,
      report: (progress) => Object.assign(run, { progress }),
    });
    writeFileSync(files.receipt, `${receiptText(receipt)}\n`, { mode: OWNER_ONLY_FILE });
    saveRun(app, { ...run, receipt: abridged(receipt) });
    if (!run.dryRun) rmSync(files.upload);
  } catch (error) {
    const refusal = asRefusal(error);
    if (!refusal) app.log.error({ error }, "import failed");
    saveRun(app, {
      ...run,
      failure: refusal?.message ?? "The import met a fault, which is in the server's log.",
    });
  } finally {
    clearInterval(heartbeat);
  }
}
