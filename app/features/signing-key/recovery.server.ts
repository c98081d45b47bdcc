import { join } from "node:path";
import { and, eq, gte } from "drizzle-orm";
import type { Reauthentication } from "~/features/accounts/schema";
import { dropAllRecoveryCodes } from "~/features/accounts/second-factor.server";
import { requirePassword } from "~/features/accounts/sign-in.server";
import { storedBackups } from "~/features/backups/stored-backups.server";
import { liftOptOut } from "~/features/newsletter/opt-outs.server";
import { type App, transaction } from "~/platform/app.server";
import { recordEvent } from "~/platform/database/events.server";
import type { Admin } from "~/platform/identity";
import type { Job } from "~/platform/job-loop.server";
import { Refusal } from "~/platform/refusal";
import { adoptKeyFile, forgetKeyLoss, loadKeys, readKeyRecord } from "~/platform/security/signing-key.server";
import { forShell } from "~/platform/text/shell";
import { SECOND } from "~/platform/time/clock";
import { subscribers } from "~db/schema";

export type WayBack = {
  /** For the server's shell. It names the newest backup from before the loss, or else BACKUP. */
  command: string;
  hasBackup: boolean;
};

export function wayBack(app: App): WayBack {
  const { root, backups } = app.files;
  const backup = storedBackups(app).find(({ withoutKey }) => !withoutKey);
  const archive = backup ? forShell(join(backups, backup.name)) : "BACKUP";
  return {
    command: `tar -xzf ${archive} -C ${forShell(root)} secrets/signing.key`,
    hasBackup: Boolean(backup),
  };
}

/** Gives up on the lost key, and with it on everything that only that key could recognize. */
export async function goOnWithNewKey(
  app: App,
  admin: Admin,
  { currentPassword }: Reauthentication,
  ip: string,
): Promise<void> {
  await requirePassword(app, admin, currentPassword, ip);
  loadKeys(app);
  if (!app.keys.problem)
    throw new Refusal("conflict", "The signing key is in order, so nothing was changed.");
  if (app.keys.problem === "unreadable")
    throw new Refusal("conflict", "The key may well be the right one: let the server's user read it first.");
  transaction(app, () => {
    dropAllRecoveryCodes(app);
    adoptKeyFile(app);
    recordEvent(app, admin, "went on with a new signing key");
  });
  loadKeys(app);
  app.log.warn({ admin: admin.id }, "went on with a new signing key");
}

/** Whoever confirmed while the key was away could not have an earlier opt-out lifted then. */
function settleLoss(app: App, lostAt: number): void {
  transaction(app, () => {
    const confirmed = app.db
      .select({ email: subscribers.email })
      .from(subscribers)
      .where(and(eq(subscribers.active, true), gte(subscribers.confirmedAt, new Date(lostAt))))
      .all();
    for (const { email } of confirmed) liftOptOut(app, email);
    forgetKeyLoss(app);
  });
}

function watchKey(app: App): void {
  loadKeys(app);
  const { lostAt } = readKeyRecord(app);
  if (!app.keys.problem && lostAt !== undefined) settleLoss(app, lostAt);
}

export const KEY_JOB: Job = { name: "signing key", everyMs: 2 * SECOND, inEveryServer: true, run: watchKey };
