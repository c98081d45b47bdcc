import type { Editor } from "@tiptap/core";
import { type ReactNode, useEffect, useId, useState } from "react";
import type { BlockKind } from "~/platform/text/blocks";
import { videoAt } from "~/platform/text/videos";
import { Options } from "../form/fields";
import { ImageChooser } from "../library/image-chooser";
import { fetchBlockLibrary } from "../library/requests";
import { BLOCK_KINDS, BLOCKS, type BlockLibrary, type BlockValues, blockHtml } from "./block-catalog";
import { insertBlock } from "./blocks";
import { DialogInput, EditorDialog } from "./editor-dialog";
import { LINK_HINT, linkAddress } from "./link-address";

function problemWith(kind: BlockKind, { words, url, ref }: BlockValues): string | undefined {
  const asked = BLOCKS[kind];
  if (asked.url?.kind === "image") return url ? undefined : "Please select an image file";
  if (asked.words && !words.trim()) return `${asked.words} is required`;
  if (asked.url?.kind === "video" && !videoAt(url)) return "Enter the address of a video on YouTube or Vimeo";
  if (asked.url && !url) return `Enter ${LINK_HINT}`;
  return asked.ref && !asked.ref.any && !ref ? asked.ref.lacking : undefined;
}

export function BlockDialog({ editor, onClose }: { editor: Editor; onClose: () => void }): ReactNode {
  const id = useId();
  const [kind, setKind] = useState<BlockKind>("button");
  const [typed, setTyped] = useState<Partial<BlockValues>>({});
  const [library, setLibrary] = useState<BlockLibrary>();
  const [problem, setProblem] = useState<string>();
  const [whyNoLibrary, setWhyNoLibrary] = useState("The choices are still loading");
  useEffect(() => {
    fetchBlockLibrary().then(setLibrary, (error: Error) => setWhyNoLibrary(error.message));
  }, []);

  const { about, words, url, ref, tag } = BLOCKS[kind];
  const options = ref
    ? [...(ref.any ? [{ value: "", label: ref.any }] : []), ...(library?.[ref.from] ?? [])]
    : [];
  const values = { words: "", url: "", tag: "", ref: options[0]?.value ?? "", ...typed };
  const change = (changed: Partial<BlockValues>): void => setTyped((before) => ({ ...before, ...changed }));

  function choose(chosen: BlockKind): void {
    setKind(chosen);
    setTyped({});
    setProblem(undefined);
  }

  function apply(): void {
    const meant = { ...values, url: linkAddress(values.url) ?? "" };
    const wrong = ref && !ref.any && !library ? whyNoLibrary : problemWith(kind, meant);
    if (wrong) return void setProblem(wrong);
    insertBlock(editor, blockHtml(kind, meant));
    onClose();
  }

  return (
    <EditorDialog title="Add a block" confirm="Add Block" onConfirm={apply} onClose={onClose}>
      <fieldset className="grid grid-cols-2 gap-x-3 text-sm">
        <legend className="sr-only">Kind of block</legend>
        {BLOCK_KINDS.map((one) => (
          <label key={one} className="flex min-h-8 items-center gap-2">
            <input
              type="radio"
              name={id}
              checked={one === kind}
              onChange={() => choose(one)}
              className="checkbox"
            />
            {BLOCKS[one].name}
          </label>
        ))}
      </fieldset>
      <p className="rounded-md bg-wash px-3 py-2 text-sm">{about}</p>
      {url?.kind === "image" && (
        <div>
          {values.url && <img src={values.url} alt="The current choice" className="mb-2 h-28 rounded-md" />}
          <ImageChooser
            input={{ "aria-label": "Upload an image" }}
            onChoose={(image) => change({ url: image.url })}
          />
        </div>
      )}
      {words && (
        <DialogInput
          label={words}
          hint=""
          value={values.words}
          onChange={(text) => change({ words: text })}
        />
      )}
      {url && url.kind !== "image" && (
        <DialogInput
          label={url.label}
          hint={`Such as ${url.example}`}
          value={values.url}
          onChange={(text) => change({ url: text })}
        />
      )}
      {tag && (
        <DialogInput
          label={tag}
          hint="Optional, such as Webinar. A campaign can then go to these readers alone."
          value={values.tag}
          onChange={(text) => change({ tag: text })}
        />
      )}
      {ref && (
        <div>
          <label htmlFor={id} className="label">
            {ref.label}
          </label>
          <select
            id={id}
            className="input"
            value={values.ref}
            onChange={({ target }) => change({ ref: target.value })}
          >
            <Options options={options} />
          </select>
        </div>
      )}
      <p role="alert" className="text-sm font-medium text-danger empty:hidden">
        {problem}
      </p>
    </EditorDialog>
  );
}
