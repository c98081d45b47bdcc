import type { ReactNode } from "react";
import { type Field, initialText, TextAreaField, TextField } from "~/components/form/fields";
import { ServerForm, useServerForm } from "~/components/form/form";
import { ListField } from "~/components/form/list-field";
import { FormSection, SaveBar } from "~/components/form/long-form";
import type { LibraryImage } from "~/components/library/requests";
import { MARKS_HINT } from "~/components/public/marked-text";
import type { ServiceWithLists } from "~/features/services/queries.server";
import type { ServiceInput, ServiceItem } from "~/features/services/schema";
import { DEFAULT_SERVICE_ICON, SERVICE_ICON_NAMES, ServiceIcon } from "~/features/services/service-icon";
import { titleCase } from "~/platform/text/words";
import { SERVICE_LISTS, type ServiceList } from "~db/schema/statuses";
import { PhotoField } from "../media/photo-field";

const LISTS: Record<ServiceList, { title: string; noun: string; about: string; described?: true }> = {
  approaches: {
    title: "Approaches",
    noun: "approach",
    about: "The ways in which you go about the work.",
    described: true,
  },
  benefits: { title: "Benefits", noun: "benefit", about: "What a client gains, one line each." },
  methodologies: {
    title: "Methodology",
    noun: "phase",
    about: "The phases of an engagement, numbered in this order.",
    described: true,
  },
  deliverables: { title: "Deliverables", noun: "deliverable", about: "What a client receives." },
  industries: { title: "Industries", noun: "industry", about: "The fields in which you offer this service." },
};

type Values = Omit<ServiceInput, ServiceList> & Record<ServiceList, ServiceItem[]>;

function IconField({ field }: { field: Field }): ReactNode {
  return (
    <fieldset className="col-span-full">
      <legend className="label">Icon</legend>
      <div className="flex flex-wrap gap-1">
        {SERVICE_ICON_NAMES.map((name) => (
          <label
            key={name}
            title={titleCase(name)}
            className="relative rounded-md border border-rule p-2 text-muted outline-brand outline-offset-2 hover:text-ink has-checked:border-brand has-checked:bg-brand has-checked:text-white has-focus-visible:outline-2"
          >
            <input
              type="radio"
              name={field.name}
              value={name}
              aria-label={titleCase(name)}
              defaultChecked={name === (initialText(field) || DEFAULT_SERVICE_ICON)}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
            />
            <ServiceIcon name={name} className="size-5" />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function ServiceForm({
  service,
  library,
}: {
  service?: ServiceWithLists;
  library: LibraryImage[];
}): ReactNode {
  const [form, fields] = useServerForm<Values>({ id: "service", defaultValue: service });

  return (
    <ServerForm form={form} revision={service?.revision} preventScrollReset encType="multipart/form-data">
      <FormSection
        title="Basics"
        description="What visitors read first. A list below that stays empty is left out of the page. Case studies and quotes have tabs of their own, above."
      >
        <TextField field={fields.title} label="Title" required />
        <TextField
          field={fields.slug}
          label="Slug"
          hint={
            service
              ? "An earlier address keeps leading here."
              : "The end of the page's address. Leave it blank to use the title."
          }
        />
        <IconField field={fields.icon} />
        <TextAreaField
          field={fields.shortDescription}
          label="Short description"
          hint="One sentence, for the home page and search results."
          rows={2}
          className="col-span-full"
        />
        <TextAreaField
          field={fields.overview}
          label="Overview"
          hint={`${MARKS_HINT} Both work in the descriptions below too.`}
          rows={6}
          className="col-span-full"
        />
        <PhotoField fields={fields} library={library} />
      </FormSection>
      {SERVICE_LISTS.map((list) => {
        const { title, noun, about, described } = LISTS[list];
        return (
          <FormSection key={list} title={title} description={about}>
            <ListField form={form} field={fields[list]} legend={title} hideLegend noun={noun}>
              {(row, name) => (
                <>
                  <TextField field={row.title} label={name} />
                  {described && (
                    <TextAreaField field={row.description} label={`${name} description`} rows={2} />
                  )}
                </>
              )}
            </ListField>
          </FormSection>
        );
      })}
      <SaveBar>{service ? "Save Service" : "Create Service"}</SaveBar>
    </ServerForm>
  );
}
