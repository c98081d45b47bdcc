import { spawn } from "node:child_process";
import { once } from "node:events";
import { createWriteStream, statSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import type { Created, Receipt } from "~/features/import/receipt";
import { MEGABYTE } from "~/platform/limits";
import { millisecondsFor, peakMemoryDuring, sampleDuring, slowestPageDuring } from "./support/measure";
import { wordSource } from "./support/posts";
import { atMost, type Benchmark, type Finding, figure } from "./support/report";
import { createSite, PROGRAM, scratchFolder, serve } from "./support/site";
import { sendInquiry } from "./support/visitor";

type Source = {
  name: string;
  fullSize: number;
  counted: (keyof Created)[];
  write(total: number): Iterable<string>;
};

const words = wordSource();

/** 800 words, an image and a link to the post before. */
function paragraphs(number: number): string[] {
  return [
    `<img src="https://old.test/images/${number}.jpg" alt="">`,
    ...Array.from({ length: 8 }, () => `${words(100)}.`),
    `<a href="https://old.test/post-${number - 1}/">Earlier</a>`,
  ];
}

function* wordpress(total: number): Iterable<string> {
  yield "<rss><channel><link>https://old.test</link><wp:wxr_version>1.2</wp:wxr_version>\n";
  for (let number = 1; number <= total; number++) {
    yield `<item><title>${words(6)}</title><link>https://old.test/post-${number}/</link>
      <content:encoded><![CDATA[${paragraphs(number).join("\n\n")}]]></content:encoded>
      <wp:post_id>${number}</wp:post_id><wp:post_name>post-${number}</wp:post_name><wp:status>publish</wp:status>
      <wp:post_type>post</wp:post_type><wp:post_date_gmt>2020-01-02 03:04:05</wp:post_date_gmt>
      <category domain="post_tag">topic ${number % 50}</category></item>\n`;
  }
  yield "</channel></rss>\n";
}

/** Ghost writes each post as HTML, as plain text and as its editor's document. */
function* ghost(total: number): Iterable<string> {
  yield '{"db":[{"data":{"posts":[';
  for (let number = 1; number <= total; number++) {
    const parts = paragraphs(number);
    const children = parts.map((part) => ({ type: "paragraph", children: [{ type: "text", text: part }] }));
    const post = {
      id: number,
      title: words(6),
      slug: `post-${number}`,
      status: "published",
      published_at: "2020-01-02 03:04:05",
      html: parts.map((part) => `<p>${part}</p>`).join(""),
      plaintext: parts.join("\n\n"),
      lexical: JSON.stringify({ root: { children } }),
    };
    yield JSON.stringify(post) + (number < total ? "," : "");
  }
  yield "]}}]}";
}

function* list(total: number): Iterable<string> {
  yield "Email Address,First Name,Last Name,Status,Created\n";
  for (let number = 1; number <= total; number++)
    yield `reader${number}@example.test,Reader,Number ${number},${number % 10 ? "subscribed" : "unsubscribed"},2020-01-02 03:04:05\n`;
}

const SOURCES: Source[] = [
  { name: "WordPress posts", fullSize: 10_000, counted: ["posts"], write: wordpress },
  { name: "Ghost posts", fullSize: 10_000, counted: ["posts"], write: ghost },
  {
    name: "subscribers",
    fullSize: 100_000,
    counted: ["activeSubscribers", "inactiveSubscribers"],
    write: list,
  },
];

type Figures = Record<"ms" | "peak" | "slowestPage" | "slowestInquiry" | "megabytes", number>;

async function importBesideServer({ name, counted, write }: Source, total: number): Promise<Figures> {
  const file = join(scratchFolder(), "export");
  await pipeline(write(total), createWriteStream(file));
  const site = await createSite({ TRUST_PROXY: "1" });
  const server = await serve(site);

  const command = [PROGRAM, "import", file, "--json", "--data", site.app.files.root];
  const child = spawn(process.execPath, command, { stdio: ["ignore", "pipe", "inherit"] });
  const timed = millisecondsFor(() => once(child, "exit"));
  const [output, ms, peak, slowestPage, inquiries] = await Promise.all([
    text(child.stdout),
    timed,
    peakMemoryDuring(child.pid ?? 0, timed),
    slowestPageDuring(server.url, timed),
    sampleDuring(timed, 250, () => millisecondsFor(() => sendInquiry(server.url))),
  ]);
  await server.stop();

  const { created }: Receipt = JSON.parse(output);
  const imported = counted.reduce((sum, key) => sum + (created[key] ?? 0), 0);
  if (imported !== total) throw new Error(`${imported} of ${total} ${name} were imported`);
  return {
    ms,
    peak,
    slowestPage,
    slowestInquiry: Math.max(...inquiries),
    megabytes: statSync(file).size / MEGABYTE,
  };
}

/** One post's text, of `megabytes`, between two small ones. */
function* withHugeItem(megabytes: number): Iterable<string> {
  const [head, first = "", second = "", end = ""] = wordpress(2);
  yield `${head}${first}<item><title>Huge</title><content:encoded><![CDATA[`;
  for (let written = 0; written < megabytes; written++) yield "x".repeat(MEGABYTE);
  yield `]]></content:encoded></item>${second}${end}`;
}

/** Two posts, whose shortcodes are nested `depth` deep, or opened as often and never closed. */
function* withTangledShortcodes(depth: number): Iterable<string> {
  const texts = ["[a_row]a ".repeat(depth) + "[/a_row]".repeat(depth), "[a_row]a [/a_box]".repeat(depth)];
  for (const [at, part] of [...wordpress(2)].entries())
    yield part.replace(/(?<=CDATA\[).*(?=\]\]>)/s, texts[at - 1] ?? "");
}

