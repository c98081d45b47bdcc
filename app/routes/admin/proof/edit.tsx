import { data } from "@remix-run/node";
import { useLoaderData, useParams } from "@remix-run/react";
import type { ReactNode } from "react";
import { Dialog, DialogButtons } from "~/components/dialog";
import { CheckboxField, SelectField, TextAreaField, TextField } from "~/components/form/fields";
import { ServerForm, SubmitButton, useServerForm } from "~/components/form/form";
import { UnsavedWarning } from "~/components/form/unsaved-warning";
import { Notice } from "~/components/notice";
import { historyOf } from "~/features/activity/queries.server";
import { LOGO_FIELD, recentImages } from "~/features/media/library.server";
import { createProof, updateProof } from "~/features/proof/mutations.server";
import { findProof } from "~/features/proof/queries.server";
import { type ProofInput, proofInput } from "~/features/proof/schema";
import { serviceOptions } from "~/features/services/public.server";
import { idParam } from "~/http/context.server";
import { seeOther } from "~/http/flash.server";
import { adminAction, adminLoader } from "~/http/route.server";
import { saveForm } from "~/platform/database/form-saves.server";
import { doesNotExist } from "~/platform/text/words";
import { HistoryPanel } from "../activity/history";
import { ImageField } from "../media/image-field";
import { PROOF } from "../paths";

export { clientAction } from "~/components/form/client-action";

const NOUN = "quote or logo";

export const loader = adminLoader(({ app, admin, params }) => {
  const proof = findProof(app, admin, idParam(params));
  const gone = !proof && params.id !== undefined;
  const history = proof && historyOf(app, admin, "proofs", proof.id);
  return data(
    { proof, gone, history, services: serviceOptions(app), library: recentImages(app, admin) },
    gone ? 404 : 200,
  );
});

export const action = adminAction(
  proofInput,
  ({ app, admin, params, input, form }) => {
    const { client } = saveForm(app, form, "proofs", {
      id: params.id ? idParam(params) : undefined,
      revision: input.revision,
      create: () => createProof(app, admin, input),
      update: (id, revision) => updateProof(app, admin, id, { ...input, revision }),
    });
    return seeOther(PROOF, `${client} ${params.id ? "saved" : "added"}`);
  },
  { files: { logoUrl: LOGO_FIELD } },
);

function ProofForm(): ReactNode {
  const { proof, gone, history, services, library } = useLoaderData<typeof loader>();
  const [form, fields] = useServerForm<ProofInput>({
    id: "proof",
    defaultValue: proof ?? { amongLogos: true },
  });
  if (gone && !form.reply) return <Notice tone="error">{doesNotExist(NOUN)}</Notice>;
  return (
    <ServerForm
      form={form}
      revision={proof?.revision}
      encType="multipart/form-data"
      className="grid grid-cols-1 gap-4 sm:grid-cols-2"
    >
      <UnsavedWarning />
      <TextField field={fields.client} label="Client" autoComplete="off" required />
      <SelectField
        field={fields.serviceId}
        label="Service"
        options={[{ value: "", label: "None" }, ...services]}
      />
      <ImageField field={fields.logoUrl} label="Logo" library={library} logo />
      <CheckboxField
        field={fields.amongLogos}
        label="Show among the logos"
        hint="Without a logo, the client’s name stands there."
        className="sm:pt-7"
      />
      <TextAreaField field={fields.quote} label="Quote" rows={3} className="col-span-full" />
      <TextField field={fields.person} label="Person" autoComplete="off" />
      <TextField field={fields.role} label="Role" />
      <TextField
        field={fields.email}
        label="Their email"
        type="email"
        autoComplete="off"
        hint="Never shown. It finds this quote when they ask for their data, or to be erased."
        className="col-span-full"
      />
      <DialogButtons closeTo={PROOF}>
        <SubmitButton>Save</SubmitButton>
      </DialogButtons>
      <div className="col-span-full empty:hidden">
        <HistoryPanel history={history} noun={NOUN} />
      </div>
    </ServerForm>
  );
}

export default function EditProof(): ReactNode {
  const { id } = useParams();
  return (
    <Dialog title={id ? "Edit Quote or Logo" : "Add Quote or Logo"} closeTo={PROOF} wide>
      <ProofForm key={id} />
    </Dialog>
  );
}
