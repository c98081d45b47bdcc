import { rm } from "node:fs/promises";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { Busboy } from "@fastify/busboy";
import type { App } from "~/platform/app.server";
import { scratchPath } from "~/platform/data-folder/data-folder.server";
import { writeWithinRoom } from "~/platform/data-folder/disk.server";
import type { Actor } from "~/platform/identity";
import { releaseSpentBuffers } from "~/platform/input/spent-buffers.server";
import { type Upload, type UploadLimit, type Uploads, uploadsAt } from "~/platform/input/upload";
import { msg, phrase } from "~/platform/language/phrase";
import { LIMITS, MEGABYTE } from "~/platform/limits";
import { asRefusal, Refusal } from "~/platform/refusal";
import type { Visit } from "./context.server";

export type BodyLimits = {
  /** For all text fields together. */
  maxBytes?: number;
  /** The file fields that the route takes. Any other file is discarded. */
  files?: Record<string, UploadLimit>;
};

export type FormBody = {
  fields: FormData;
  uploads: Uploads;
  /** Set when the body cannot be acted on, yet enough was read to return the form as typed. */
  refusal?: Refusal;
};

/** How far past its limit a part is read before the request is cut off. Text is held in memory; files are not. */
const GRACE = { text: 3, file: 10 };
const MOST_FIELDS = 5000;

function tooLarge(maxBytes: number): Refusal {
  return new Refusal(
    "too-large",
    phrase("That is too much text: the limit is {size} MB.", { size: maxBytes / MEGABYTE }),
  );
}

function tooMany(field: string): Refusal {
  return new Refusal(
    "too-large",
    phrase("Send at most {count} files at a time", { count: LIMITS.filesAtOnce }),
    { field },
  );
}

const tooManyFields = (): Refusal =>
  new Refusal("too-large", phrase("A form may have at most {count, number} fields.", { count: MOST_FIELDS }));

const unreadable = (): Refusal => new Refusal("invalid", msg("The request's body is incomplete or damaged."));

async function* chunksOf(
  request: Request,
  most: () => number,
  refusal: () => Refusal,
): AsyncGenerator<Uint8Array> {
  let total = 0;
  try {
    // Cancelling would close the socket before the refusal could be sent.
    for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
      total += chunk.byteLength;
      if (total > most()) throw refusal();
      releaseSpentBuffers(chunk);
      yield chunk;
    }
  } catch (error) {
    throw asRefusal(error) ?? unreadable();
  }
}

export async function readBytes(request: Request, maxBytes: number, grace = 1): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of chunksOf(
    request,
    () => maxBytes * grace,
    () => tooLarge(maxBytes),
  ))
    chunks.push(chunk);
  return Buffer.concat(chunks);
}

/**
 * Streams a file to disk until it passes its limit or the room there is, and discards the rest: the
 * fields after it are still to be read, and a browser shows no answer before it has sent everything.
 */
async function receiveFile(
  stream: Readable,
  upload: Upload,
  { maxBytes, tooLarge }: UploadLimit,
  announcedBytes: number,
): Promise<Refusal | undefined> {
  async function* withinLimit(): AsyncGenerator<Buffer> {
    for await (const chunk of stream.iterator({ destroyOnReturn: false })) {
      upload.bytes += chunk.length;
      if (upload.bytes <= maxBytes) yield chunk;
    }
  }
  let refusal: Refusal | undefined;
  try {
    await writeWithinRoom(upload.path, withinLimit(), Math.min(announcedBytes, maxBytes));
  } catch (error) {
    refusal = asRefusal(error) ?? unreadable();
    for await (const _discarded of withinLimit());
  }
  return upload.bytes > maxBytes ? new Refusal("too-large", tooLarge) : refusal;
}

