import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  statfsSync,
  writeFileSync,
} from "node:fs";
import { readdir, rm, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { phrase } from "../language/phrase";
import { MEGABYTE } from "../limits";
import { Refusal } from "../refusal";
import { fileSize, sizePhrase } from "../text/file-size";
import { type DataFolder, OWNER_ONLY_FILE, OWNER_ONLY_FOLDER, scratchPath } from "./data-folder.server";

/** Left free by any large piece of work, so that the site can go on taking inquiries. */
export const HEADROOM_BYTES = 50 * MEGABYTE;

export function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

export function totalBytes(folder: string): number {
  const { blocks, bsize } = statfsSync(folder);
  return blocks * bsize;
}

/** `work` is the subject of the refusal's sentence, such as "A backup". */
export function requireRoom(folder: string, bytes: number, work: string): void {
  const [needed, free] = [bytes + HEADROOM_BYTES, freeBytes(folder)];
  if (free >= needed) return;
  throw new Refusal(
    "unavailable",
    `${work} needs ${fileSize(needed)} of free space in ${folder} and there is ${fileSize(free)}; delete old backups or enlarge the disk.`,
  );
}

/** Small, so that what many writers have yet to write fits in the margin that each of them leaves. */
const PIECE_BYTES = 64 * 1024;
const MARGIN_BYTES = MEGABYTE;

/**
 * Writes a file that came from outside, or refuses and leaves none. It looks before each piece, because
 * others write meanwhile and a sender need not say how much is coming.
 */
export async function writeWithinRoom(
  path: string,
  chunks: AsyncIterable<Buffer> | Buffer[],
  expectedBytes = 0,
): Promise<void> {
  let toCome = expectedBytes;
  async function* pieces(): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      for (let start = 0; start < chunk.length; start += PIECE_BYTES) {
        if (freeBytes(dirname(path)) < Math.max(toCome, 0) + MARGIN_BYTES + HEADROOM_BYTES) {
          throw new Refusal(
            "unavailable",
            phrase(
              "The server's disk is too full for that file, so it was not saved: the last {size} are kept for inquiries.",
              { size: sizePhrase(HEADROOM_BYTES) },
            ),
          );
        }
        const piece = chunk.subarray(start, start + PIECE_BYTES);
        toCome -= piece.length;
        yield piece;
      }
    }
  }
  try {
    await writeFile(path, pieces(), { mode: OWNER_ONLY_FILE, flush: true });
  } catch (error) {
    await rm(path, { force: true });
    throw error;
  }
}

/** Makes a file's content, or a folder's list of names, survive a power cut. */
export function flush(path: string): void {
  const descriptor = openSync(path, "r");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export function renameDurably(from: string, to: string): void {
  renameSync(from, to);
  flush(dirname(to));
}

/** Replaces a small file in the data folder, whole or not at all. */
export function writeDurably(files: DataFolder, path: string, text: string): void {
  const draft = scratchPath(files);
  try {
    mkdirSync(dirname(path), { recursive: true, mode: OWNER_ONLY_FOLDER });
    writeFileSync(draft, text, { mode: OWNER_ONLY_FILE, flush: true });
    renameDurably(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** The plain files at any depth of `folder`, by their paths from `root`. */
export async function filesUnder(root: string, folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => relative(root, join(entry.parentPath, entry.name)));
}
