import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { crc32, deflateSync } from "node:zlib";
import sharp from "sharp";
import { expect } from "vitest";
import { SHINGLE } from "~/platform/identity";
import { tempFolder, test } from "~tests/support/app";
import { parseImageUrl } from "./image-url";
import { storeImage } from "./images.server";
import { queued } from "./rendering.server";
import { responsiveImages } from "./responsive-images";

const canvas = (width, height, background = "red") =>
  sharp({ create: { width, height, channels: 4, background } });

function store(app, bytes) {
  const path = join(tempFolder(), "upload");
  writeFileSync(path, bytes);
  return storeImage(app, SHINGLE, { path, name: "picture.jpg", bytes: bytes.length }, "photo");
}

/** The stored file and each of its copies. */
function storedFiles(app, url) {
  const image = parseImageUrl(url);
  return [image, ...image.variants].map(({ name }) =>
    sharp(join(app.files.uploads, name), { animated: true }),
  );
}

test("a photo is turned upright, loses its location and gets WebP widths", async ({ app }) => {
  const photo = canvas(600, 1200)
    .withExif({ IFD3: { GPSLatitudeRef: "N", GPSLatitude: "51/1 30/1 0/1" } })
    .withMetadata({ orientation: 6 });
  const url = await store(app, await photo.jpeg().toBuffer());

  expect(url).toMatch(/^\/uploads\/[0-9a-f]{20}-1200x600\.jpg$/);
  const stored = await Promise.all(storedFiles(app, url).map((file) => file.metadata()));
  expect(stored.map(({ format, width, height, exif }) => [format, width, height, exif])).toEqual([
    ["jpeg", 1200, 600, undefined],
    ["webp", 480, 240, undefined],
    ["webp", 960, 480, undefined],
    ["webp", 1200, 600, undefined],
  ]);
  expect(responsiveImages(`<img src="${url}" alt="" width="5" />`)).toMatch(
    /width="1200".* height="600" srcset="[^"]+-480w\.webp 480w, /,
  );
});

test("a wide-gamut colour is converted to sRGB, not reinterpreted", async ({ app }) => {
  const url = await store(
    app,
    await canvas(8, 8, "#b45046").withIccProfile("p3").jpeg({ quality: 100 }).toBuffer(),
  );
  for (const file of storedFiles(app, url)) {
    const [red, green, blue] = await file.raw().toBuffer();
    // Read as they are, its P3 numbers would be 14 away.
    expect(Math.hypot(red - 0xb4, green - 0x50, blue - 0x46)).toBeLessThan(9);
  }
});

test("a photo made for print is stored in sRGB", async ({ app }) => {
  const url = await store(app, await canvas(8, 8).withIccProfile("cmyk").jpeg().toBuffer());
  for (const file of storedFiles(app, url))
    expect(await file.metadata()).toMatchObject({ space: "srgb", channels: 3 });
});

test("transparency and animation are kept in every copy", async ({ app }) => {
  const frames = await Promise.all(
    ["#ff0000", "#00000000", "#0000ff"].map((color) => canvas(20, 10, color).png().toBuffer()),
  );
  const url = await store(
    app,
    await sharp(frames, { join: { animated: true } })
      .gif()
      .toBuffer(),
  );
  for (const file of storedFiles(app, url)) {
    expect(await file.metadata()).toMatchObject({ width: 20, pageHeight: 10, pages: 3, hasAlpha: true });
  }
});

test("a GIF that holds still for a few frames keeps them all", async ({ app }) => {
  const frames = await Promise.all(
    ["#ff0000", "#ff0000", "#ff0000", "#0000ff"].map((color) => canvas(20, 10, color).png().toBuffer()),
  );
  const gif = sharp(frames, { join: { animated: true } }).gif({ keepDuplicateFrames: true });
  const [stored] = storedFiles(app, await store(app, await gif.toBuffer()));
  expect((await stored.metadata()).pages).toBe(4);
});

