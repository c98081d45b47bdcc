import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

/**
 * Stands in for `import.meta.glob`, which only Vite knows.
 * @type {import("esbuild").Plugin}
 */
const catalogues = {
  name: "catalogues",
  setup: (bundler) =>
    bundler.onLoad({ filter: /app.locales.index\.ts$/ }, ({ path }) => {
      const names = readdirSync(dirname(path)).filter((name) => /\.pot?$/.test(name));
      const texts = names.map((name) => [`./${name}`, readFileSync(resolve(path, "..", name), "utf8")]);
      return { contents: JSON.stringify(Object.fromEntries(texts)), loader: "json" };
    }),
};

/** @type {import("esbuild").BuildOptions} */
const BUNDLE = {
  bundle: true,
  platform: "node",
  target: "node20",
  format: "cjs",
  mainFields: ["module", "main"],
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 500,
  legalComments: "eof",
  logLevel: "error",
  // import() does not work from a code cache.
  supported: { "dynamic-import": false },
  loader: { ".sql": "text" },
  // CommonJS has no import.meta. Its one use is createRequire, which takes a path as well.
  define: {
    "process.env.NODE_ENV": '"production"',
    "import.meta.url": "__filename",
    "import.meta.env.SSR": "true",
  },
};

export const NATIVE_PACKAGES = ["better-sqlite3", "@node-rs/argon2", "sharp"];

/** Remix loads these only in `installGlobals`, which Node 20 has no need of. They are a megabyte. */
const UNUSED_POLYFILLS = ["undici", "@remix-run/web-fetch"];

/** @type {(filter: RegExp, folder: string, source: (name: string) => string) => import("esbuild").Plugin} */
const replacing = (filter, folder, source) => ({
  name: folder,
  setup(bundler) {
    bundler.onResolve({ filter }, ({ path }) => ({ path, namespace: folder }));
    bundler.onLoad({ filter, namespace: folder }, ({ path }) => ({
      contents: source(path),
      resolveDir: resolve(folder),
    }));
  },
});

/** @param {string} name */
function standInSource(name) {
  const exported = Object.entries(createRequire(import.meta.url)(name));
  return [
    'import { standIn } from "./bundled.ts";',
    `const native = standIn(${JSON.stringify(name)});`,
    "export default native;",
    ...exported
      .filter(([, value]) => typeof value === "function")
      .map(([key]) => `export const ${key} = (...values) => native.${key}(...values);`),
  ].join("\n");
}

/**
 * A program as one text: it starts in a fraction of the time that thousands of modules take to load.
 * It is ASCII, since with one wider character V8 would hold it all at two bytes each.
 * @type {(entry: string) => Promise<string>}
 */
export async function bundleProgram(entry) {
  const { outputFiles = [] } = await build({
    ...BUNDLE,
    entryPoints: [entry],
    external: UNUSED_POLYFILLS,
    plugins: [
      catalogues,
      replacing(/^virtual:server-build$/, "build/server", () => 'export * as build from "./index.js";'),
      replacing(new RegExp(`^(${NATIVE_PACKAGES.join("|")})$`), "app/server", standInSource),
    ],
    write: false,
  });
  // esbuild escapes strings and names, but not regular expressions.
  return (outputFiles[0]?.text ?? "").replace(/\P{ASCII}/gu, (character) =>
    character
      .split("")
      .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
      .join(""),
  );
}

/**
 * Runs a script that uses the product's own TypeScript, and so has to be bundled like it.
 * @type {(script: string, name: string) => Promise<void>}
 */
export async function runBundled(script, name) {
  const outfile = resolve(`.cache/${name}.cjs`);
  await build({
    ...BUNDLE,
    entryPoints: [script],
    outfile,
    external: NATIVE_PACKAGES,
    plugins: [catalogues],
  });
  await import(pathToFileURL(outfile).href);
}
