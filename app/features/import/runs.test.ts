import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { expect } from "vitest";
import { MINUTE } from "~/platform/time/clock";
import { test } from "~tests/support/app";
import { performRun } from "./perform-run.server";
import { runFiles, saveRun } from "./run-files.server";
import { discardRun, getRun, listRuns, recheckRun } from "./runs.server";

function addRun(app) {
  const files = runFiles(app, "one");
  mkdirSync(files.folder);
  writeFileSync(files.upload, "ann@x.test");
  saveRun(app, { id: "one", name: "list.csv", dryRun: false });
  return files;
}

test.for([2, -2])(
  "a run that was last seen %i minutes ago is shown as interrupted",
  (minutes, { app, admin }) => {
    addRun(app);
    expect(listRuns(app, admin)).toMatchObject([{ stage: "Importing" }]);
    expect(() => discardRun(app, admin, "one")).toThrow(/still running/);

    app.clock.advance(minutes * MINUTE);
    expect(getRun(app, admin, "one").failure).toMatch(/interrupted/);
  },
);

test("a finished run keeps its receipt but not the list", async ({ app, admin }) => {
  const { upload } = addRun(app);
  await performRun(app, "one");

  expect(getRun(app, admin, "one").receipt).toMatchObject({
    file: "list.csv",
    created: { activeSubscribers: 1 },
  });
  expect(existsSync(upload)).toBe(false);
  expect(() => getRun(app, admin, "x/../import-one")).toThrow(/no longer kept/);
});

test("the encoding cannot be changed during a check, or once the import has begun", async ({
  app,
  admin,
}) => {
  addRun(app);
  await expect(recheckRun(app, admin, "one", "koi8-r")).rejects.toThrow(/already begun/);
  saveRun(app, { id: "one", name: "list.csv", dryRun: true });
  await expect(recheckRun(app, admin, "one", "koi8-r")).rejects.toThrow(/still being checked/);
});

test("a finished run that lacks its whole receipt is no longer kept", async ({ app, admin }) => {
  const { receipt } = addRun(app);
  await performRun(app, "one");
  rmSync(receipt);
  expect(listRuns(app, admin)).toEqual([]);
});
