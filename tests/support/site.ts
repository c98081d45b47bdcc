import { resolve } from "node:path";
import { test as base } from "vitest";
import { systemClock } from "~/platform/time/clock";
import { addAdmin, addClient, createApp } from "./app";
import { freePort, launch, launchShingle } from "./process";
import { startSmtp } from "./smtp";
import { cookieOf, visitor } from "./visitor";

const LISTENERS = {
  front: (env) => launchShingle(["serve"], { env }),
  "remix-serve": (env) =>
    launch(resolve("node_modules/.bin/remix-serve"), ["build/server/index.js"], { env }),
};

/**
 * The built server as a process of its own, with an owner and a real SMTP server unless told otherwise.
 * `site.app` opens the same data folder from this process, to arrange and inspect rows.
 */
export async function startSite({
  env = {},
  sample = false,
  owner = true,
  mail = true,
  listener = "front",
} = {}) {
  const smtp = mail ? await startSmtp() : undefined;
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const variables = {
    HOST: "127.0.0.1",
    PORT: String(port),
    PUBLIC_URL: url,
    SMTP_URL: smtp?.url ?? "",
    MAIL_RATE: "1000",
    ...env,
  };
  const app = createApp({ env: variables, sample, clock: systemClock });
  const dataDir = app.files.root;
  const signedIn = async (identity) => ({ ...identity, ...visitor(url, await cookieOf(identity)) });

  const site = {
    url,
    dataDir,
    app,
    smtp,
    /** Signed in. It is both an `Admin` for feature functions and a `visitor`. */
    admin: owner ? await signedIn(addAdmin(app)) : undefined,
    visitor: () => visitor(url),
    addClient: (values) => signedIn(addClient(app, values)),
    /** Starts the server, again after `site.server.stop()`. */
    async start(changes = {}) {
      site.server = LISTENERS[listener]({ ...variables, DATA_DIR: dataDir, ...changes });
      await site.server.printed(/listening on|\[remix-serve\]/);
    },
  };
  await site.start();
  return site;
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Vitest reads a fixture's needs from this pattern
  site: async ({}, use) => use(await startSite()),
});