async function readMultipart(
  app: App,
  request: Request,
  { maxBytes, files }: Required<BodyLimits>,
  body: FormBody,
): Promise<void> {
  const parser = new Busboy({
    headers: { "content-type": request.headers.get("content-type") ?? "" },
    limits: { fieldSize: maxBytes * GRACE.text, parts: MOST_FIELDS + 1 },
  });
  const receiving: Promise<void>[] = [];
  const streams: Readable[] = [];
  const announcedBytes = Number(request.headers.get("content-length")) || 0;
  let [textBytes, keptBytes] = [0, 0];

  parser.on("field", (name, value) => {
    textBytes += Buffer.byteLength(value);
    if (textBytes > maxBytes) body.refusal ??= tooLarge(maxBytes);
    if (textBytes > maxBytes * GRACE.text) parser.destroy(tooLarge(maxBytes));
    else body.fields.append(name ?? "", value);
  });
  parser.on("file", (field, stream, name) => {
    const limit = Object.hasOwn(files, field) ? files[field] : undefined;
    // The parser reports the same faults itself.
    stream.on("error", () => {});
    // A file input that was left empty still sends a part, without a name.
    if (!limit || !name) return void stream.resume();
    const earlier = uploadsAt(body.uploads, field).length;
    if (earlier === (limit.several ? LIMITS.filesAtOnce : 1)) {
      if (limit.several) body.refusal ??= tooMany(field);
      return void stream.resume();
    }
    const upload = { path: scratchPath(app.files), name, bytes: 0 };
    body.uploads[earlier ? `${field} ${earlier + 1}` : field] = upload;
    streams.push(stream);
    receiving.push(
      receiveFile(stream, upload, limit, announcedBytes)
        .catch(unreadable)
        .then((refusal) => {
          if (refusal) body.refusal ??= new Refusal(refusal.kind, refusal.said, { field });
          else keptBytes += upload.bytes;
        }),
    );
  });

  const limits = Object.entries(files);
  const grace = Math.max(maxBytes * GRACE.text, ...limits.map(([, limit]) => limit.maxBytes * GRACE.file));
  const cutOff = (): Refusal => {
    const [field, limit] = limits.find(([name]) => body.uploads[name]) ?? [];
    return limit ? new Refusal("too-large", limit.tooLarge, { field }) : tooLarge(maxBytes);
  };
  try {
    await pipeline(
      chunksOf(request, () => keptBytes + grace, cutOff),
      parser,
    );
  } catch (error) {
    body.refusal ??= asRefusal(error) ?? unreadable();
    for (const stream of streams) stream.destroy();
  }
  await Promise.all(receiving);
  if ([...body.fields.keys()].length <= MOST_FIELDS) return;
  body.fields = new FormData();
  body.refusal = tooManyFields();
}

async function readForm(app: App, request: Request, limits: BodyLimits): Promise<FormBody> {
  const { maxBytes = LIMITS.bodyBytes, files = {} } = limits;
  const body: FormBody = { fields: new FormData(), uploads: {} };
  try {
    if (/^multipart\/form-data/i.test(request.headers.get("content-type") ?? "")) {
      await readMultipart(app, request, { maxBytes, files }, body);
    } else {
      const bytes = await readBytes(request, maxBytes, GRACE.text);
      const text = bytes.toString();
      // Counted first: a few megabytes can hold a million.
      if (text.split("&", MOST_FIELDS + 1).length > MOST_FIELDS) throw tooManyFields();
      if (bytes.length > maxBytes) body.refusal = tooLarge(maxBytes);
      for (const [name, value] of new URLSearchParams(text)) body.fields.append(name, value);
    }
  } catch (error) {
    body.refusal = asRefusal(error) ?? unreadable();
  }
  return body;
}

async function keepUploads(
  app: App,
  actor: Actor,
  { files = {} }: BodyLimits,
  body: FormBody,
): Promise<void> {
  for (const [field, { keep }] of Object.entries(files)) {
    const upload = body.uploads[field];
    if (!keep || !upload || body.refusal) continue;
    try {
      body.fields.set(field, await keep(app, actor, upload));
    } catch (error) {
      const refusal = asRefusal(error);
      if (!refusal) throw error;
      body.refusal = new Refusal(refusal.kind, refusal.said, { field });
    }
  }
}

/** Reads a form of either encoding within its limits, and leaves no file behind once `use` is done. */
export async function withForm<Result>(
  { app, request }: Visit,
  actor: Actor,
  limits: BodyLimits,
  use: (body: FormBody) => Result | Promise<Result>,
): Promise<Result> {
  const body = await readForm(app, request, limits);
  try {
    await keepUploads(app, actor, limits, body);
    return await use(body);
  } finally {
    await Promise.all(
      Object.values(body.uploads).map((upload) => upload && rm(upload.path, { force: true })),
    );
  }
}
