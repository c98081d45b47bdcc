import sharp, { type Sharp } from "sharp";

/** Just under 50 megapixels, and smooth enough to stay under 5 MB. No two are the same. */
function picture(): Sharp {
  const noise = { type: "gaussian", mean: 128, sigma: 40 } as const;
  return sharp({ create: { width: 40, height: 30, channels: 3, background: "#000", noise } }).png();
}

export async function largePhoto(save: (image: Sharp) => Sharp): Promise<Blob> {
  const enlarged = sharp(await picture().toBuffer()).resize(8160, 6120);
  return new Blob([new Uint8Array(await save(enlarged).toBuffer())]);
}
