import { IMAGE_TOO_LARGE, LIMITS, MEGABYTE } from "~/platform/limits";
import type { Paged } from "~/platform/lists/paging";
import type { BlockLibrary } from "../editor/block-catalog";
import { NETWORK_ERROR } from "../form/client-action";
import { firstError } from "../form/reply";
import { type FileAnswer, sendFile } from "../form/send-file";

// These do not go by a fetcher, which would reload the page's data under a half-written
// form and replace the page with an error if it failed.

export type LibraryImage = { url: string; thumbnail: string; name: string };

export const IMAGE_TYPES = "image/jpeg,image/png,image/gif,image/webp";
export const IMAGE_HINT = `JPG, PNG, GIF or WebP, up to ${LIMITS.imageBytes / MEGABYTE} MB.`;

export const LOGO_TYPES = `${IMAGE_TYPES},image/svg+xml`;
export const LOGO_HINT = `SVG, ${IMAGE_HINT}`;

const LIBRARY = "/admin/media/library";
const SESSION_ENDED = "Your session has ended. Sign in in a new tab, then try again.";

function noAnswer(): never {
  throw new Error(NETWORK_ERROR);
}

/** Throws a sentence to show. */
function read<Answer>({ status, body }: FileAnswer, fallback: string): Answer {
  if (status === 401) throw new Error(SESSION_ENDED);
  if (status === 200 && body) return body as Answer;
  throw new Error(firstError(body) ?? fallback);
}

async function ask<Answer>(url: string, fallback: string): Promise<Answer> {
  const response = await fetch(url).catch(noAnswer);
  const body: unknown = await response.json().catch(() => undefined);
  return read({ status: response.redirected ? 401 : response.status, body }, fallback);
}

export function searchLibrary(search: string, page: number): Promise<Paged<LibraryImage>> {
  return ask(`${LIBRARY}?${new URLSearchParams({ search, page: String(page) })}`, "Failed to load images");
}

let blockLibrary: Promise<BlockLibrary> | undefined;

/** Each block of a text asks as the editor opens, and they share the answer. */
export function fetchBlockLibrary(): Promise<BlockLibrary> {
  blockLibrary ??= ask<BlockLibrary>("/admin/blocks/library", "Failed to load the choices").finally(() => {
    blockLibrary = undefined;
  });
  return blockLibrary;
}

export async function uploadImage(file: File, as: "image" | "logo" = "image"): Promise<LibraryImage> {
  // The server would say the same, but only after the whole file had crossed the network.
  if (file.size > LIMITS.imageBytes) throw new Error(IMAGE_TOO_LARGE);
  const body = new FormData();
  body.set(as, file);
  return read(await sendFile(LIBRARY, body).catch(noAnswer), "Failed to upload image");
}
