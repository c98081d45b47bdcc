// Writes dist/shingle: a copy of the running Node with the program and its files inside.
import { execFileSync } from "node:child_process";
import { chmod, copyFile, mkdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { pastEndOfLife, RECOMMENDED_NODE } from "../app/platform/node-version.js";

const WORK = ".cache/binary";
const BINARY = "dist/shingle";
const FUSE = "NODE_SEA_FUSE_fce680ab2cc467b6e072b8b5df1996b2";
const ON_MACOS = process.platform === "darwin";

/** @type {(command: string, ...args: string[]) => void} */
const run = (command, ...args) => void execFileSync(command, args);

/** Maps each name that the program asks for to its file on disk. */
async function listAssets() {
  const native = (await import("./binary-native.js")).listNativePackages();
  await writeFile(`${WORK}/native.json`, JSON.stringify(native));
  /** @type {string[]} */
  const client = JSON.parse(await readFile("build/client-files.json", "utf8"));
  const built = [
    "program.js",
    "program.cache",
    "program.picture.js",
    "client-files.json",
    ...client.map((path) => `client${path}`),
  ];
  return Object.fromEntries([
    ...built.map((name) => [name, `build/${name}`]),
    ["native.json", `${WORK}/native.json`],
    ...Object.values(native).flatMap(({ paths }) => paths.map((path) => [path, path])),
  ]);
}

async function writeBlob() {
  const [main, output, config] = ["build/shingle.cjs", `${WORK}/blob`, `${WORK}/sea.json`];
  const assets = await listAssets();
  await writeFile(config, JSON.stringify({ main, output, assets, disableExperimentalSEAWarning: true }));
  run(process.execPath, "--experimental-sea-config", config);
  return output;
}

/** @type {(blob: string, target: string) => Promise<void>} */
async function injectIntoNode(blob, target) {
  await copyFile(process.execPath, target);
  await chmod(target, 0o755);
  if (ON_MACOS) run("codesign", "--remove-signature", target);
  const options = ["--sentinel-fuse", FUSE, "--macho-segment-name", "NODE_SEA"];
  execFileSync(
    process.execPath,
    ["node_modules/postject/dist/cli.js", target, "NODE_SEA_BLOB", blob, ...options],
    // It warns about every section of Node's that has no name.
    { stdio: ["ignore", "ignore", "pipe"] },
  );
  if (ON_MACOS) run("codesign", "--sign", "-", target);
}

// Before the install and the build, which take minutes.
if (!(await readFile(process.execPath)).includes(FUSE)) {
  console.error(
    `The Node at ${process.execPath} cannot be made into a single binary, as when it keeps its code in a shared library; use Node ${RECOMMENDED_NODE} from nodejs.org.`,
  );
  process.exit(1);
}
const outdated = pastEndOfLife(process.versions.node, new Date());
if (outdated)
  console.error(
    `Warning: ${outdated} The binary will carry it, so build with Node ${RECOMMENDED_NODE} or later.`,
  );
await import("./prepare.js");

await rm(WORK, { recursive: true, force: true });
for (const folder of [WORK, "dist"]) await mkdir(folder, { recursive: true });
await injectIntoNode(await writeBlob(), `${WORK}/shingle`);
// A rename, because a binary that is running cannot be written to.
await rename(`${WORK}/shingle`, BINARY);
await rm(WORK, { recursive: true });
console.log(`Wrote ${BINARY} (${Math.round((await stat(BINARY)).size / 2 ** 20)} MB)`);
