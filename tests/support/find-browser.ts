import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

// The headless shell is the same engine without the browser around it, and takes a third less time.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];
const MACOS_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

function onPath(name) {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

function installed() {
  return [...NAMES.map(onPath), MACOS_CHROME, chromium.executablePath()].find(
    (path) => path && existsSync(path),
  );
}

function install() {
  const debian = process.getuid?.() === 0 && onPath("apt-get");
  console.log(`No Chromium or Chrome found, so installing ${debian ? "Debian's" : "Playwright's"} Chromium.`);
  const command = debian
    ? "apt-get update -qq && apt-get install -y -qq chromium-headless-shell"
    : "npx playwright-core install chromium";
  execSync(command, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
  return installed();
}

export default function findBrowser(project) {
  const path = process.env.CHROME_PATH || installed() || install();
  if (!existsSync(path ?? ""))
    throw new Error(`There is no browser at ${path}; set CHROME_PATH to Chromium or Chrome.`);
  console.log(`Browser tests use ${path}`);
  project.provide("browserPath", path);
}
