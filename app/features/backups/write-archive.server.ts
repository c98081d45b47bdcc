import { createHash } from "node:crypto";
import { once } from "node:events";
import { createReadStream, createWriteStream } from "node:fs";
import { stat } from "node:fs/promises";
import { join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { constants, createGzip } from "node:zlib";
import type { Pack } from "tar";
import { OWNER_ONLY_FILE } from "~/platform/data-folder/data-folder.server";
import { CHECKSUMS, checksumLines, MANIFEST, type Manifest } from "./archive-format.server";

type Contents = { folder: string; paths: string[]; manifest: Manifest };

/** As streams rather than by name, so that each file is read once and hashed on the way, and none is stored as a link. */
async function fill(pack: Pack, { folder, paths, manifest }: Contents, signal: AbortSignal): Promise<void> {
  const { Header, ReadEntry } = await import("tar");
  const mtime = new Date(manifest.createdAt);
  const hashes = new Map<string, string>();

  async function add(path: string, size: number, content: Readable): Promise<void> {
    const entry = new ReadEntry(new Header({ path, size, mtime, type: "File", mode: OWNER_ONLY_FILE }));
    const hash = createHash("sha256");
    pack.add(entry);
    content.on("data", (chunk) => hash.update(chunk));
    // Node's type wants a stream that takes strings too, and this one is given only bytes.
    await pipeline(content, entry as unknown as NodeJS.WritableStream, { signal });
    hashes.set(path, hash.digest("hex"));
  }
  const addText = (path: string, text: string): Promise<void> =>
    add(path, Buffer.byteLength(text), Readable.from(Buffer.from(text)));

  await addText(MANIFEST, `${JSON.stringify(manifest, null, 2)}\n`);
  for (const path of paths) {
    const source = join(folder, path);
    await add(path, (await stat(source)).size, createReadStream(source));
  }
  await addText(CHECKSUMS, `${checksumLines(hashes).join("\n")}\n`);
  pack.end();
}

/** Packs `paths` of `folder` with the manifest and their checksums. */
export async function writeArchive(target: string, contents: Contents, signal?: AbortSignal): Promise<void> {
  const { Pack } = await import("tar");
  const file = createWriteStream(target, { flags: "wx", mode: OWNER_ONLY_FILE, flush: true });
  // After an early failure it could otherwise appear when the caller has already cleared it away.
  await once(file, "open");
  const pack = new Pack();
  const ended = new AbortController();
  const stop = signal ? AbortSignal.any([signal, ended.signal]) : ended.signal;
  await Promise.all([
    fill(pack, contents, stop),
    pipeline(
      pack,
      // Most of the bulk is images and documents, which are compressed already.
      createGzip({ level: constants.Z_BEST_SPEED, chunkSize: 64 * 1024 }),
      file,
      { signal: stop },
    ),
  ]).finally(() => {
    // When one half fails the other must close its file, whose space would otherwise stay taken.
    ended.abort();
    // Node 24 reports, in place of an abort, any error that the streams raise as they are torn down.
    signal?.throwIfAborted();
  });
}
