import type { App } from "../app.server";
import type { Actor } from "../identity";
import type { Sayable } from "../language/phrase";

/** A file that arrived with a request. It is deleted when the request ends, unless it has been moved. */
export type Upload = {
  path: string;
  /** As the sender named it: text to show, never a path to use. */
  name: string;
  bytes: number;
};

export type UploadLimit = {
  maxBytes: number;
  tooLarge: Sayable;
  /** Takes up to `LIMITS.filesAtOnce` files, which `uploadsAt` lists. */
  several?: true;
  /** Stores the file before its form is checked. The text returned becomes the field's value, and so outlives a refusal. */
  keep?: (app: App, actor: Actor, upload: Upload) => Promise<string>;
};

/** By their fields. The further files of a field are "file 2", "file 3" and so on. */
export type Uploads = Partial<Record<string, Upload>>;

export function uploadsAt(uploads: Uploads, field: string): Upload[] {
  return Object.entries(uploads).flatMap(([key, upload]) =>
    upload && key.split(" ")[0] === field ? upload : [],
  );
}
