import { isValidTicket } from "~/features/backups/download.server";
import type { App } from "~/platform/app.server";
import { OFF_SITE_VARIABLES } from "~/platform/config.server";
import type { Admin } from "~/platform/identity";
import type { OffSiteStore } from "~/platform/settings.server";
import { forShell } from "~/platform/text/shell";
import { storeOf } from "./store.server";

/** What its ticket is for. No backup has this name. */
export const RECOVERY_SHEET = "recovery sheet";

/** Where the service in the docs keeps its data. */
const DATA_FOLDER = "/var/lib/shingle";

export type RecoverySheet = Pick<OffSiteStore, "url" | "endpoint" | "passphrase"> & {
  site: string;
  madeAt: Date;
  /** For a shell on the new server. */
  commands: string;
};

function commandsFor(store: OffSiteStore): string {
  const variables = (["endpoint", "region", "accessKeyId", "secretAccessKey", "passphrase"] as const)
    .filter((key) => store[key])
    .map((key) => `export ${OFF_SITE_VARIABLES[key]}=${forShell(store[key])}`);
  return [
    ...variables,
    `install -d -o shingle -g shingle -m 700 ${DATA_FOLDER}`,
    `sudo -E -u shingle shingle restore ${forShell(store.url)} --data ${DATA_FOLDER}`,
  ].join("\n");
}

/** It holds every secret of the store, so there is none without a valid ticket. */
export function readRecoverySheet(app: App, admin: Admin, ticket: string): RecoverySheet | undefined {
  if (!isValidTicket(app, admin, { name: RECOVERY_SHEET, ticket })) return undefined;
  const store = storeOf(app);
  const { url, endpoint, passphrase } = store;
  return {
    url,
    endpoint,
    passphrase,
    site: app.config.publicUrl,
    madeAt: app.clock.now(),
    commands: commandsFor(store),
  };
}
