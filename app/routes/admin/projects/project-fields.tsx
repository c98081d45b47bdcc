import type { ReactNode } from "react";
import { DateField } from "~/components/form/date-field";
import { type Field, type Option, SelectField, TextAreaField, TextField } from "~/components/form/fields";
import type { ServerFormState } from "~/components/form/form";
import { ListField } from "~/components/form/list-field";
import { statusOptions } from "~/components/list/status-select";
import { Panel } from "~/components/screen";
import { useSite } from "~/components/site";
import { amountExample } from "~/platform/text/money";
import { PROJECT_STATUSES } from "~db/schema/statuses";

type TextValues<Name extends string> = { [Key in Name]?: string };

/** Every field of the three forms that show a project's: new, edit and convert. */
export type ProjectValues = TextValues<
  | "title"
  | "description"
  | "serviceType"
  | "status"
  | "budget"
  | "startDate"
  | "dueDate"
  | "progress"
  | "notes"
  | "clientId"
  | "ownerId"
  | "firstName"
  | "lastName"
  | "email"
  | "company"
  | "invite"
  | "knownEmail"
> & { milestones?: TextValues<"id" | "title" | "status" | "dueDate">[] };

type Form = ServerFormState<ProjectValues>;

// Not Started is sent as blank, so that a row that was added and never filled in is dropped.
const MILESTONE_OPTIONS = [
  { value: "", label: "Not Started" },
  ...statusOptions(["in_progress", "completed"]),
];

function Milestones({ form }: { form: Form }): ReactNode {
  return (
    <ListField
      form={form}
      field={form.meta.getFieldset().milestones}
      legend="Milestones"
      noun="milestone"
      hint="The client sees them in this order, as a timeline."
    >
      {({ title, status, dueDate }, name) => {
        const label = (text: string): ReactNode => (
          <>
            <span className="sr-only">{`${name} `}</span>
            {text}
          </>
        );
        return (
          <div className="grid grid-cols-2 gap-3 md:grid-cols-[minmax(0,1fr)_9rem_10.5rem]">
            <TextField field={title} label={name} className="max-md:col-span-2" />
            <SelectField field={status} label={label("Status")} options={MILESTONE_OPTIONS} />
            <DateField field={dueDate} label={label("Date")} />
          </div>
        );
      }}
    </ListField>
  );
}

export function OwnerField({ field, owners }: { field: Field; owners: Option[] }): ReactNode {
  return (
    <SelectField
      field={field}
      label="Responsible"
      options={[{ value: "", label: "Nobody in particular" }, ...owners]}
      hint="Shown as the contact, and told of answers. Without one, all admins are told."
    />
  );
}

type Props = {
  form: Form;
  serviceTypes: string[];
  /** That of the site, unless the project has one already. */
  currency?: string;
  /** Fields that come before the project's own. */
  children?: ReactNode;
};

export function ProjectFields({ form, serviceTypes, currency, children }: Props): ReactNode {
  const fields = form.meta.getFieldset();
  const { formats } = useSite();
  const money = { locale: formats.locale, currency: currency ?? formats.currency };
  return (
    <>
      <Panel title="Project" description="The client sees all of this in the portal.">
        <div className="grid grid-cols-1 gap-5 sm:grid-cols-2">
          {children}
          <TextField field={fields.title} label="Title" aria-required className="col-span-full" />
          <TextAreaField field={fields.description} label="Description" className="col-span-full" />
          <TextField field={fields.serviceType} label="Service" list="service-types" autoComplete="off" />
          <SelectField field={fields.status} label="Status" options={statusOptions(PROJECT_STATUSES)} />
          <DateField field={fields.startDate} label="Start Date" />
          <DateField field={fields.dueDate} label="Due Date" />
          <TextField
            field={fields.budget}
            label="Budget"
            inputMode="decimal"
            autoComplete="off"
            hint={
              <span suppressHydrationWarning>{`In ${money.currency}, such as ${amountExample(money)}`}</span>
            }
          />
          <TextField
            field={fields.progress}
            label="Progress"
            inputMode="numeric"
            autoComplete="off"
            hint="0 to 100. Leave blank to follow the milestones."
          />
        </div>
        <datalist id="service-types">
          {serviceTypes.map((title) => (
            <option key={title} value={title} />
          ))}
        </datalist>
      </Panel>
      <div className="card p-5">
        <Milestones form={form} />
      </div>
      <div className="card p-5">
        <TextAreaField field={fields.notes} label="Private notes" hint="Only admins see these." rows={3} />
      </div>
    </>
  );
}
