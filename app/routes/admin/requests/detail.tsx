import { Link, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { Dialog, DialogButtons } from "~/components/dialog";
import { ActionError, ActionForm, useSubmitting } from "~/components/form/action-button";
import { useWords } from "~/components/words";
import { projectFor } from "~/features/projects/access.server";
import { readFiles } from "~/features/projects/files.server";
import { withdrawRequest } from "~/features/requests/ask.server";
import { versionsOf } from "~/features/requests/queries.server";
import { EarlierVersions, RequestRecord } from "~/features/requests/request-parts";
import { requestPath, titleWithVersion } from "~/features/requests/words";
import { idParam } from "~/http/context.server";
import { seeOther } from "~/http/flash.server";
import { adminAction, adminLoader } from "~/http/route.server";
import { nothing } from "~/platform/input/fields";
import { today } from "~/platform/settings.server";
import { PROJECTS } from "../paths";

export { clientAction } from "~/components/form/client-action";

export const loader = adminLoader(({ app, admin, params }) => {
  const project = projectFor(app, admin, idParam(params));
  const [request, ...earlier] = versionsOf(app, project, idParam(params, "requestId"));
  const files = readFiles(app, project).filter(({ requestId }) => requestId);
  return { request, earlier, shown: { files, page: `${PROJECTS}/${project.id}`, today: today(app) } };
});

export const action = adminAction(nothing, ({ app, admin, params }) => {
  const project = projectFor(app, admin, idParam(params));
  withdrawRequest(app, admin, project, idParam(params, "requestId"));
  return seeOther(`${PROJECTS}/${project.id}`, "Request withdrawn");
});

export default function RequestDetail(): ReactNode {
  const t = useWords();
  const { request, earlier, shown } = useLoaderData<typeof loader>();
  const submitting = useSubmitting();
  const path = requestPath(shown.page, request);
  return (
    <Dialog title={titleWithVersion(request, t)} closeTo={shown.page} wide>
      <ActionError />
      <div className="mb-6 text-sm">
        <RequestRecord request={request} {...shown} />
        <EarlierVersions versions={earlier} {...shown} />
      </div>
      <ActionForm replace action={path}>
        <DialogButtons closeTo={shown.page} cancel="Back">
          {request.status === "open" && (
            <button type="submit" disabled={submitting} className="button">
              Withdraw
            </button>
          )}
          {request.kind === "approval" && (
            <Link to={`${path}/version`} preventScrollReset className="button button-primary">
              New Version
            </Link>
          )}
        </DialogButtons>
      </ActionForm>
    </Dialog>
  );
}
