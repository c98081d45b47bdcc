import { fileURLToPath } from "node:url";
import { vitePlugin as remix } from "@remix-run/dev";
import tailwindcss from "@tailwindcss/vite";
import { defineConfig } from "vite";
import remixConfig from "./remix.config.js";

const folder = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export const alias = { "~db": folder("db"), "~": folder("app") };

/** For development. Left to find these itself, Vite takes in the server's native modules too, and no script loads. */
const BROWSER_PACKAGES = [
  "react-dom",
  "lucide-react",
  "intl-messageformat",
  "@conform-to/react",
  "@tiptap/core",
  "@tiptap/extension-image",
  "@tiptap/extension-table",
  "@tiptap/pm/model",
  "@tiptap/react",
  "@tiptap/starter-kit",
];

/** Messages reach the browser parsed. */
const WITHOUT_PARSER = {
  "@formatjs/icu-messageformat-parser": folder(
    "node_modules/@formatjs/icu-messageformat-parser/no-parser.js",
  ),
};

/** The frame of public pages travels as one file with all that it imports, which would otherwise be some twenty. */
const manualChunks = (id: string): string | undefined =>
  /\/routes\/site\/frame\/[^?]+$/.test(id) ? "frame" : undefined;

export default defineConfig(({ command, isSsrBuild }) => ({
  plugins: [tailwindcss(), remix(remixConfig)],
  resolve: { alias: isSsrBuild || command === "serve" ? alias : { ...alias, ...WITHOUT_PARSER } },
  server: {
    // The links that the site prints and mails are built from these same settings.
    host: process.env.HOST || "127.0.0.1",
    port: Number(process.env.PORT || 3000),
    strictPort: true,
  },
  optimizeDeps: { noDiscovery: true, include: BROWSER_PACKAGES },
  build: {
    // The content security policy allows no data: URLs for fonts or scripts.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rollupOptions: isSsrBuild ? {} : { output: { manualChunks } },
  },
}));
