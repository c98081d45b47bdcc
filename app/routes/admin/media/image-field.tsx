import { type ReactNode, useState } from "react";
import { controlProps, FieldFrame, type FieldProps } from "~/components/form/fields";
import { ImageChooser } from "~/components/library/image-chooser";
import { THUMBNAIL_GRID, Thumbnail } from "~/components/library/library-picker";
import {
  IMAGE_HINT,
  IMAGE_TYPES,
  type LibraryImage,
  LOGO_HINT,
  LOGO_TYPES,
} from "~/components/library/requests";
import { chosenImage } from "~/features/media/chosen-image";
import { Picture } from "~/features/media/picture";
import { useStandIn } from "./use-stand-in";

type Props = FieldProps & {
  /** From `recentImages`. */
  library: LibraryImage[];
  /** Takes an SVG too. Its action needs `LOGO_FIELD`. */
  logo?: boolean;
  /** Laid over the image. */
  overlay?: ReactNode;
};

const CHOICE = "flex min-h-6 items-center gap-2 text-sm";

/** A logo may be white or black, and what lies over a photograph needs room. */
const SHAPES = {
  logo: "h-24 bg-edge/45 object-contain p-3",
  photo: "h-48 min-w-32 object-cover",
  plain: "h-36 bg-wash object-contain",
};

function PlainControls({ field, hint, library, logo, url }: Props & { url: string }): ReactNode {
  const radio = (value: string, className = ""): ReactNode => (
    <input
      type="radio"
      name={field.name}
      value={value}
      defaultChecked={value === url}
      className={`checkbox ${className}`}
    />
  );
  return (
    <div className="stand-in grid grid-cols-1 gap-2">
      <input
        type="file"
        accept={logo ? LOGO_TYPES : IMAGE_TYPES}
        className="input text-sm"
        {...controlProps({ field, hint })}
      />
      <div className="flex flex-wrap gap-x-5">
        {/* biome-ignore-start lint/a11y/noLabelWithoutControl: `radio` draws the control */}
        {url && <label className={CHOICE}>{radio(url)} Keep this image</label>}
        <label className={CHOICE}>{radio("")} No image</label>
      </div>
      <details>
        <summary className="action list-item">Choose from the library</summary>
        <div className={`mt-2 ${THUMBNAIL_GRID}`}>
          {library
            .filter((image) => image.url !== url)
            .map((image) => (
              <label key={image.url} className="relative">
                {radio(image.url, "absolute top-1 left-1")}
                <Thumbnail image={image} />
              </label>
            ))}
          {/* biome-ignore-end lint/a11y/noLabelWithoutControl: `radio` draws the control */}
        </div>
        <label className="mt-3 block text-sm">
          Or any address from the Media page
          <input name={field.name} placeholder="/uploads/…" className="input input-small mt-1" />
        </label>
      </details>
    </div>
  );
}

function Controls(props: Props): ReactNode {
  const { field, hint, logo, overlay } = props;
  const [url, setUrl] = useState(String(chosenImage(field.initialValue) ?? ""));
  const [isPlain, frame] = useStandIn();
  const shape = SHAPES[logo ? "logo" : overlay ? "photo" : "plain"];
  return (
    <>
      {url && (
        <div className="relative mb-2 w-fit max-w-full">
          <Picture
            src={url}
            alt="The current choice"
            sizes="20rem"
            className={`w-auto max-w-full rounded-md border border-rule ${shape}`}
          />
          {overlay}
        </div>
      )}
      {!isPlain ? (
        <>
          <input type="hidden" name={field.name} value={url} />
          <ImageChooser
            input={controlProps({ field, hint })}
            logo={logo}
            onChoose={(image) => setUrl(image.url)}
            onRemove={url ? () => setUrl("") : undefined}
          />
        </>
      ) : (
        <div ref={frame} className="min-h-8">
          <PlainControls {...props} url={url} />
        </div>
      )}
    </>
  );
}

/**
 * Uploads, reuses or removes one image. Its form needs `encType="multipart/form-data"`, its schema
 * `libraryImage(label)`, and its action `{ files: { [name]: IMAGE_FIELD } }`.
 */
export function ImageField(props: Props): ReactNode {
  const { field, logo, hint = logo ? LOGO_HINT : IMAGE_HINT } = props;
  return (
    <FieldFrame {...props} hint={hint}>
      {/* A refused form brings back the address of a file that was sent with it. */}
      <Controls key={`${field.key} ${field.initialValue}`} {...props} hint={hint} />
    </FieldFrame>
  );
}
