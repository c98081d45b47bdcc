import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { Dialog, DialogButtons } from "~/components/dialog";
import { TextField } from "~/components/form/fields";
import { ServerForm, SubmitButton, useServerForm } from "~/components/form/form";
import { useListUrl } from "~/components/list/search";
import { historyOf } from "~/features/activity/queries.server";
import { updateDocument } from "~/features/documents/mutations.server";
import { findDocument } from "~/features/documents/queries.server";
import { type DocumentInput, documentInput } from "~/features/documents/schema";
import { idParam } from "~/http/context.server";
import { backToList } from "~/http/list.server";
import { adminAction, adminLoader } from "~/http/route.server";
import { found } from "~/platform/refusal";
import { HistoryPanel } from "../activity/history";
import { PDFS } from "../paths";
import { GateField } from "./uploader";

export { clientAction } from "~/components/form/client-action";

export const loader = adminLoader(({ app, admin, params }) => {
  const document = found(findDocument(app, { id: idParam(params) }), "PDF");
  return { document, history: historyOf(app, admin, "documents", document.id) };
});

export const action = adminAction(documentInput, (visit) => {
  updateDocument(visit.app, visit.admin, idParam(visit.params), visit.input);
  return backToList(visit, PDFS, "PDF saved");
});

export default function EditDocument(): ReactNode {
  const { document, history } = useLoaderData<typeof loader>();
  const [form, fields] = useServerForm<DocumentInput>({ id: "document", defaultValue: document });
  const closeTo = useListUrl()(PDFS);
  return (
    <Dialog title="Edit PDF" closeTo={closeTo}>
      <ServerForm form={form} revision={document.revision}>
        <TextField field={fields.title} label="Title" hint="Its address stays as it is." required />
        <GateField field={fields.gated} />
        <HistoryPanel history={history} noun="PDF" />
        <DialogButtons closeTo={closeTo}>
          <SubmitButton>Save</SubmitButton>
        </DialogButtons>
      </ServerForm>
    </Dialog>
  );
}
