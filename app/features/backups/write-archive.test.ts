import { randomBytes } from "node:crypto";
import { linkSync, mkdirSync, readdirSync, readlinkSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { tempFolder } from "~tests/support/app";
import { holds } from "~tests/support/property";
import { checkArchive } from "./read-archive.server";
import { writeArchive } from "./write-archive.server";

const manifest = { application: "shingle", version: "1", format: 1, createdAt: new Date().toISOString() };

function contentsWith(sizes) {
  const folder = tempFolder();
  mkdirSync(join(folder, "uploads"));
  const paths = sizes.map((size, position) => {
    const path = position === 0 ? "shingle.db" : `uploads/${position}`;
    writeFileSync(join(folder, path), randomBytes(size));
    return path;
  });
  return { folder, paths, manifest };
}

function openFilesIn(folder) {
  return readdirSync("/proc/self/fd").filter((descriptor) => {
    try {
      return readlinkSync(`/proc/self/fd/${descriptor}`).startsWith(folder);
    } catch {
      return false;
    }
  });
}

/** Counted in turns of the event loop, so that each step of the writing is interrupted, on a machine of any speed. */
function abortedAfter(turns) {
  const controller = new AbortController();
  const wait = (left) => (left ? setImmediate(wait, left - 1) : controller.abort());
  wait(turns);
  return controller.signal;
}

test("files of any size are packed whole, also when two are one file on disk", async () => {
  const size = fc.oneof(fc.constantFrom(0, 511, 512, 513, 65_536), fc.nat(300_000));
  await holds(
    fc.asyncProperty(fc.array(size, { minLength: 1, maxLength: 8 }), async (sizes) => {
      const contents = contentsWith(sizes);
      linkSync(join(contents.folder, "shingle.db"), join(contents.folder, "uploads/twin"));
      contents.paths.push("uploads/twin");
      const target = join(contents.folder, "archive");
      await writeArchive(target, contents);
      expect((await checkArchive(target)).paths).toEqual(["manifest.json", ...contents.paths]);
    }),
    20,
  );
});

test.runIf(process.platform === "linux")(
  "an archive that fails names why and leaves no file open",
  async () => {
    const contents = contentsWith([5_000_000]);
    const { folder } = contents;
    for (const [reason, write] of [
      ["ENOENT", () => writeArchive(join(folder, "missing/archive"), contents)],
      [
        "ENOENT",
        () => writeArchive(join(folder, "a"), { ...contents, paths: ["shingle.db", "uploads/gone"] }),
      ],
      ["EISDIR", () => writeArchive(join(folder, "b"), { ...contents, paths: ["uploads"] })],
      ...Array.from({ length: 160 }, (_, turns) => [
        "aborted",
        () => writeArchive(join(folder, `c${turns}`), contents, abortedAfter(turns % 40)),
      ]),
    ]) {
      await expect(write()).rejects.toThrow(reason);
      await expect.poll(() => openFilesIn(folder), { interval: 2 }).toEqual([]);
    }
  },
);

test("an archive that is stopped at once does not appear after its caller has cleared it away", async () => {
  const contents = contentsWith([10]);
  const folder = tempFolder();
  for (let attempt = 0; attempt < 200; attempt++) {
    const target = join(folder, String(attempt));
    await expect(writeArchive(target, contents, AbortSignal.abort())).rejects.toThrow("aborted");
    rmSync(target, { force: true });
  }
  expect(readdirSync(folder)).toEqual([]);
});
