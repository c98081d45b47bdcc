import { execFileSync } from "node:child_process";
import { chmod, copyFile, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { runInNewContext } from "node:vm";
import { brotliCompress, gzip } from "node:zlib";
import { bundleProgram } from "./bundle.js";
import { writeCodeCache } from "./code-cache.js";

const CLIENT = "build/client";
const PUBLIC_LAYOUT = "routes/site/frame/layout";
const LAUNCHER = "build/shingle.cjs";
const PROGRAMS = {
  "build/program.js": "app/cli/main.ts",
  "build/program.picture.js": "app/cli/picture-process.ts",
};

async function clientFiles() {
  const names = await readdir(CLIENT, { recursive: true });
  return names
    .map((name) => `/${name.replaceAll("\\", "/")}`)
    .filter((name) => /^[^.]*\/[^/.][^/]*\.\w+$/.test(name));
}

/** @param {string} path */
async function precompress(path) {
  const content = await readFile(path);
  await writeFile(`${path}.br`, await promisify(brotliCompress)(content));
  await writeFile(`${path}.gz`, await promisify(gzip)(content, { level: 9 }));
}

/**
 * Remix tells the browser of every route. Public pages get a copy of that list with the public ones alone, so
 * that they do not grow with the admin. They leave it only by plain links.
 */
async function writePublicManifest() {
  const file = CLIENT + (await clientFiles()).find((name) => name.startsWith("/assets/manifest-"));
  /** @type {import("@remix-run/node").ServerBuild["assets"]} */
  const manifest = runInNewContext(await readFile(file, "utf8"), { window: {} });
  /** @type {(id?: string) => boolean} */
  const isPublic = (id = "") => {
    const route = manifest.routes[id];
    // The admin's previews and a client's reference stand in the public layout.
    const isPrivate = /^(admin|client\/projects)\//.test(route?.path ?? "");
    return id === PUBLIC_LAYOUT || (!!route && !isPrivate && isPublic(route.parentId));
  };
  const routes = Object.entries(manifest.routes).filter(([id]) => id === "root" || isPublic(id));
  await writeFile(
    file.replace(/\.js$/, "-public.js"),
    `window.__remixManifest=${JSON.stringify({ ...manifest, routes: Object.fromEntries(routes) })};`,
  );
}

async function writeProgram() {
  for (const [file, entry] of Object.entries(PROGRAMS))
    await writeFile(file, `(function (require, __filename, __dirname) {${await bundleProgram(entry)}\n})`);
  await copyFile("scripts/launcher.cjs", LAUNCHER);
  await chmod(LAUNCHER, 0o755);
}

await rm("build", { recursive: true, force: true });
execFileSync(
  process.execPath,
  ["node_modules/@remix-run/dev/dist/cli.js", "vite:build", "--logLevel", "error"],
  {
    stdio: "inherit",
    env: { ...process.env, NODE_ENV: "production" },
  },
);

await writePublicManifest();
const text = (await clientFiles()).filter((name) => /\.(js|css|svg|txt)$/.test(name));
await Promise.all([...text.map((name) => precompress(CLIENT + name)), writeProgram()]);
await writeFile("build/client-files.json", JSON.stringify(await clientFiles()));
await writeCodeCache();
