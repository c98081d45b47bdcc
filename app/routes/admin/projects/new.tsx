import { Link, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { SelectField } from "~/components/form/fields";
import { useServerForm } from "~/components/form/form";
import { privateMeta } from "~/components/site";
import { listClientOptions } from "~/features/clients/queries.server";
import { ownerOptions } from "~/features/inquiries/queries.server";
import { createProject, updateProject } from "~/features/projects/mutations.server";
import { listServiceTypes } from "~/features/projects/queries.server";
import { projectInput } from "~/features/projects/schema";
import { seeOther } from "~/http/flash.server";
import { adminAction, adminLoader } from "~/http/route.server";
import { saveForm } from "~/platform/database/form-saves.server";
import { revision } from "~/platform/input/fields";
import { CLIENTS, PROJECTS } from "../paths";
import { ProjectFormPage } from "./form-page";
import { OwnerField, ProjectFields, type ProjectValues } from "./project-fields";

export { clientAction } from "~/components/form/client-action";

export const meta = privateMeta("New Project");

export const loader = adminLoader(({ app, admin, query }) => ({
  clientId: query.client,
  clients: listClientOptions(app, admin),
  ownerId: String(admin.id),
  owners: ownerOptions(app),
  serviceTypes: listServiceTypes(app, admin),
}));

export const action = adminAction(
  projectInput.extend({ revision }),
  ({ app, admin, input: { revision, ...input }, form }) => {
    const { id } = saveForm(app, form, "projects", {
      revision,
      create: () => createProject(app, admin, input),
      update: (id, revision) => updateProject(app, admin, id, { ...input, revision }),
    });
    return seeOther(`${PROJECTS}/${id}`, "Project created");
  },
);

export default function NewProject(): ReactNode {
  const { clientId, clients, ownerId, owners, serviceTypes } = useLoaderData<typeof loader>();
  const [form, fields] = useServerForm<ProjectValues>({ id: "project", defaultValue: { clientId, ownerId } });
  const addOne = (
    <Link to={`${CLIENTS}/new`} className="link">
      Add your first client before this project.
    </Link>
  );
  return (
    <ProjectFormPage
      title="New Project"
      back={{ to: PROJECTS, label: "Projects" }}
      form={form}
      submit="Create Project"
    >
      <ProjectFields form={form} serviceTypes={serviceTypes}>
        <SelectField
          field={fields.clientId}
          label="Client"
          aria-required
          options={[{ value: "", label: "Choose a client" }, ...clients]}
          hint={clients.length === 0 ? addOne : undefined}
        />
        <OwnerField field={fields.ownerId} owners={owners} />
      </ProjectFields>
    </ProjectFormPage>
  );
}
