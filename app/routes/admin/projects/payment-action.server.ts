import { projectFor } from "~/features/projects/access.server";
import { PROJECT_FILE_UPLOAD } from "~/features/projects/files.server";
import { withMailOutcome } from "~/features/projects/mail.server";
import { savePayment } from "~/features/projects/payments.server";
import { paymentInput } from "~/features/projects/schema";
import { readPdf } from "~/features/proposals/sending.server";
import { idParam } from "~/http/context.server";
import { seeOther } from "~/http/flash.server";
import { adminAction } from "~/http/route.server";
import { PROJECTS } from "../paths";

export const paymentAction = adminAction(
  paymentInput,
  async ({ app, admin, params, input, uploads }) => {
    const invoice = await readPdf(uploads.file);
    const project = projectFor(app, admin, idParam(params));
    const told = savePayment(app, admin, project, idParam(params, "milestoneId"), input, invoice);
    return seeOther(
      `${PROJECTS}/${project.id}`,
      told ? withMailOutcome(app, "Payment saved", told) : "Payment saved",
    );
  },
  { files: { file: PROJECT_FILE_UPLOAD } },
);
