import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { TextAreaField } from "~/components/form/fields";
import { useServerForm } from "~/components/form/form";
import { FormDialog } from "~/components/form/form-dialog";
import { updateClient } from "~/features/clients/mutations.server";
import { getClient } from "~/features/clients/queries.server";
import { type ClientChanges, clientChanges } from "~/features/clients/schema";
import { idParam } from "~/http/context.server";
import { seeOther } from "~/http/flash.server";
import { adminAction, adminLoader } from "~/http/route.server";
import { CLIENTS } from "../paths";
import { ClientFields } from "./client-fields";

export { clientAction } from "~/components/form/client-action";

export const loader = adminLoader(({ app, admin, params }) => getClient(app, admin, idParam(params)));

export const action = adminAction(clientChanges, async ({ app, admin, params, input }) => {
  const { id } = await updateClient(app, admin, idParam(params), input);
  return seeOther(`${CLIENTS}/${id}`, "Client saved");
});

export default function EditClient(): ReactNode {
  const { revision, firstName, lastName, email, company, notes } = useLoaderData<typeof loader>();
  const [form, fields] = useServerForm<ClientChanges>({
    id: "client",
    defaultValue: { firstName, lastName, email, company, notes },
  });
  return (
    <FormDialog title="Edit Client" submit="Save Client" form={form} revision={revision} wide>
      <ClientFields fields={fields} emailHint="A change signs them out and cancels any invitation." />
      <TextAreaField field={fields.notes} label="Private notes" hint="Only admins see these." />
    </FormDialog>
  );
}
