import * as z from "zod";
import { convertInquiry } from "~/features/conversion/convert.server";
import { INQUIRY_RECEIVED } from "~/features/inquiries/messages";
import { deleteInquiries, setInquiryStatus, submitInquiry } from "~/features/inquiries/mutations.server";
import { exportInquiries, getInquiry, scanInquiries } from "~/features/inquiries/queries.server";
import { inquiryFilter, inquiryInput, inquiryStatusChange } from "~/features/inquiries/schema";
import { adminCall, publicCall } from "~/http/api/call.server";
import { deletingMany, deletingOne, exporting, listing, updated } from "~/http/api/kinds.server";
import { integer, record, text } from "~/http/api/records";
import { client, withFullName } from "./clients.server";
import { inquiry } from "./leads.server";
import { project, withParts } from "./projects.server";

export const contactCalls = [
  publicCall("POST /contact/submit", "Send an inquiry; a repeat within 10 minutes is stored once", {
    // A program that sends a real "website" must not have its lead taken for spam.
    input: inquiryInput.omit({ website: true }),
    spellings: { firstName: ["firstName"], lastName: ["lastName"], service: ["service", "service_interest"] },
    returns: record("InquiryReceipt", { id: integer, message: text }),
    creates: true,
    message: INQUIRY_RECEIVED,
    handle: ({ app, input, visitor }) => ({
      id: submitInquiry(app, visitor, input).id,
      message: INQUIRY_RECEIVED,
    }),
  }),
  adminCall(
    "GET /contact/admin",
    "List inquiries",
    listing({
      collection: "inquiries",
      item: inquiry,
      filter: inquiryFilter,
      list: ({ app, admin }, filter, page) => scanInquiries(app, admin, filter, page),
    }),
  ),
  adminCall("GET /contact/admin/{id}", "Read an inquiry", {
    returns: inquiry,
    handle: ({ app, admin, id }) => getInquiry(app, admin, id),
  }),
  adminCall("PATCH /contact/admin/{id}/status", "Set an inquiry's status", {
    input: inquiryStatusChange.omit({ ids: true }),
    returns: inquiry,
    handle({ app, admin, id, input }) {
      setInquiryStatus(app, admin, { ...input, ids: [id] });
      return getInquiry(app, admin, id);
    },
  }),
  adminCall("PATCH /contact/admin/bulk/status", "Set the status of inquiries, all or none", {
    input: inquiryStatusChange,
    returns: updated,
    handle: ({ app, admin, input }) => ({ updatedCount: setInquiryStatus(app, admin, input) }),
  }),
  adminCall("POST /contact/admin/{id}/convert", "Make a client and a project of an inquiry, once", {
    returns: record("Conversion", {
      client,
      project,
      converted: z.boolean().describe("False if it had been already"),
    }),
    creates: ({ converted }) => converted,
    handle({ app, admin, id }) {
      const conversion = convertInquiry(app, admin, id);
      return {
        ...conversion,
        client: withFullName(conversion.client),
        project: withParts(app, admin, conversion.project),
      };
    },
  }),
  adminCall("DELETE /contact/admin/{id}", "Delete an inquiry", deletingOne(deleteInquiries)),
  adminCall(
    "DELETE /contact/admin/bulk",
    "Delete inquiries, all or none",
    deletingMany("inquiries", deleteInquiries),
  ),
  adminCall(
    "GET /contact/admin/export/csv",
    "Download inquiries as CSV",
    exporting(inquiryFilter, exportInquiries),
  ),
];