/** Two frames of one pixel, red and then blue. sharp cannot write this format. */
function animatedPng() {
  const hex = (text) => Buffer.from(text.replaceAll(" ", ""), "hex");
  const number = (value) => hex(value.toString(16).padStart(8, "0"));
  const chunk = (type, ...parts) => {
    const body = Buffer.concat([Buffer.from(type), ...parts]);
    return Buffer.concat([number(body.length - 4), body, number(crc32(body))]);
  };
  const frame = (sequence) => chunk("fcTL", ...[sequence, 1, 1, 0, 0].map(number), hex("0001 000a 00 00"));
  return Buffer.concat([
    hex("89504e47 0d0a1a0a"),
    chunk("IHDR", number(1), number(1), hex("08 02 00 00 00")),
    chunk("acTL", number(2), number(0)),
    frame(0),
    chunk("IDAT", deflateSync(hex("00 ff0000"))),
    frame(1),
    chunk("fdAT", number(2), deflateSync(hex("00 0000ff"))),
    chunk("IEND"),
  ]);
}

test("an animated PNG is stored as a still of its first frame", async ({ app }) => {
  const url = await store(app, animatedPng());
  expect(url).toMatch(/-1x1\.png$/);
  for (const file of storedFiles(app, url)) {
    const [red, green, blue, ...laterFrames] = await file.raw().toBuffer();
    expect(Math.hypot(red - 255, green, blue)).toBeLessThan(9);
    expect(laterFrames).toEqual([]);
  }
});

test("what is no image, damaged or too large is refused at its field, and nothing is stored", async ({
  app,
}) => {
  const noise = { type: "gaussian", mean: 128, sigma: 30 };
  const whole = await sharp({ create: { width: 200, height: 200, channels: 3, noise } })
    .jpeg()
    .toBuffer();
  const vast = await sharp({ create: { width: 7100, height: 7100, channels: 3, background: "white" } })
    .png({ compressionLevel: 1 })
    .toBuffer();
  const cases = [
    [
      Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'),
      /^Please select an image file$/,
    ],
    [whole.subarray(0, whole.length / 2), /^Please select an image file: this one is damaged/],
    [Buffer.concat([whole, Buffer.alloc(5 * 1024 * 1024)]), /^File size must be less than 5MB$/],
    [vast, /at most 50 megapixels/],
  ];
  for (const [bytes, message] of cases) {
    await expect(store(app, bytes)).rejects.toMatchObject({
      message: expect.stringMatching(message),
      details: { field: "photo" },
    });
  }
  expect(readdirSync(app.files.uploads)).toEqual([]);
});

test("a very large progressive photo keeps its size, is turned once and loses its location", async ({
  app,
}) => {
  const photo = canvas(5000, 3400)
    .extend({ top: 200, background: "blue" })
    .withExif({ IFD3: { GPSLatitudeRef: "N", GPSLatitude: "51/1 30/1 0/1" } })
    .withMetadata({ orientation: 6 });
  const url = await store(app, await photo.jpeg({ progressive: true }).toBuffer());

  expect(url).toMatch(/-3600x5000\.jpg$/);
  const [stored] = storedFiles(app, url);
  expect((await stored.metadata()).exif).toBeUndefined();
  const [red, , blue] = await stored.extract({ left: 3590, top: 2500, width: 1, height: 1 }).raw().toBuffer();
  expect([red < 10, blue > 245]).toEqual([true, true]);
});

test("a very large WebP is stored at about 12 megapixels, under a name that says its size", async ({
  app,
}) => {
  const url = await store(app, await canvas(4200, 4200).webp({ effort: 0 }).toBuffer());
  expect(url).toMatch(/-3500x3500\.webp$/);
  expect(await storedFiles(app, url)[0].metadata()).toMatchObject({ width: 3500, height: 3500 });
});

test("pictures are worked on one at a time, and one that fails lets the next through", async ({ app }) => {
  const steps = [];
  const work = (name) => async () => {
    steps.push(`${name} starts`);
    await setImmediate();
    steps.push(`${name} ends`);
    if (name === "first") throw new Error("damaged");
  };
  const outcomes = await Promise.allSettled([queued(app, work("first")), queued(app, work("second"))]);
  expect(steps).toEqual(["first starts", "first ends", "second starts", "second ends"]);
  expect(outcomes.map(({ status }) => status)).toEqual(["rejected", "fulfilled"]);
});

test("a large picture that is cut short is refused as damaged, and nothing is stored", async ({ app }) => {
  const whole = await canvas(3000, 2000).png().toBuffer();
  await expect(store(app, whole.subarray(0, whole.length / 2))).rejects.toThrow("this one is damaged");
  expect(readdirSync(app.files.uploads)).toEqual([]);
});
