// A stored image is named after its content and its size, as in 3f2a…-1800x1200.jpg. So its address
// never needs to change, and a page can give it dimensions and a srcset without asking the database.

const WIDTHS = [480, 960, 1920];

const STORED = /^\/(?:uploads|images)\/([0-9a-f]{20}-(\d+)x(\d+))\.(jpg|png|gif|webp)$/;

export type StoredImage = {
  name: string;
  width: number;
  height: number;
  /** Its WebP copies. */
  variants: { name: string; width: number }[];
};

export function uploadUrl(name: string): string {
  return `/uploads/${name}`;
}

export function parseImageUrl(url: string): StoredImage | undefined {
  const [, stem, widthText, heightText, extension] = STORED.exec(url) ?? [];
  if (!stem) return undefined;
  const widths = new Set(WIDTHS.map((width) => Math.min(width, Number(widthText))));
  return {
    name: `${stem}.${extension}`,
    width: Number(widthText),
    height: Number(heightText),
    variants: [...widths].map((width) => ({ name: `${stem}-${width}w.webp`, width })),
  };
}

/** The name of a stored file and, for an image, those of its resized copies. */
export function withCopies(name: string): string[] {
  return [name, ...(parseImageUrl(uploadUrl(name))?.variants ?? []).map((variant) => variant.name)];
}

/** The library images that a text shows or links to, in any size, by the start of their names. */
export function hashesIn(text: string | null): string[] {
  const addresses = text?.matchAll(/\/(?:uploads|images)\/([0-9a-f]{20})-/g) ?? [];
  return [...new Set(Array.from(addresses, ([, hash = ""]) => hash))];
}

export function srcSetOf({ variants }: StoredImage): string {
  return variants.map(({ name, width }) => `${uploadUrl(name)} ${width}w`).join(", ");
}

/** Pages may load images from elsewhere over HTTPS only, and most old HTTP addresses answer there too. */
export function overHttps(url: string): string {
  return url.replace(/^http:/i, "https:");
}
