import { Link, type MetaFunction, type ShouldRevalidateFunction, useLoaderData } from "@remix-run/react";
import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { TextAreaField } from "~/components/form/fields";
import { ServerForm, SubmitButton } from "~/components/form/form";
import { UnsavedWarning } from "~/components/form/unsaved-warning";
import { FilesField, UploadProgress, useUploadForm } from "~/components/form/upload";
import { Notice } from "~/components/notice";
import { privateTitle } from "~/components/site";
import { useWords, wordsIn } from "~/components/words";
import { projectFor } from "~/features/projects/access.server";
import { readFiles } from "~/features/projects/files.server";
import { getRequest, type ProjectRequest, versionsOf } from "~/features/requests/queries.server";
import { EarlierVersions, RequestRecord } from "~/features/requests/request-parts";
import { KINDS, requestPath, titleWithVersion } from "~/features/requests/words";
import { idParam } from "~/http/context.server";
import { msg } from "~/platform/language/phrase";
import type { RequestKind } from "~db/schema/statuses";
import { PortalHeading, PortalSection } from "./heading";
import { usePortal } from "./place";
import { sendAnswer } from "./project-actions.server";
import { unlessPreview, viewerLoader } from "./viewer.server";

export { clientAction } from "~/components/form/client-action";

export const loader = viewerLoader(({ app, viewer, params }) => {
  const project = projectFor(app, viewer, idParam(params));
  const request = getRequest(app, project, idParam(params, "requestId"));
  const versions = versionsOf(app, project, request.id);
  return {
    projectTitle: project.title,
    request,
    newest: versions[0],
    earlier: versions.filter(({ id }) => id < request.id),
    files: readFiles(app, project).filter(({ requestId }) => versions.some(({ id }) => id === requestId)),
  };
});

export const action = unlessPreview(sendAnswer);

/** Someone who answered second is shown the answer that counts. After another refusal, loading could lose the text. */
export const shouldRevalidate: ShouldRevalidateFunction = ({ actionStatus, defaultShouldRevalidate }) =>
  actionStatus && actionStatus >= 400 ? actionStatus === 409 : defaultShouldRevalidate;

export const meta: MetaFunction<typeof loader> = ({ data, matches }) =>
  privateTitle(matches, data?.request.title ?? wordsIn(matches)(msg("Request")));

const MESSAGE_LABELS: Record<RequestKind, string> = {
  approval: msg("Comment"),
  upload: msg("Comment"),
  question: msg("Your answer"),
};

/** It stays after a refusal, so that someone who came second keeps their text. */
function AnswerForm({ request, page }: { request: ProjectRequest; page: string }): ReactNode {
  const t = useWords();
  const { isPreview } = usePortal();
  const { kind, status } = request;
  const { form, fields, percent, uploads } = useUploadForm<{ message: string; file: File }>({
    id: "answer",
    url: `${requestPath(page, request)}/upload`,
  });
  if (status !== "open" && !form.reply) return null;
  const files = (
    <FilesField
      field={fields.file}
      label={kind === "upload" ? t("Your files") : t("Attachments")}
      required={kind === "upload"}
    />
  );
  return (
    <fieldset disabled={isPreview} className="card mt-8 min-w-0 p-5 sm:p-7">
      <ServerForm key={uploads} form={form} encType="multipart/form-data">
        <UnsavedWarning />
        {kind === "upload" && files}
        <TextAreaField
          field={fields.message}
          label={t(MESSAGE_LABELS[kind])}
          hint={kind === "approval" && t("If you ask for changes, say what should change.")}
          required={kind === "question"}
        />
        {kind !== "upload" && files}
        <UploadProgress percent={percent} />
        <div className="flex flex-wrap gap-3">
          {kind === "approval" ? (
            <>
              <SubmitButton name="decision" value="approve" busyLabel={t("Sending...")}>
                {t("Approve")}
              </SubmitButton>
              <SubmitButton
                name="decision"
                value="request_changes"
                busyLabel={t("Sending...")}
                className="button"
              >
                {t("Request Changes")}
              </SubmitButton>
            </>
          ) : (
            <SubmitButton busyLabel={t("Sending...")}>
              {kind === "upload" ? t("Send Files") : t("Send Answer")}
            </SubmitButton>
          )}
        </div>
      </ServerForm>
    </fieldset>
  );
}

export default function Request(): ReactNode {
  const t = useWords();
  const { projectTitle, request, newest, earlier, files } = useLoaderData<typeof loader>();
  const { base, today } = usePortal();
  const page = `${base}/projects/${request.projectId}`;
  return (
    <div className="max-w-3xl">
      <Link to={page} className="action mb-6 whitespace-normal wrap-anywhere">
        <ArrowLeft aria-hidden className="size-4 shrink-0" />
        {projectTitle}
      </Link>
      <PortalHeading
        eyebrow={t(request.status === "open" ? KINDS[request.kind].ask : KINDS[request.kind].label)}
        title={titleWithVersion(request, t)}
      />
      {newest.id !== request.id && (
        <div className="mb-6">
          <Notice tone="info">
            <Link to={requestPath(page, newest)} className="link">
              {t("There is a newer version: open version {version}", { version: newest.version })}
            </Link>
          </Notice>
        </div>
      )}
      <RequestRecord {...{ request, today, page, files }} />
      <AnswerForm key={request.id} request={request} page={page} />
      {earlier.length > 0 && (
        <div className="mt-12">
          <PortalSection title={t("Earlier versions")}>
            <EarlierVersions versions={earlier} {...{ today, page, files }} />
          </PortalSection>
        </div>
      )}
    </div>
  );
}
