import { createHash } from "node:crypto";
import type { Metadata, Sharp } from "sharp";
import { parseImageUrl, type StoredImage, uploadUrl } from "./image-url";

const LONGEST_WEBP_SIDE = 16_383;
const LOGO_SIZE = { width: 960, height: 480 };

/** Above this, an encoder that holds the whole picture would outgrow a small server. */
const MOST_PIXELS_HELD = 12_250_000;

type Format = {
  extension: string;
  signature: RegExp;
  /** Its encoder cannot work line by line, so a very large picture is stored smaller. */
  holdsPicture?: true;
  encode(image: Sharp, isLarge: boolean): Sharp;
};

// Told by signature, so that no other decoder in libvips sees an upload. Its SVG one sees logos alone.
const FORMATS: Format[] = [
  {
    extension: "jpg",
    signature: /^ffd8ff/,
    encode: (image, isLarge) => image.jpeg({ quality: 86, optimiseCoding: !isLarge }),
  },
  { extension: "png", signature: /^89504e47/, encode: (image) => image.png() },
  {
    extension: "gif",
    signature: /^47494638/,
    holdsPicture: true,
    encode: (image) => image.gif({ effort: 3, keepDuplicateFrames: true }),
  },
  {
    extension: "webp",
    signature: /^52494646.{8}57454250/,
    holdsPicture: true,
    encode: (image) => image.webp({ quality: 86 }),
  },
];

export function formatOf(bytes: Buffer): Format | undefined {
  return FORMATS.find(({ signature }) => signature.test(bytes.toString("hex", 0, 12)));
}

export async function openImage(
  source: Buffer | string,
  { animated = true, autoOrient = true } = {},
): Promise<Sharp> {
  // Loaded on first use: libvips would slow every start and add to idle memory.
  const { default: sharp } = await import("sharp");
  sharp.cache(false);
  // Many cameras write files that draw a harmless warning. Sizes are checked before any decoding.
  return sharp(source, { animated, autoOrient, failOn: "error", limitInputPixels: false });
}

/** Decoding a progressive JPEG holds the whole picture, and so does turning one. This keeps the two apart. */
async function asBaseline(jpeg: Buffer): Promise<Sharp> {
  const unturned = (await openImage(jpeg, { autoOrient: false })).keepExif();
  return openImage(
    await unturned.jpeg({ quality: 98, chromaSubsampling: "4:4:4", optimiseCoding: false }).toBuffer(),
  );
}

/** Readies a very large picture, so that only one step at a time holds it. */
async function openLarge(bytes: Buffer, sent: Metadata, format: Format, excess: number): Promise<Sharp> {
  if (sent.format === "jpeg" && sent.isProgressive && (sent.orientation ?? 1) > 1) return asBaseline(bytes);
  const image = await openImage(bytes);
  if (!format.holdsPicture) return image;
  image.resize(Math.floor(sent.autoOrient.width / Math.sqrt(excess)));
  const isAnimated = (sent.pages ?? 1) > 1;
  return isAnimated ? image : openImage(await image.png({ compressionLevel: 1 }).toBuffer());
}

/** The files to store, by name. */
export type Rendered = { image: StoredImage; files: Map<string, Buffer> };

/** sharp converts to sRGB and drops all metadata, location included. */
export async function render(bytes: Buffer): Promise<Rendered> {
  const format = formatOf(bytes);
  if (!format) throw new Error("Not a picture that can be stored");
  const sent = await (await openImage(bytes)).metadata();
  const excess = (sent.width * (sent.pageHeight ?? sent.height)) / MOST_PIXELS_HELD;
  const source = await (excess > 1 ? openLarge(bytes, sent, format, excess) : openImage(bytes));
  const { data, info } = await format.encode(source, excess > 1).toBuffer({ resolveWithObject: true });

  const hash = createHash("sha256").update(bytes).digest("hex").slice(0, 20);
  const size = `${info.width}x${info.pageHeight ?? info.height}`;
  const image = parseImageUrl(uploadUrl(`${hash}-${size}.${format.extension}`)) as StoredImage;
  const files = new Map<string, Buffer>([[image.name, data]]);
  // From the stored file, which can be read a line at a time and, if a JPEG, at a fraction of its size.
  for (const { name, width } of image.variants) {
    const resized = (await openImage(data)).resize({ width, height: LONGEST_WEBP_SIDE, fit: "inside" });
    files.set(name, await resized.webp({ quality: 78, effort: 3 }).toBuffer());
  }
  return { image, files };
}

/** From a buffer, the SVG decoder has no address to resolve against, and so opens no file and calls no server. */
export async function bitmapOf(svg: Buffer): Promise<Buffer> {
  const drawing = await openImage(svg);
  return drawing
    .resize({ ...LOGO_SIZE, fit: "inside" })
    .timeout({ seconds: 10 })
    .png()
    .toBuffer();
}
