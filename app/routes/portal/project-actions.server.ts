import { projectFor } from "~/features/projects/access.server";
import { PROJECT_FILES_UPLOAD } from "~/features/projects/files.server";
import { messageInput } from "~/features/projects/schema";
import { postMessage } from "~/features/projects/updates.server";
import { answerRequest } from "~/features/requests/answer.server";
import { explainedAnswer } from "~/features/requests/schema";
import { idParam } from "~/http/context.server";
import { seeOther } from "~/http/flash.server";
import { portalAction } from "~/http/route.server";
import { uploadsAt } from "~/platform/input/upload";
import { msg } from "~/platform/language/phrase";
import { wordsOf } from "~/platform/language/words.server";

// Each serves a page, and the route to which scripts send that page's files.

export const sendMessage = portalAction(
  messageInput,
  ({ app, client, params, input: { body }, uploads, form }) => {
    const project = projectFor(app, client, idParam(params));
    postMessage(app, client, project, { body, uploads: uploadsAt(uploads, "attachment"), form });
    return seeOther(`/client/projects/${project.id}`, wordsOf(app)(msg("Message sent")));
  },
  { files: { attachment: PROJECT_FILES_UPLOAD } },
);

export const sendAnswer = portalAction(
  explainedAnswer,
  ({ app, client, params, input, uploads }) => {
    const project = projectFor(app, client, idParam(params));
    const t = wordsOf(app);
    const { status } = answerRequest(
      app,
      client,
      project,
      idParam(params, "requestId"),
      input,
      uploadsAt(uploads, "file"),
    );
    return seeOther(
      `/client/projects/${project.id}`,
      status === "approved" ? t("Thank you. We have your approval") : t("Thank you. We have your answer"),
    );
  },
  { files: { file: PROJECT_FILES_UPLOAD } },
);
