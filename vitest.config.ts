import { defineConfig } from "vitest/config";
import { alias } from "./vite.config";

// Only an end to a test that hangs. One that takes 20 seconds alone can take six times that beside the browsers.
const patience = { testTimeout: 300_000, hookTimeout: 120_000 };
const shared = { ...patience, expect: { poll: { timeout: 20_000 } } };

export default defineConfig({
  resolve: { alias: { ...alias, "~tests": `${import.meta.dirname}/tests` } },
  test: {
    // Each project takes this over, so `--maxWorkers` does not change it. VITEST_MAX_WORKERS does.
    maxWorkers: 2,
    projects: [
      {
        extends: true,
        test: { ...shared, name: "features", include: ["{app,db}/**/*.test.ts"], isolate: false },
      },
      {
        extends: true,
        test: {
          ...shared,
          name: "http",
          include: ["tests/{contract,recovery}/**/*.test.ts"],
          isolate: false,
        },
      },
      {
        extends: true,
        test: {
          ...shared,
          name: "browser",
          include: ["tests/browser/**/*.test.ts"],
          globalSetup: "tests/support/find-browser.ts",
          isolate: false,
        },
      },
      {
        // Needs the binary, pebble and nginx, so `npm test` leaves it to `npm run test:deployment`.
        extends: true,
        test: { ...shared, name: "deployment", include: ["tests/deployment/**/*.test.ts"], isolate: false },
      },
    ],
  },
});
