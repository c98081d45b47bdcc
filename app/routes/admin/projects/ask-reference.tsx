import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { TextAreaField, TextField } from "~/components/form/fields";
import { useServerForm } from "~/components/form/form";
import { FormDialog } from "~/components/form/form-dialog";
import { getClient } from "~/features/clients/queries.server";
import { projectFor } from "~/features/projects/access.server";
import { withMailOutcome } from "~/features/projects/mail.server";
import { askForReference, getReference } from "~/features/references/ask.server";
import { type ReferenceRequest, referenceRequest } from "~/features/references/schema";
import { idParam } from "~/http/context.server";
import { seeOther } from "~/http/flash.server";
import { adminAction, adminLoader } from "~/http/route.server";
import { msg } from "~/platform/language/phrase";
import { wordsOf } from "~/platform/language/words.server";
import { fullName } from "~/platform/text/words";
import { PROJECTS } from "../paths";

export { clientAction } from "~/components/form/client-action";

export const loader = adminLoader(({ app, admin, params }) => {
  const project = projectFor(app, admin, idParam(params));
  const { name, unnamedAs } = getReference(app, project);
  const client = project.clientId ? getClient(app, admin, project.clientId) : undefined;
  return {
    name: name || client?.company || (client && fullName(client)),
    unnamedAs: unnamedAs || wordsOf(app)(msg("A client")),
  };
});

export const action = adminAction(referenceRequest, ({ app, admin, params, input }) => {
  const project = projectFor(app, admin, idParam(params));
  const told = askForReference(app, admin, project, input);
  return seeOther(
    `${PROJECTS}/${project.id}`,
    withMailOutcome(app, "The case study is in the portal for approval", told),
  );
});

export default function AskForReference(): ReactNode {
  const [form, fields] = useServerForm<ReferenceRequest>({
    id: "reference",
    defaultValue: useLoaderData<typeof loader>(),
  });
  return (
    <FormDialog title="Ask for Approval" submit="Send" busyLabel="Sending..." form={form} wide>
      <p className="text-sm text-muted">
        The client sees the saved case study as it would be public, adds a quote, and chooses between these
        two.
      </p>
      <TextField field={fields.name} label="If they agree to be named" required />
      <TextField field={fields.unnamedAs} label="If they do not" hint="Such as “A regional bank”." required />
      <TextAreaField field={fields.note} label="A note for the email" rows={3} />
    </FormDialog>
  );
}
