import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { SelectField } from "~/components/form/fields";
import { useServerForm } from "~/components/form/form";
import { privateMeta } from "~/components/site";
import { listClientOptions } from "~/features/clients/queries.server";
import { ownerOptions } from "~/features/inquiries/queries.server";
import { updateProject } from "~/features/projects/mutations.server";
import { getProject, listServiceTypes, type Project } from "~/features/projects/queries.server";
import { projectChanges } from "~/features/projects/schema";
import { idParam } from "~/http/context.server";
import { seeOther } from "~/http/flash.server";
import { adminAction, adminLoader } from "~/http/route.server";
import { readSettings } from "~/platform/settings.server";
import { typedAmount } from "~/platform/text/money";
import { PROJECTS } from "../paths";
import { completionQuestion } from "./completion.server";
import { ProjectFormPage } from "./form-page";
import { OwnerField, ProjectFields, type ProjectValues } from "./project-fields";

export { clientAction } from "~/components/form/client-action";

export const meta = privateMeta("Edit Project");

function valuesOf(project: Project, locale: string): ProjectValues {
  const { title, description, serviceType, status, notes, budget, currency } = project;
  return {
    ...{ title, description, serviceType, status, notes },
    clientId: project.clientId?.toString(),
    ownerId: project.ownerId?.toString(),
    budget: budget === null ? "" : typedAmount(budget, { locale, currency }),
    startDate: project.startDate ?? "",
    dueDate: project.dueDate ?? "",
    progress: project.fixedProgress?.toString(),
    milestones: project.milestones.map(({ id, title, status, dueDate }) => ({
      id: String(id),
      title,
      status: status === "not_started" ? "" : status,
      dueDate: dueDate ?? "",
    })),
  };
}

export const loader = adminLoader(({ app, admin, params }) => {
  const project = getProject(app, admin, idParam(params));
  return {
    project,
    // Written here, where it is read back: a browser's idea of the locale may differ.
    values: valuesOf(project, readSettings(app).locale),
    clients: listClientOptions(app, admin),
    owners: ownerOptions(app),
    serviceTypes: listServiceTypes(app, admin),
  };
});

export const action = adminAction(projectChanges, ({ app, admin, params, input }) => {
  const before = getProject(app, admin, idParam(params));
  const { id, status } = updateProject(app, admin, before.id, input);
  const question =
    status === before.status ? undefined : completionQuestion(app, admin, { ids: [id], status });
  return seeOther(question ?? `${PROJECTS}/${id}`, "Project saved");
});

export default function EditProject(): ReactNode {
  const { project, values, clients, owners, serviceTypes } = useLoaderData<typeof loader>();
  const [form, fields] = useServerForm<ProjectValues>({ id: "project", defaultValue: values });
  return (
    <ProjectFormPage
      title="Edit Project"
      back={{ to: `${PROJECTS}/${project.id}`, label: "Project" }}
      form={form}
      revision={project.revision}
      submit="Save Project"
    >
      <ProjectFields form={form} serviceTypes={serviceTypes} currency={project.currency}>
        <SelectField
          field={fields.clientId}
          label="Client"
          options={[{ value: "", label: "No client" }, ...clients]}
          hint="Another client takes over the project with its updates and files, and the present one loses them. Colleagues stay on it."
        />
        <OwnerField field={fields.ownerId} owners={owners} />
      </ProjectFields>
    </ProjectFormPage>
  );
}
