import { statSync } from "node:fs";
import { join } from "node:path";
import { findDamage } from "~/features/backups/database-worker.server";
import { missingFiles } from "~/features/backups/missing-files.server";
import { checkArchive } from "~/features/backups/read-archive.server";
import { lastBackup, storedBackups } from "~/features/backups/stored-backups.server";
import { lowMark } from "~/features/disk/space.server";
import { keyProblem } from "~/features/signing-key/problem.server";
import { wayBack } from "~/features/signing-key/recovery.server";
import { type App, absoluteUrl, transaction } from "~/platform/app.server";
import { fileFoldersOf } from "~/platform/data-folder/data-folder.server";
import { freeBytes } from "~/platform/data-folder/disk.server";
import { MEGABYTE } from "~/platform/limits";
import { errorCode, Refusal } from "~/platform/refusal";
import { fileSize } from "~/platform/text/file-size";
import { count, oneLine } from "~/platform/text/words";
import { DAY } from "~/platform/time/clock";
import { databaseBytes } from "~db/connect";
import { type Finding, ok, problem, warning } from "./finding";

const RESTORE = "Stop the server and run `shingle restore FILE --force` with the last good backup.";

export async function checkDatabase(app: App): Promise<Finding> {
  const damage = await findDamage(app.files, app.files.database);
  if (damage) return problem(`It is damaged: ${oneLine(damage)}.`, RESTORE);
  try {
    transaction(app, () => {});
  } catch (error) {
    if (errorCode(error) !== "SQLITE_BUSY") throw error;
    return problem(
      "Another program holds its write lock.",
      "Close that program, such as an open sqlite3 shell.",
    );
  }
  return ok(`It is sound, and takes ${fileSize(databaseBytes(app.db))}.`);
}

export async function checkFiles(app: App): Promise<Finding> {
  const missing = await missingFiles(app);
  if (missing.length === 0) return ok("No file is missing.");
  return problem(
    `${count(missing.length, "file is", "files are")} missing, such as ${missing[0]}.`,
    "Unpack a backup with `tar -xzf` and copy them back from it.",
  );
}

export function checkPermissions({ files }: App): Finding {
  const parts = [files.database, ...fileFoldersOf(files), files.backups].map((path) => ({
    path,
    stats: statSync(path),
  }));
  const open = parts.find(({ path, stats }) => path !== files.uploads && stats.mode & 0o077);
  if (open) return problem(`Other users may read ${open.path}.`, `Run \`chmod -R go-rwx ${files.root}\`.`);
  if (new Set(parts.map(({ stats }) => stats.uid)).size === 1) return ok("Only its owner can read the data.");
  return problem(
    "Parts of the data belong to different users.",
    `Run \`chown -R\` on ${files.root} with the server's user, and run commands as that user.`,
  );
}

export function checkSigningKey(app: App): Finding {
  const wrong = keyProblem(app);
  if (!wrong) return ok("It is the site's own.");
  const says = `${wrong} Campaigns and list imports are held.`;
  if (app.keys.problem === "unreadable")
    return problem(says, `Give ${app.files.signingKey} to the server's user with \`chown\`.`);
  return problem(
    says,
    `Put it back from a backup of before the loss, as the server's user: \`${wayBack(app).command}\`. If no copy is left, go on with a new key at ${absoluteUrl(app, "/admin/signing-key")}: links in earlier newsletters and recovery codes then stop working, and an import can list people who were erased or deleted after opting out.`,
  );
}

export function checkDisk(app: App): Finding {
  const { files } = app;
  const free = freeBytes(files.root);
  const says = `${fileSize(free)} is free.`;
  const mend = `Delete old backups on the Backups page, or what you no longer need from ${files.backups} and ${files.replaced}, or enlarge the disk.`;
  if (free < 100 * MEGABYTE) return problem(`Only ${says}`, mend);
  return free < lowMark(app) ? warning(`Only ${says}`, mend) : ok(says);
}

export async function checkLastBackup(app: App): Promise<Finding> {
  const mend = "Run `shingle backup`. A running server takes one each day.";
  const last = lastBackup(app);
  if (!last && storedBackups(app).length > 0)
    return problem("Every backup is dated in the future.", `Check the server's clock. ${mend}`);
  if (!last) return warning("There is none in the data folder yet.", mend);
  try {
    await checkArchive(join(app.files.backups, last.name));
  } catch (error) {
    if (error instanceof Refusal) return problem(error.message, mend);
    throw error;
  }
  const days = Math.floor((app.clock.now().getTime() - last.createdAt.getTime()) / DAY);
  return days < 2
    ? ok(`${last.name} matches its checksums.`)
    : problem(`${last.name} is ${days} days old.`, mend);
}
