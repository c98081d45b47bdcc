import * as z from "zod";
import { documentPath } from "~/features/documents/addresses";
import { addDocument, DOCUMENT_UPLOAD, isPdf } from "~/features/documents/mutations.server";
import { storeImage } from "~/features/media/images.server";
import { updateSettings } from "~/features/settings/mutations.server";
import { getSettings } from "~/features/settings/queries.server";
import { settingsInput } from "~/features/settings/schema";
import { adminCall } from "~/http/api/call.server";
import { record, text } from "~/http/api/records";
import { LANGUAGES } from "~/platform/language/catalogues.server";
import { Refusal } from "~/platform/refusal";
import { LOOKS } from "~db/schema/statuses";

const settings = record("Settings", {
  look: z.enum(LOOKS),
  language: z.enum(LANGUAGES),
  acknowledge_inquiries: z.boolean(),
});

export const siteCalls = [
  adminCall("GET /admin/settings", "Read the settings that a program may change", {
    returns: settings,
    handle: ({ app, admin }) => getSettings(app, admin).values,
  }),
  adminCall("PUT /admin/settings", "Change the settings sent", {
    input: settingsInput.pick({ look: true, language: true, acknowledgeInquiries: true }),
    returns: settings,
    handle({ app, admin, input }) {
      updateSettings(app, admin, input);
      return getSettings(app, admin).values;
    },
  }),
  adminCall("POST /admin/media", "Add an image or a public PDF, told apart by content", {
    limits: { files: { file: DOCUMENT_UPLOAD } },
    returns: record("Media", { url: text }),
    creates: true,
    async handle({ app, admin, uploads: { file } }) {
      if (!file)
        throw new Refusal("invalid", "Send an image or a PDF in the field `file`", { field: "file" });
      if (await isPdf(file)) return { url: documentPath(await addDocument(app, admin, {}, file)) };
      return { url: await storeImage(app, admin, file, "file") };
    },
  }),
];
