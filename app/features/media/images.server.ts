import { readFile, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { eq } from "drizzle-orm";
import { type App, transaction } from "~/platform/app.server";
import { scratchPath } from "~/platform/data-folder/data-folder.server";
import { flush, writeWithinRoom } from "~/platform/data-folder/disk.server";
import { recordEvents } from "~/platform/database/events.server";
import { countRows, insertRow } from "~/platform/database/rows.server";
import type { Actor } from "~/platform/identity";
import type { Upload, UploadLimit } from "~/platform/input/upload";
import { IMAGE_TOO_LARGE, LIMITS } from "~/platform/limits";
import { errorCode, Refusal } from "~/platform/refusal";
import { firstCharacters, oneLine } from "~/platform/text/words";
import { images } from "~db/schema";
import { uploadUrl } from "./image-url";
import { bitmapOf, formatOf } from "./pixels.server";
import { queued, renderUpload } from "./rendering.server";
import { bringBackImages } from "./trashed.server";

export const IMAGE_UPLOAD: UploadLimit = {
  maxBytes: LIMITS.imageBytes,
  tooLarge: IMAGE_TOO_LARGE,
};

const NOT_AN_IMAGE = "Please select an image file";

async function writeUpload(app: App, name: string, content: Buffer): Promise<void> {
  const draft = scratchPath(app.files);
  try {
    await writeWithinRoom(draft, [content], content.length);
    await rename(draft, join(app.files.uploads, name));
  } finally {
    await rm(draft, { force: true });
  }
}

const isSvg = (bytes: Buffer): boolean => /^\s*(?=<).*?<svg[\s>]/s.test(bytes.toString("utf8", 0, 4096));

function whyNoImage(bytes: Buffer): string {
  if (/^ftyp(hei|hev|m[is]f1)/.test(bytes.toString("latin1", 4, 12)))
    return "This is a HEIC photo, which most browsers cannot show. Export it as a JPEG, or on an iPhone choose Settings, Camera, Formats, Most Compatible";
  return NOT_AN_IMAGE;
}

async function readUpload(upload: Upload, field?: string): Promise<Buffer> {
  if (upload.bytes > IMAGE_UPLOAD.maxBytes) throw new Refusal("too-large", IMAGE_UPLOAD.tooLarge, { field });
  return readFile(upload.path);
}

function asDamaged(field?: string): (error: unknown) => never {
  return (error) => {
    // sharp reports bad pixels as a bare Error; one with a code means that sharp itself did not load.
    throw errorCode(error) || error instanceof Refusal
      ? error
      : new Refusal("invalid", `${NOT_AN_IMAGE}: this one is damaged and cannot be read`, { field });
  };
}

/** Stores an image in the media library and returns its address. A refusal is placed at `field`. */
export async function storeImage(app: App, actor: Actor, upload: Upload, field?: string): Promise<string> {
  return storeBytes(app, actor, await readUpload(upload, field), upload.name, field);
}

/** The same for a logo, which may be an SVG. Only the bitmap that is drawn from that is kept. */
export async function storeLogo(app: App, actor: Actor, upload: Upload, field?: string): Promise<string> {
  const bytes = await readUpload(upload, field);
  const bitmap = isSvg(bytes) ? await queued(app, () => bitmapOf(bytes)).catch(asDamaged(field)) : bytes;
  return storeBytes(app, actor, bitmap, upload.name, field);
}

async function storeBytes(
  app: App,
  actor: Actor,
  bytes: Buffer,
  sentName: string,
  field?: string,
): Promise<string> {
  if (!formatOf(bytes)) throw new Refusal("invalid", whyNoImage(bytes), { field });
  const rendered = await renderUpload(app, bytes, field).catch(asDamaged(field));

  const { name } = rendered.image;
  // The same picture may be in the library or in the trash already, under these very names.
  bringBackImages(app, actor, uploadUrl(name));
  const isStored = (): boolean => countRows(app, images, eq(images.name, name)) > 0;
  try {
    for (const [file, content] of rendered.files) await writeUpload(app, file, content);
    flush(app.files.uploads);
    transaction(app, () => {
      if (isStored()) recordEvents(app, actor, "uploaded", images, eq(images.name, name));
      else
        insertRow(
          app,
          actor,
          images,
          {
            name,
            originalName: firstCharacters(oneLine(sentName), LIMITS.lineLength),
            bytes: rendered.files.get(name)?.length ?? 0,
            createdAt: app.clock.now(),
          },
          "uploaded",
        );
    });
  } catch (error) {
    if (!isStored())
      for (const file of rendered.files.keys()) await rm(join(app.files.uploads, file), { force: true });
    throw error;
  }
  return uploadUrl(name);
}
