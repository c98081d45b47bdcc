import type { Server } from "node:http";
import type { ServerBuild } from "@remix-run/node";
import { InvalidArgumentError } from "commander";
import { openSiteToServe, startServing } from "~/features/runtime.server";
import { storeVisits } from "~/features/sources/store.server";
import { type App, closeApp } from "~/platform/app.server";
import { type Config, type Https, listeningOrigin, portNumber } from "~/platform/config.server";
import { ALIAS_ALERT, clearAlert } from "~/platform/database/alerts.server";
import { type JobLoop, writeEventually } from "~/platform/job-loop.server";
import { CERTIFICATE_ALERT } from "~/server/certificate-keeper";
import { frontServer } from "~/server/front";
import { keepHeapSmall } from "~/server/heap";
import { serveHttps } from "~/server/https";
import { closeGracefully, createListener, createSecureListener, listen } from "~/server/listener";
import { command, configFrom, type DataOption } from "./command";

type Options = DataOption & { port?: string; host?: string; domain?: string };

type Running = { app: App; address: string; servers: Server[]; loops: JobLoop[] };

/** Ports are taken before this is called, so that a second start by mistake touches no data. */
type Open = (port: number) => App;

async function startPlain({ host, port }: Config, open: Open, build: ServerBuild): Promise<Running> {
  const server = createListener();
  const app = open(await listen(server, host, port));
  server.on("request", frontServer(app, build));
  // A site that has moved behind a proxy has no certificate left to be warned of.
  for (const key of [CERTIFICATE_ALERT, ALIAS_ALERT])
    writeEventually(app, () => clearAlert(app, key)).catch((error) => app.log.error({ error }));
  return { app, address: listeningOrigin(host, app.config.port), servers: [server], loops: [] };
}

async function startSecure(
  { host, port }: Config,
  https: Https,
  open: Open,
  build: ServerBuild,
): Promise<Running> {
  const [plain, secure] = [createListener(), createSecureListener()];
  await listen(plain, host, https.httpPort, "HTTP_PORT");
  const app = open(await listen(secure, host, port));
  const keeper = serveHttps(app, https, { plain, secure }, frontServer(app, build));
  return { app, address: app.config.publicUrl, servers: [plain, secure], loops: [keeper] };
}

function stopSignal(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, resolve);
  });
}

async function serve(options: Options): Promise<void> {
  const flags = { PORT: options.port, HOST: options.host, "--domain": options.domain };
  const config = configFrom(options, flags);
  const { build } = await import("virtual:server-build");
  const stopped = stopSignal();
  // A log on a full disk, or piped to a reader that has gone, must not take the site down.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

  const open: Open = (port) => openSiteToServe(configFrom(options, { ...flags, PORT: String(port) }));
  const { app, address, servers, loops } = await (config.https
    ? startSecure(config, config.https, open, build)
    : startPlain(config, open, build));
  console.log(`Shingle is listening on ${address}`);
  loops.push(startServing(app));
  keepHeapSmall();

  await stopped;
  await Promise.all([...servers.map(closeGracefully), ...loops.map((loop) => loop.stop())]);
  storeVisits(app);
  closeApp(app);
  // An order for a certificate may still be waiting on the authority.
  process.exit();
}

function checkedPort(text: string): string {
  if (!portNumber.safeParse(text).success) throw new InvalidArgumentError("Give a number up to 65535.");
  return text;
}

export const serveCommand = command("serve", "Create or migrate the data folder, and serve the site")
  .option(
    "--port <number>",
    "the port to listen on (default: PORT, else 3000, or 443 with --domain)",
    checkedPort,
  )
  .option(
    "--host <address>",
    "the address to listen on (default: HOST, else 127.0.0.1, or all with --domain)",
  )
  .option(
    "--domain <name>",
    "serve HTTPS at this name with a certificate from Let's Encrypt, accepting its terms",
  )
  .action(serve);
