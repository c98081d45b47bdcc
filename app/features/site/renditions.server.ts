import { existsSync } from "node:fs";
import { join } from "node:path";
import { drawingOf } from "~/components/public/motifs";
import type { Site } from "~/components/site";
import { FOCAL_POINTS } from "~/features/media/focal-points";
import { parseImageUrl, uploadUrl } from "~/features/media/image-url";
import { openImage } from "~/features/media/pixels.server";
import { queued } from "~/features/media/rendering.server";
import { isDeletedImage } from "~/features/media/trashed.server";
import type { App } from "~/platform/app.server";
import { brandShades, NIGHT } from "./brand";
import { ICON_SIZES, PREVIEW_SIZE } from "./rendition-paths";
import { readSite } from "./site.server";

const { width: WIDTH, height: HEIGHT } = PREVIEW_SIZE;

/** The largest of an image's copies, which is quick to read however large the original is. */
function sourceOf(app: App, url: string | null): string | undefined {
  const copy = url && !isDeletedImage(app, url) ? parseImageUrl(url)?.variants.at(-1) : undefined;
  const path = copy && join(app.files.uploads, copy.name);
  return path && existsSync(path) ? path : undefined;
}

const openStill = (path: string) => openImage(path, { animated: false });

async function crop(path: string, across: number, down: number): Promise<Buffer> {
  const image = await openStill(path);
  const whole = await image.metadata();
  const scale = Math.min(whole.width / WIDTH, whole.height / HEIGHT);
  const [width, height] = [Math.ceil(WIDTH * scale - 0.5) || 1, Math.ceil(HEIGHT * scale - 0.5) || 1];
  const [left, top] = [((whole.width - width) * across) / 100, ((whole.height - height) * down) / 100];
  return image
    .extract({ left: Math.floor(left), top: Math.floor(top), width, height })
    .resize(WIDTH, HEIGHT, { fit: "fill" })
    .flatten({ background: "#ffffff" })
    .jpeg({ quality: 80 })
    .toBuffer();
}

async function fitted(path: string, width: number, height: number): Promise<Buffer> {
  const image = await openStill(path);
  return image.resize(width, height, { fit: "contain", background: "#ffffff00" }).png().toBuffer();
}

/** It has no words, since a server has no fonts. Whoever shows a preview sets the page's title beside it. */
async function drawing({ look, brandColor }: Site, motif: number, logo?: string): Promise<Buffer> {
  const { brand, deep, light, tint, vivid } = brandShades(brandColor);
  const [ground, ink] = { editorial: [deep, light], modern: [tint, brand], bold: [vivid, NIGHT] }[look];
  const { lines, solid } = drawingOf(motif);
  const left = logo ? WIDTH - HEIGHT : 0;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}"><rect width="100%" height="100%" fill="#fff"/>
    <svg x="${left}" width="${WIDTH - left}" height="${HEIGHT}" viewBox="0 0 600 600" preserveAspectRatio="xMidYMid slice">
    <rect width="600" height="600" fill="${ground}"/><path d="${lines}" fill="none" stroke="${ink}" opacity=".5"/><path d="${solid}" fill="${ink}"/></svg></svg>`;
  const layers = logo ? [{ input: await fitted(logo, left - 160, 230), left: 80, top: 200 }] : [];
  return (await openImage(Buffer.from(svg))).composite(layers).png().toBuffer();
}

type Recipe = { key: string; make: () => Promise<Buffer> };

function recipeFor(app: App, name: string): Recipe | undefined {
  const [, motif] = /^brand-(\d)-\w+\.png$/.exec(name) ?? [];
  if (motif) {
    // A link that was shared before the brand changed gets the present drawing.
    const site = readSite(app);
    return {
      key: `${motif} ${site.brandVersion}`,
      make: () => drawing(site, Number(motif), sourceOf(app, site.logoUrl)),
    };
  }
  const [, image = "", across, down, side] =
    /^(.+)-(?:at-(\d+)-(\d+)\.jpg|icon-(\d+)\.png)$/.exec(name) ?? [];
  const path = sourceOf(app, uploadUrl(image));
  if (path && FOCAL_POINTS.includes(`${across} ${down}`))
    return { key: name, make: () => crop(path, Number(across), Number(down)) };
  const size = Object.values(ICON_SIZES).find((known) => String(known) === side);
  return path && size ? { key: name, make: () => fitted(path, size, size) } : undefined;
}

/** The picture at an address of rendition-paths.ts. The last few are kept. */
export function rendition(app: App, name: string): Promise<Buffer> | undefined {
  const recipe = recipeFor(app, name);
  if (!recipe) return undefined;
  const { key, make } = recipe;
  if (!app.renditions.has(key)) {
    const made = queued(app, make);
    made.catch(() => app.renditions.delete(key));
    app.renditions.set(key, made);
  }
  return app.renditions.get(key);
}