/** A text that fits into an item but not into a post, between two small ones. */
function* withLongText(megabytes: number): Iterable<string> {
  const paragraph = `<p>${words(100)}</p>`;
  const text = paragraph.repeat((megabytes * MEGABYTE) / paragraph.length);
  for (const [at, part] of [...wordpress(3)].entries())
    yield at === 2 ? part.replace("CDATA[", `CDATA[${text}`) : part;
}

async function badInput(scale: number): Promise<Finding[]> {
  const [megabytes, depth] = [150 * scale, 50_000 * scale];
  const withTwoPosts = (write: () => Iterable<string>): Promise<Figures> =>
    importBesideServer({ name: "posts", fullSize: 2, counted: ["posts"], write }, 2);
  const { peak } = await withTwoPosts(() => withHugeItem(megabytes));
  const long = await withTwoPosts(() => withLongText(15));
  const tenth = await withTwoPosts(() => withTangledShortcodes(depth / 10));
  const { ms } = await withTwoPosts(() => withTangledShortcodes(depth));
  return [
    {
      work: `Memory while an item of ${figure(megabytes)} MB is skipped`,
      measured: `${figure(peak)} MB`,
      target: atMost(peak, 400, " MB"),
    },
    {
      work: "Memory while a text of 15 MB is refused",
      measured: `${figure(long.peak)} MB`,
      target: atMost(long.peak, 400, " MB"),
    },
    {
      work: `Shortcodes nested, or left open, ${figure(depth)} times`,
      measured: `${figure(ms / 1000)} s, ${figure(ms / tenth.ms)}× the time for a tenth`,
      target: atMost(ms / tenth.ms, 12, "×"),
    },
  ];
}

export const importing: Benchmark = async ({ scale }) => {
  const findings: Finding[] = [];
  for (const source of SOURCES) {
    const total = source.fullSize * scale;
    const tenth = await importBesideServer(source, total / 10);
    const { ms, peak, slowestPage, slowestInquiry, megabytes } = await importBesideServer(source, total);
    findings.push({
      work: `${figure(total)} ${source.name} (${figure(megabytes)} MB)`,
      measured: `${figure(ms / 1000)} s, ${figure(ms / tenth.ms)}× the time for a tenth, ${figure(peak)} MB; longest wait ${figure(Math.max(slowestPage, slowestInquiry))} ms`,
      target: { text: "at most 12×, 400 MB", met: ms / tenth.ms <= 12 && peak <= 400 },
    });
  }
  return [...findings, ...(await badInput(scale))];
};
