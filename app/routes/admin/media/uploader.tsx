import { useNavigate } from "@remix-run/react";
import { type DragEvent, type ReactNode, useRef, useState } from "react";
import { TextField } from "~/components/form/fields";
import { ServerForm, SubmitButton, useServerForm } from "~/components/form/form";
import { UploadButton } from "~/components/library/image-chooser";
import { IMAGE_HINT, IMAGE_TYPES, uploadImage } from "~/components/library/requests";
import { Notice } from "~/components/notice";
import { count } from "~/platform/text/words";
import { MEDIA } from "../paths";
import { useStandIn } from "./use-stand-in";

/** Takes any number of files, chosen or dropped, and sends them one after the other. */
function DropZone(): ReactNode {
  const navigate = useNavigate();
  const [status, setStatus] = useState("");
  const [failures, setFailures] = useState<string[]>([]);
  const batches = useRef(0);

  async function upload(files: File[]): Promise<void> {
    // Files that are dropped meanwhile must not hide what became of these.
    if (batches.current++ === 0) setFailures([]);
    const failed: string[] = [];
    for (const [position, file] of files.entries()) {
      setStatus(`Uploading ${position + 1} of ${files.length}...`);
      await uploadImage(file).catch((error: Error) => failed.push(`${file.name}: ${error.message}`));
    }
    const stored = files.length - failed.length;
    batches.current--;
    setFailures((earlier) => [...new Set([...earlier, ...failed])]);
    setStatus(stored === 0 ? "" : `${stored === 1 ? "Image" : count(stored, "image")} uploaded successfully`);
    // The uploads go on if the admin moves to another page, and must not fetch them back from it.
    if (stored > 0 && location.pathname === MEDIA) navigate(MEDIA, { replace: true });
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    upload([...event.dataTransfer.files]);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the button inside does the same by keyboard
    <div className="grid grid-cols-1 gap-3" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2 rounded-lg border border-dashed border-edge p-4 text-sm">
        <UploadButton
          multiple
          aria-label="Upload Images"
          className="button button-primary"
          onChange={({ target }) => {
            upload([...(target.files ?? [])]);
            target.value = "";
          }}
        >
          Upload Images
        </UploadButton>
        <p className="grow text-muted">Or drop them here. {IMAGE_HINT}</p>
        <p role="status" className="font-medium">
          {status}
        </p>
      </div>
      {failures.map((failure) => (
        <div key={failure} role="alert">
          <Notice tone="error">{failure}</Notice>
        </div>
      ))}
    </div>
  );
}

function PlainUploader(): ReactNode {
  const [form, fields] = useServerForm<{ image: string }>({ id: "upload" });
  return (
    <ServerForm
      form={form}
      encType="multipart/form-data"
      className="card stand-in grid grid-cols-1 gap-3 p-4"
    >
      <TextField field={fields.image} label="Image" type="file" accept={IMAGE_TYPES} hint={IMAGE_HINT} />
      <SubmitButton className="button button-primary justify-self-start">Upload Image</SubmitButton>
    </ServerForm>
  );
}

export function Uploader(): ReactNode {
  const [isPlain, frame] = useStandIn();
  return (
    <div ref={frame} className="mb-5 min-h-18.5">
      {isPlain ? <PlainUploader /> : <DropZone />}
    </div>
  );
}
