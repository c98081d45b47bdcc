import { type App, openApp, transaction } from "~/platform/app.server";
import { type Config, readConfig } from "~/platform/config.server";
import { type JobLoop, startJobLoop, writeEventually } from "~/platform/job-loop.server";
import { readSettings, writeSettings } from "~/platform/settings.server";
import { startCampaignsAfresh } from "./campaigns/refusals.server";
import { removeLeftovers } from "./disk/scratch.server";
import { allJobs } from "./jobs.server";
import { retryWaitingMailNow } from "./mail/queue.server";
import { populateSite } from "./setup/populate.server";
import { issueSetupLink } from "./setup/setup.server";
import { keyProblem } from "./signing-key/problem.server";

export function openSite(config: Config): App {
  return openApp(config, { populate: populateSite });
}

export function openSiteToServe(config: Config): App {
  return openApp(config, { populate: populateSite, makeRoom: removeLeftovers });
}

function announceStart(app: App): void {
  const { publicUrl } = app.config;
  const setupLink = transaction(app, () => {
    if (readSettings(app).lastPublicUrl !== publicUrl) writeSettings(app, { lastPublicUrl: publicUrl });
    retryWaitingMailNow(app);
    startCampaignsAfresh(app);
    return issueSetupLink(app);
  });
  if (setupLink) console.log(`Create the first admin account within an hour at ${setupLink}`);
}

/** What any server does once it can answer, whichever listener is in front. */
export function startServing(app: App): JobLoop {
  const problem = keyProblem(app);
  if (problem) app.log.error(`${problem} Run \`shingle doctor\` to see how to put it back.`);
  // A full disk or a locked database must not keep the pages from being served.
  writeEventually(app, () => announceStart(app)).catch((error) =>
    app.log.error({ error }, "start not recorded"),
  );
  return startJobLoop(app, allJobs());
}

// On the global object because the development server loads this module anew after each edit.
const shared = globalThis as { shingleApp?: App };

/** The app for a listener that brings none: remix-serve, or the development server. */
export function standaloneApp(): App {
  if (!shared.shingleApp) {
    shared.shingleApp = openSiteToServe(readConfig(process.env));
    startServing(shared.shingleApp);
  }
  return shared.shingleApp;
}
