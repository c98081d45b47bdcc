import { create as contentDisposition } from "content-disposition";
import type { Download } from "~/platform/data-folder/private-files.server";
import { english } from "~/platform/language/compile.server";
import { msg } from "~/platform/language/phrase";
import type { CsvFile } from "~/platform/lists/csv.server";
import { Refusal } from "~/platform/refusal";
import { seeOther } from "./flash.server";
import { streamOf } from "./stream.server";

export function attachment(
  filename: string,
  chunks: AsyncIterable<string | Uint8Array>,
  headers: Record<string, string> = {},
): Response {
  return new Response(streamOf(chunks), {
    headers: {
      "Content-Type": "application/octet-stream",
      "Content-Disposition": contentDisposition(filename),
      ...headers,
    },
  });
}

export function csvDownload({ filename, chunks }: CsvFile): Response {
  return attachment(filename, chunks, { "Content-Type": "text/csv; charset=utf-8" });
}

const GONE = msg("That file is not available. It may have been removed or replaced.");

/** A download has no error page. So a program gets its 404, and a browser goes on to `page` and is told there. */
async function missingFile(page: string, message: string): Promise<Response> {
  const { headers } = await seeOther(page, message, "error");
  headers.delete("Location");
  headers.set("Refresh", `0; url=${page}`);
  return new Response(message, { status: 404, headers });
}

/** A file that `page` links to. Telling its length lets a browser show progress, and notice a download that was cut short. */
export async function fileDownload(page: string, opening: Promise<Download>, t = english): Promise<Response> {
  try {
    const { name, chunks, bytes } = await opening;
    return attachment(name, chunks, { "Content-Length": String(bytes) });
  } catch (error) {
    if (error instanceof Refusal && error.kind === "not-found") return missingFile(page, t(GONE));
    throw error;
  }
}

/** Shown in the browser's own viewer, which the pages' policy would keep from loading. */
export function pdfAnswer({ name, chunks, bytes }: Download, headers: Record<string, string> = {}): Response {
  return attachment(name, chunks, {
    "Content-Type": "application/pdf",
    "Content-Length": String(bytes),
    "Content-Disposition": contentDisposition(name, { type: "inline" }),
    "Content-Security-Policy": "frame-ancestors 'none'",
    ...headers,
  });
}
