import { openPortalFile } from "~/features/portal/queries.server";
import { idParam } from "~/http/context.server";
import { fileDownload } from "~/http/download.server";
import { wordsOf } from "~/platform/language/words.server";
import { portalBase } from "./place";
import { viewerLoader } from "./viewer.server";

export const loader = viewerLoader(({ app, viewer, params }) => {
  const id = idParam(params);
  return fileDownload(
    `${portalBase(params)}/projects/${id}`,
    openPortalFile(app, viewer, id, idParam(params, "fileId")),
    wordsOf(app),
  );
});
