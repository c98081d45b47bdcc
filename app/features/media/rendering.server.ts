import { spawn } from "node:child_process";
import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import { deserialize } from "node:v8";
import type { App } from "~/platform/app.server";
import { LIMITS } from "~/platform/limits";
import { programArguments } from "~/platform/own-program.server";
import { Refusal } from "~/platform/refusal";
import { MINUTE } from "~/platform/time/clock";
import { openImage, type Rendered, render } from "./pixels.server";

/** glibc keeps what a larger picture took, once for each thread that has decoded one. */
const MOST_PIXELS_HERE = 4_000_000;

/** One picture at a time: each may take 300 MB, and sign-ins and files need the same four threads. */
export function queued<Result>(app: App, work: () => Promise<Result>): Promise<Result> {
  const result = app.pictureQueue.last.then(work);
  app.pictureQueue.last = result.then(
    () => {},
    () => {},
  );
  return result;
}

/** In a process of its own, which gives all its memory back, and is the one to be ended if there is too little. */
async function renderApart(app: App, bytes: Buffer, field?: string): Promise<Rendered> {
  const child = spawn(process.execPath, [...programArguments(), "--picture-process", app.files.root], {
    // So that one step's memory is returned before the next.
    env: { ...process.env, MALLOC_MMAP_THRESHOLD_: "1048576" },
    stdio: ["pipe", "pipe", "inherit"],
    // Every other picture waits behind it.
    timeout: 2 * MINUTE,
    killSignal: "SIGKILL",
  });
  // If it ends early, its exit says why.
  child.stdin.on("error", () => {}).end(bytes);
  const [answer, [code]] = await Promise.all([buffer(child.stdout), once(child, "exit")]);
  if (code !== 0) {
    const message =
      "The server could not finish this image, and may have too little memory. Please try a smaller one";
    throw new Refusal("unavailable", message, { field });
  }
  const rendered: Rendered | undefined = deserialize(answer);
  if (!rendered) throw new Error("The picture is damaged");
  return rendered;
}

/** The files to store for an upload, made when its turn comes. A refusal is placed at `field`. */
export async function renderUpload(app: App, bytes: Buffer, field?: string): Promise<Rendered> {
  const { width, height } = await (await openImage(bytes)).metadata();
  if (width * height > LIMITS.imagePixels)
    throw new Refusal("invalid", `An image may have at most ${LIMITS.imagePixels / 1_000_000} megapixels`, {
      field,
    });
  return queued(app, () =>
    width * height > MOST_PIXELS_HERE ? renderApart(app, bytes, field) : render(bytes),
  );
}
