import { isAscii } from "node:buffer";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { english } from "~/platform/language/compile.server";
import { LIMITS, MEGABYTE } from "~/platform/limits";
import { errorCode, Refusal } from "~/platform/refusal";
import { oneLine } from "~/platform/text/words";
import type { Progress } from "./receipt";
import { IMPORT_UPLOAD } from "./schema";

export type TextFile = {
  /** Enough of the start to tell what the file is. */
  head: string;
  encoding: string;
  /** Some words that are not plain ASCII, by which a person can judge the encoding. */
  excerpt?: string;
  /** What may have been misread. It is complete once the file has been read. */
  warnings: Set<string>;
  /** Reads it all, with "\n" for every line end and no control character. `step` names the progress. */
  read(step: string): AsyncGenerator<string>;
};

const HEAD_BYTES = MEGABYTE / 4;

const OTHER_KINDS: [signature: RegExp, advice: string][] = [
  [/^504b0304/, "a ZIP archive or an Excel workbook; unpack the archive, or save the sheet as CSV"],
  [/^d0cf11e0/, "an Excel or Word document; save the sheet as CSV"],
  [/^1f8b/, "compressed with gzip; unpack it first"],
  [/^25504446/, "a PDF document, not an export"],
  [/^(ffd8ff|89504e47|47494638|52494646)/, "an image, not an export"],
];

/** A few names are too little to tell Windows-1252 from its neighbours, so those are never guessed. */
const GUESSED = ["ascii", "utf-8", "utf-16", "utf-16le", "utf-16be", "utf-32", "windows-1252"];

/** The detector follows such a declaration, whatever it names. As in browsers, ISO-8859-1 means Windows-1252. */
const DECLARES_ANOTHER = /^\s*<\?xml[^>]*encoding=["'](?!utf|iso-8859-1\b)\w/i;

const NOT_UTF_8 =
  "The file is not UTF-8 and was read as Windows-1252. If letters look wrong, choose another encoding.";
const DAMAGED = "Some characters in the file are damaged, and show as \uFFFD.";

export function unreadable(message: string): Refusal {
  return new Refusal("invalid", message);
}

export function cutShort(where: string): Refusal {
  return unreadable(`The file is cut short: it ends ${where}. Export or download it again.`);
}

async function sizeOf(path: string): Promise<number> {
  const found = await stat(path).catch(() => undefined);
  if (!found?.isFile()) throw new Refusal("not-found", `There is no file at ${path}.`);
  if (found.size > LIMITS.importBytes) throw new Refusal("too-large", `${english(IMPORT_UPLOAD.tooLarge)}.`);
  return found.size;
}

/**
 * The first chunk, and the next two that are not ASCII: the one accented name in a list may be on its last row,
 * and given a whole file the detector takes five times its size in memory.
 */
async function sampleOf(path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of createReadStream(path)) {
    if (chunks.length === 0 || !isAscii(chunk)) chunks.push(chunk);
    if (chunks.length === 3) break;
  }
  return Buffer.concat(chunks);
}

function detectEncoding(sample: Buffer): string {
  const asUtf8 = sample.toString();
  const [sound = 0, damaged = 0] = [/[\u0080-\uFFFC]/g, /\uFFFD/g].map((kind) => asUtf8.match(kind)?.length);
  // Old blogs hold stray bytes, and for the detector a single one rules out UTF-8.
  if (damaged > 0 && sound >= damaged) return "utf-8";
  const includeEncodings = DECLARES_ANOTHER.test(asUtf8) ? null : GUESSED;
  // It names none for text with control characters.
  return chardet.detect(sample, { includeEncodings }).encoding ?? (damaged > 0 ? "windows-1252" : "utf-8");
}

function excerptOf(text: string): string | undefined {
  const [words] = /[\p{L} ]{0,30}\P{ASCII}[^\n<",;\t]{0,40}/u.exec(text) ?? [];
  return words && oneLine(words);
}

const CONTROL_CHARACTERS = /[^\P{Cc}\t\n]|[\uFEFF\uFFFE\uFFFF]/gu;

/** A file that was converted to Windows' line ends twice has two returns in each. */
function tidy(text: string): string {
  return text.replace(/\r\r?\n|\r/g, "\n").replace(CONTROL_CHARACTERS, "");
}

export async function openTextFile(
  path: string,
  report: (progress: Progress) => void,
  chosenEncoding?: string,
): Promise<TextFile> {
  const total = await sizeOf(path);
  const start = await buffer(createReadStream(path, { end: HEAD_BYTES })).catch((error: unknown) => {
    throw unreadable(`Cannot read ${path} (${errorCode(error)}); check its permissions.`);
  });
  const other = OTHER_KINDS.find(([signature]) => signature.test(start.toString("hex", 0, 4)));
  if (other) throw unreadable(`The file is ${other[1]}.`);

  const sample = await sampleOf(path);
  const named = chosenEncoding || detectEncoding(sample);
  const encoding = named.toLowerCase();
  if (!iconv.encodingExists(encoding))
    throw unreadable(
      `Shingle knows no encoding “${oneLine(named)}”; name one such as utf-8 or windows-1251.`,
    );
  const warnings = new Set(!chosenEncoding && encoding === "windows-1252" ? [NOT_UTF_8] : []);

  async function* read(step: string): AsyncGenerator<string> {
    const decoder = iconv.getDecoder(encoding as iconv.Encoding);
    let done = 0;
    let held = "";
    for await (const bytes of createReadStream(path)) {
      const text = held + decoder.write(bytes);
      if (text.includes("\uFFFD")) warnings.add(DAMAGED);
      // Its "\n" may be in the next chunk.
      held = /\r*$/.exec(text.slice(-2))?.[0] ?? "";
      yield tidy(text.slice(0, text.length - held.length));
      done += bytes.length;
      report({ step, done, total });
    }
    yield tidy(held + (decoder.end() ?? ""));
  }

  const decode = (bytes: Buffer): string => tidy(iconv.decode(bytes, encoding));
  return { head: decode(start), encoding, excerpt: excerptOf(decode(sample)), warnings, read };
}
