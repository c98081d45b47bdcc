import { useNavigate, useResolvedPath, useRevalidator } from "@remix-run/react";
import { type ComponentProps, type FormEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { msg } from "~/platform/language/phrase";
import { LIMITS } from "~/platform/limits";
import { sizePhrase } from "~/platform/text/file-size";
import { Progress } from "../progress";
import { useWords, wordsInBrowser } from "../words";
import { NETWORK_ERROR, SESSION_ENDED } from "./client-action";
import { TextField } from "./fields";
import {
  type Fields,
  type FormOptions,
  type ServerForm,
  type Shape,
  useFormStatus,
  useServerForm,
} from "./form";
import { FORM_KEY_FIELD, type FormReply } from "./reply";
import { type FileAnswer, sendFile } from "./send-file";

type Options<Values extends Shape, Answer> = Omit<FormOptions<Values>, "apart"> & {
  /** A route that does what the page's action does with this form, and answers in JSON. */
  url: string;
  /** Without it, the page goes on to where the action leads. */
  onDone?: (answer: Answer) => void;
};

type Upload<Values extends Shape> = {
  form: ComponentProps<typeof ServerForm>["form"];
  fields: Fields<Values>;
  /** How much has been sent, while files are under way. */
  percent?: number;
  /** How often files have arrived. As the form's key, it empties the form. */
  uploads: number;
};

const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");

function refusalIn(answer?: FileAnswer): FormReply {
  const reply = answer?.body as FormReply | null | undefined;
  if (reply?.result) return reply;
  const message = !answer
    ? NETWORK_ERROR
    : answer.status === 401
      ? SESSION_ENDED
      : msg("Failed to upload the file");
  return { result: { status: "error", error: { "": [wordsInBrowser()(message)] } } };
}

/** An effect, so that the form has been emptied first and does not warn against leaving. */
function useGoingOn(done: { to?: string } | undefined): void {
  const [navigate, { revalidate }, page] = [useNavigate(), useRevalidator(), useResolvedPath(".")];
  const followed = useRef(done);
  useEffect(() => {
    if (done === followed.current || !done?.to) return;
    followed.current = done;
    // First, or leaving a dialog would load nothing. On the form's own page a dialog that was opened meanwhile stays.
    revalidate();
    if (done.to !== page.pathname) navigate(done.to, { replace: true, preventScrollReset: true });
  }, [done, navigate, revalidate, page]);
}

/** `useServerForm` for a form that may hold large files, which scripts send while the rest of the page stays in use. */
export function useUploadForm<Values extends Shape, Answer = never>({
  url,
  onDone,
  ...options
}: Options<Values, Answer>): Upload<Values> {
  const [apart, setApart] = useState<{ reply?: FormReply; busy: boolean; percent?: number }>();
  const [done, setDone] = useState<{ to?: string; uploads: number }>();
  const [form, fields] = useServerForm<Values>({ ...options, apart });
  const { revalidate } = useRevalidator();
  const sending = useRef<AbortController>();
  // The page's own key is renewed only when its data is loaded again.
  const formKey = useRef<string>();
  useEffect(() => () => sending.current?.abort(), []);
  useGoingOn(done);

  async function onSubmit(event: FormEvent<HTMLFormElement>): Promise<void> {
    const body = new FormData(event.currentTarget, (event.nativeEvent as SubmitEvent).submitter);
    if (![...body.values()].some((value) => value instanceof File && value.name)) {
      setApart(undefined);
      return form.meta.onSubmit(event);
    }
    event.preventDefault();
    formKey.current ??= newKey();
    body.set(FORM_KEY_FIELD, formKey.current);
    sending.current = new AbortController();
    const onProgress = (percent: number): void => setApart({ busy: true, percent });
    onProgress(0);
    const answer = await sendFile(url, body, { onProgress, signal: sending.current.signal }).catch(
      () => undefined,
    );
    // Someone else came first, and the page should show what they did.
    if (answer?.status === 409) revalidate();
    if (answer?.status !== 200) return setApart({ busy: false, reply: refusalIn(answer) });
    formKey.current = undefined;
    setApart({ busy: false });
    setDone({ ...(answer.body as { to?: string }), uploads: (done?.uploads ?? 0) + 1 });
    onDone?.(answer.body as Answer);
  }

  const meta = { id: options.id, onSubmit };
  return { form: { ...form, meta }, fields, percent: apart?.percent, uploads: done?.uploads ?? 0 };
}

export function FilesField({ hint, multiple = true, ...props }: ComponentProps<typeof TextField>): ReactNode {
  const t = useWords();
  const { busy } = useFormStatus();
  const size = sizePhrase(LIMITS.projectFileBytes);
  const limit = multiple
    ? t("Up to {count} files of {size} each.", { count: LIMITS.filesAtOnce, size })
    : t("Up to {size}.", { size });
  return (
    <TextField
      type="file"
      multiple={multiple}
      hint={[hint, limit].filter(Boolean).join(" ")}
      // The field is emptied when the upload ends, and a file chosen meanwhile would go with it.
      onClick={(event) => busy && event.preventDefault()}
      {...props}
    />
  );
}

export function UploadProgress({ percent }: { percent?: number }): ReactNode {
  const t = useWords();
  if (percent === undefined) return null;
  return (
    <div className="flex items-center gap-3 text-sm text-muted tabular-nums">
      <Progress label={t(msg("Upload", "progress bar"))} value={percent} />
      {t("{percent}%", { percent })}
    </div>
  );
}
