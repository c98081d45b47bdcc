import { readFile } from "node:fs/promises";
import { chromium } from "playwright-core";
import { expect, inject, onTestFinished, test } from "vitest";
import { startSite } from "./site";
import { cookieOf } from "./visitor";

export const PHONE = { width: 375, height: 800 };
const DESKTOP = { width: 1280, height: 900 };

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // A test's pages live too briefly to repay an optimising compiler, or a process kept in reserve.
  "--js-flags=--no-turbofan --no-maglev",
  "--renderer-process-limit=1",
];
const AXE = await readFile("node_modules/axe-core/axe.min.js", "utf8");
const AXE_OPTIONS = {
  runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"],
  // A failure is reported by its markup, so the rest of the report is not worth its time.
  resultTypes: ["violations"],
  selectors: false,
  // Stylesheets would be fetched and parsed again, for an experimental rule that does not run.
  preload: { assets: ["media"] },
};

// One browser for each worker, which Playwright closes when the worker exits.
let launched = null;

function sharedBrowser() {
  launched ??= chromium.launch({ executablePath: inject("browserPath"), args: FLAGS });
  return launched;
}

/** Public pages mark themselves, with React or without it. On any other, React marks what it has taken over. */
export function scriptsReady(page) {
  return page.waitForFunction(() =>
    document.querySelector("[data-menu]")
      ? document.documentElement.hasAttribute("data-enhanced")
      : Object.keys(document.body).some((key) => key.startsWith("__reactFiber")),
  );
}

/** A page in a profile of its own, signed in as each of `as`. The test fails if its console shows an error. */
export async function openPage(site, { javaScript = true, viewport = DESKTOP, as = [], userAgent } = {}) {
  const context = await (await sharedBrowser()).newContext({
    baseURL: site.url,
    javaScriptEnabled: javaScript,
    viewport,
    userAgent,
  });
  context.setDefaultTimeout(30_000);
  for (const identity of [as].flat()) {
    const [name, value] = (await cookieOf(identity)).split("=");
    await context.addCookies([{ name, value, url: site.url }]);
  }

  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().message));
  context.on("console", (message) => {
    // Chromium logs every refused form and every 404 page, which are answers that tests ask for.
    const answer =
      /^Failed to load resource/.test(message.text()) &&
      !/\.(js|css|woff2|ico|svg|png|webp|jpg)$/.test(message.location().url);
    if (message.type() === "error" && !answer) errors.push(message.text());
  });
  onTestFinished(async () => {
    await context.close();
    expect(errors, "console errors").toEqual([]);
  });

  const page = await context.newPage();
  const goto = page.goto.bind(page);
  return Object.assign(page, {
    javaScript,
    /** With scripts on, also waits until they have taken over. */
    async goto(url) {
      const response = await goto(url);
      if (javaScript) await scriptsReady(page);
      return response;
    },
  });
}

/** Runs a journey twice, with JavaScript on and off. `open` is `openPage` for that site and mode. */
export function journey(name, steps, siteOptions) {
  for (const javaScript of [true, false]) {
    test(`${name}, JavaScript ${javaScript ? "on" : "off"}`, async () => {
      const site = await startSite(siteOptions);
      await steps({ site, javaScript, open: (options) => openPage(site, { javaScript, ...options }) });
    });
  }
}

/** Waits until the text is on screen. */
export function sees(page, text) {
  return page.getByText(text).filter({ visible: true }).first().waitFor();
}

export function field(page, label) {
  return page.getByLabel(label, { exact: true }).filter({ visible: true });
}

export function press(page, name) {
  const exactly = { name, exact: true };
  return page.getByRole("button", exactly).or(page.getByRole("link", exactly)).first().click();
}

/** Picks a status, which saves by itself only with scripts. */
export async function setStatus(page, name, status) {
  await field(page, `Status of ${name}`).selectOption(status);
  if (!page.javaScript) await press(page, `Save status of ${name}`);
}

/** The text of the file that `act` makes the browser download. */
export async function downloadedBy(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return readFile(await download.path(), "utf8");
}

/** One for all the audits of a page, since each new profile starts a process. */
async function copyFor(page) {
  if (!page.copy) {
    page.copy = await (await sharedBrowser()).newPage();
    onTestFinished(() => page.copy.close());
  }
  return page.copy;
}

/** axe needs scripts to run, so a page without them is copied, as it stands, into one that has them. */
async function auditable(page) {
  if (page.javaScript) return page;
  const html = (await page.content()).replace(/<script.*?<\/script>|<link rel="modulepreload"[^>]*>/gs, "");
  const copy = await copyFor(page);
  const url = page.url().split("#")[0];
  await copy.setViewportSize(page.viewportSize());
  await copy.route(url, (route) => route.fulfill({ contentType: "text/html; charset=utf-8", body: html }), {
    times: 1,
  });
  // An address that differs only after its # would not load anew.
  if (copy.url().split("#")[0] === url) await copy.goto("about:blank");
  await copy.goto(page.url());
  return copy;
}

/** No axe violation, and no sideways scroll. */
export async function expectAccessible(page) {
  const audited = await auditable(page);
  if (await audited.evaluate(() => !window.axe)) await audited.evaluate(AXE);
  const { violations } = await audited.evaluate((options) => window.axe.run(options), AXE_OPTIONS);
  const overflow = await audited.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect(found, `axe on ${page.url()}`).toEqual([]);
  expect(overflow, `sideways scroll on ${page.url()}`).toBe(0);
}
