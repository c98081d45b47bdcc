import { addDocument, DOCUMENT_UPLOAD } from "~/features/documents/mutations.server";
import { documentUpload } from "~/features/documents/schema";
import { seeOther } from "~/http/flash.server";
import { adminAction } from "~/http/route.server";
import { PDFS } from "../paths";

export const uploadAction = adminAction(
  documentUpload,
  async ({ app, admin, input, uploads }) =>
    seeOther(PDFS, `${(await addDocument(app, admin, input, uploads.file)).title} uploaded`),
  { files: { file: DOCUMENT_UPLOAD } },
);
