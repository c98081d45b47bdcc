import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { join } from "node:path";
import { redirect } from "@remix-run/node";
import { lookup } from "mrmime";
import { documentPath } from "~/features/documents/addresses";
import { findDocument, openDocument } from "~/features/documents/queries.server";
import { uploadUrl } from "~/features/media/image-url";
import { isDeletedImage } from "~/features/media/trashed.server";
import { pdfAnswer } from "~/http/download.server";
import { IMMUTABLE_CACHE } from "~/http/headers.server";
import { publicLoader } from "~/http/route.server";
import { streamOf } from "~/http/stream.server";
import { msg } from "~/platform/language/phrase";
import { Refusal } from "~/platform/refusal";
import { followMove } from "./site/answers.server";

const FILE_NAME = /^[\w-]+\.[a-z]+$/;

export const loader = publicLoader(async (visit) => {
  const { app, request, params } = visit;
  const name = params["*"] ?? "";
  const document = name.endsWith(".pdf") ? findDocument(app, { slug: name.slice(0, -4) }) : undefined;
  if (document?.gated) throw redirect(documentPath(document));
  if (document) return pdfAnswer(await openDocument(app, document));

  const path = join(app.files.uploads, name);
  const isShown = FILE_NAME.test(name) && !isDeletedImage(app, uploadUrl(name));
  const file = isShown ? await stat(path).catch(() => undefined) : undefined;
  if (!file) {
    // An imported site may have kept its own images under the same folder names.
    followMove(visit);
    throw new Refusal(
      "not-found",
      name.endsWith(".pdf") ? msg("There is no such file.") : msg("There is no such image."),
    );
  }
  return new Response(request.method === "HEAD" ? null : streamOf(createReadStream(path)), {
    headers: {
      "Content-Type": lookup(name) ?? "application/octet-stream",
      "Content-Length": String(file.size),
      "Cache-Control": IMMUTABLE_CACHE,
    },
  });
});
