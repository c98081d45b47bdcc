import { Link, useLoaderData, useLocation } from "@remix-run/react";
import type { ReactNode } from "react";
import { DateField } from "~/components/form/date-field";
import { CheckboxField, TextField } from "~/components/form/fields";
import { FormDialog } from "~/components/form/form-dialog";
import { UploadProgress, useUploadForm } from "~/components/form/upload";
import { projectFor } from "~/features/projects/access.server";
import { readFiles } from "~/features/projects/files.server";
import { paymentValues } from "~/features/projects/payments.server";
import { idParam } from "~/http/context.server";
import { adminLoader } from "~/http/route.server";

export { clientAction } from "~/components/form/client-action";
export { paymentAction as action } from "./payment-action.server";

export const loader = adminLoader(({ app, admin, params }) => {
  const [project, id] = [projectFor(app, admin, idParam(params)), idParam(params, "milestoneId")];
  return {
    values: paymentValues(app, project, id),
    currency: project.currency,
    invoice: readFiles(app, project).find(({ milestoneId }) => milestoneId === id)?.name,
  };
});

type Values = Record<"amount" | "paymentUrl" | "notify" | "file", string> & { dueDate: string | null };

export default function Payment(): ReactNode {
  const { values, currency, invoice } = useLoaderData<typeof loader>();
  const { form, fields, percent, uploads } = useUploadForm<Values>({
    id: "payment",
    url: `${useLocation().pathname}/upload`,
    defaultValue: values,
  });
  return (
    <FormDialog
      title={`Payment for ${values.title}`}
      submit="Save Payment"
      form={form}
      emptiedBy={uploads}
      revision={values.revision}
      encType="multipart/form-data"
      noValidate={false}
      wide
    >
      <div className="grid grid-cols-1 gap-5 sm:grid-cols-2">
        <TextField
          field={fields.amount}
          label="Amount"
          inputMode="decimal"
          autoComplete="off"
          hint={`In ${currency}`}
          aria-required
        />
        <DateField field={fields.dueDate} label="Due Date" />
      </div>
      <TextField
        field={fields.file}
        type="file"
        accept="application/pdf"
        label="Invoice"
        hint={
          invoice
            ? `Another PDF takes the place of ${invoice}.`
            : "Your own PDF. With it, the client sees the payment as due."
        }
      />
      <TextField
        field={fields.paymentUrl}
        label="Payment link"
        inputMode="url"
        hint="From your bank or payment service."
      />
      <CheckboxField field={fields.notify} label="Email it to those who see money" />
      <UploadProgress percent={percent} />
      {values.amount && (
        <Link to="delete" preventScrollReset className="action action-danger justify-self-start">
          Remove this payment
        </Link>
      )}
    </FormDialog>
  );
}
