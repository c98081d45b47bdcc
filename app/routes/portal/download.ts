import { openPortalFile } from "~/features/portal/queries.server";
import { idParam } from "~/http/context.server";
import { fileDownload } from "~/http/download.server";
import { seeOther } from "~/http/flash.server";
import { Refusal } from "~/platform/refusal";
import { portalBase } from "./place";
import { viewerLoader } from "./viewer.server";

const GONE = "That file is not available. It may have been removed or replaced.";

/** A download has no error page. So a program gets its 404, and a browser goes on to `page` and is told there. */
async function missingFile(page: string): Promise<Response> {
  const { headers } = await seeOther(page, GONE, "error");
  headers.delete("Location");
  headers.set("Refresh", `0; url=${page}`);
  return new Response(GONE, { status: 404, headers });
}

export const loader = viewerLoader(async ({ app, viewer, params }) => {
  const projectId = idParam(params);
  try {
    return fileDownload(await openPortalFile(app, viewer, projectId, idParam(params, "fileId")));
  } catch (error) {
    if (!(error instanceof Refusal && error.kind === "not-found")) throw error;
    return missingFile(`${portalBase(params)}/projects/${projectId}`);
  }
});
