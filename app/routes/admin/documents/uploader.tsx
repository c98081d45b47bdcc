import type { ReactNode } from "react";
import { CheckboxField, type Field, TextField } from "~/components/form/fields";
import { ServerForm, SubmitButton } from "~/components/form/form";
import { UnsavedWarning } from "~/components/form/unsaved-warning";
import { UploadProgress, useUploadForm } from "~/components/form/upload";
import { LIMITS, MEGABYTE } from "~/platform/limits";
import { PDFS } from "../paths";

export function GateField({ field }: { field: Field }): ReactNode {
  return (
    <CheckboxField
      field={field}
      label="Ask for a name and address first"
      hint="The reader is mailed a private link, and you get an inquiry. The file then has no public address."
      className="col-span-full"
    />
  );
}

export function Uploader(): ReactNode {
  const { form, fields, percent, uploads } = useUploadForm<{ file: File; title: string; gated: boolean }>({
    id: "upload",
    url: `${PDFS}/upload`,
  });
  return (
    <div className="card mb-5 p-4">
      <ServerForm
        key={uploads}
        form={form}
        encType="multipart/form-data"
        className="grid grid-cols-1 gap-4 sm:grid-cols-2"
      >
        <UnsavedWarning
          dialogs={/\/(delete|\d+)$/}
          question="A PDF is not uploaded yet. Leave this page and lose it?"
        />
        <TextField
          field={fields.file}
          type="file"
          accept="application/pdf"
          label="PDF"
          hint={`Up to ${LIMITS.documentBytes / MEGABYTE} MB.`}
        />
        <TextField
          field={fields.title}
          label="Title"
          hint="Its address is made from this. Blank uses the file’s name."
        />
        <GateField field={fields.gated} />
        <SubmitButton busyLabel="Uploading..." className="button button-primary justify-self-start">
          Upload PDF
        </SubmitButton>
        <UploadProgress percent={percent} />
      </ServerForm>
    </div>
  );
}
