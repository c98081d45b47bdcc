import { type ReactNode, useContext, useEffect, useRef, useState } from "react";
import { controlProps, FieldFrame, type FieldProps, initialText } from "../form/fields";
import { SetAsideContext } from "./set-aside";
import type { VisualEditor } from "./visual-editor";

type Props = FieldProps & { label: string; required?: boolean };

const PLAIN_HINT = "A blank line starts a new paragraph. HTML works too, except scripts, embeds and styles.";

/** Kept once it has arrived, so that a form drawn anew after a save does not flash its textarea. */
let loadedEditor: typeof VisualEditor | undefined;

function Control({ field, label, hint, required }: Props): ReactNode {
  const textarea = useRef<HTMLTextAreaElement>(null);
  const [start, setStart] = useState(loadedEditor && { html: initialText(field), focus: false });
  const [visual, setVisual] = useState(loadedEditor !== undefined);
  const { name, ...aria } = controlProps({ field, hint });
  const setAside = useContext(SetAsideContext);
  const Editor = loadedEditor;

  useEffect(() => {
    // The first condition keeps Tiptap out of the server's bundle.
    if (import.meta.env.SSR || start) return;
    import("./visual-editor").then(
      (module) => {
        loadedEditor = module.VisualEditor;
        setStart({ html: textarea.current?.value ?? "", focus: document.activeElement === textarea.current });
        setVisual(true);
      },
      // The textarea does the whole job.
      () => {},
    );
  }, [start]);

  return (
    <div className="rounded-md border border-edge bg-surface outline-brand has-aria-invalid:border-danger has-[textarea:focus,[contenteditable]:focus]:outline-2">
      {start && Editor && (
        <Editor
          start={start}
          aria={{ ...aria, "aria-label": label, "aria-required": required }}
          visual={visual}
          setVisual={setVisual}
          readHtml={() => textarea.current?.value ?? ""}
          writeHtml={(html) => {
            if (textarea.current) textarea.current.value = html;
          }}
        />
      )}
      <div hidden={visual}>
        <textarea
          ref={textarea}
          name={name}
          rows={22}
          aria-required={required}
          defaultValue={setAside(initialText(field))}
          className={`block w-full p-4 leading-7 outline-none ${start ? "font-mono sm:text-sm" : ""}`}
          {...(!visual && aria)}
        />
        <p className="border-t border-rule px-4 py-2 text-sm text-muted">
          {PLAIN_HINT}{" "}
          <a href="/admin/blocks" target="_blank" rel="noreferrer" className="link">
            Blocks to copy
          </a>
        </p>
      </div>
    </div>
  );
}

/**
 * An article's body: a textarea, over which scripts lay a visual editor. Pass what it sends through
 * `cleanArticle`, since that may be HTML or plain text.
 */
export function RichTextField(props: Props): ReactNode {
  return (
    <FieldFrame {...props}>
      <Control key={props.field.key} {...props} />
    </FieldFrame>
  );
}
