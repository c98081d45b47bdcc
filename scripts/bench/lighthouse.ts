import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { updateCompany } from "~/features/company/mutations.server";
import { storeImage } from "~/features/media/images.server";
import { scratchPath } from "~/platform/data-folder/data-folder.server";
import { writeSettings } from "~/platform/settings.server";
import { titleCase } from "~/platform/text/words";
import { LOOKS } from "~db/schema/statuses";
import { addPosts } from "./support/posts";
import { atMost, type Benchmark, type Finding, figure, tightest } from "./support/report";
import { type BenchSite, createSite, serve } from "./support/site";

const POST = "/blog/post-500";

const READ_ONLY = [
  "/",
  "/about",
  "/services",
  "/services/strategy-consulting",
  "/case-studies",
  POST,
  "/privacy",
];
const HYDRATED = ["/blog", "/contact"];
/** Hydrated too, but hidden from search engines, which Lighthouse would hold against them. */
const NEWSLETTER = ["/newsletter", "/newsletter/unsubscribe"];

const CATEGORIES = ["performance", "accessibility", "best-practices", "seo"];

type Report = {
  categories: Record<string, { score: number }>;
  audits: Record<string, { numericValue: number; details?: { items: Transfer[] } }>;
};

type Transfer = { transferSize: number };

type Audit = { scores: number[]; shift: number; requests: Transfer[] };

/** Lighthouse is fetched on demand: at some 150 MB it is too much to install for everyone. Its default is a phone. */
async function audit(url: string): Promise<Audit> {
  const chromeFlags = [
    "--headless",
    "--disable-background-networking",
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
  ];
  const options = [
    "--quiet",
    "--output=json",
    "--no-enable-error-reporting",
    `--chrome-flags=${chromeFlags.join(" ")}`,
  ];
  const run = () =>
    promisify(execFile)("npx", ["--yes", "lighthouse@12", url, ...options], {
      maxBuffer: 2 ** 26,
    });
  // Now and then it fails to record its trace, and asks to be run again.
  const { stdout } = await run().catch(run);
  const { categories, audits } = JSON.parse(stdout) as Report;
  return {
    scores: CATEGORIES.map((name) => Math.round(100 * (categories[name]?.score ?? 0))),
    shift: audits["cumulative-layout-shift"]?.numericValue ?? Number.NaN,
    requests: audits["network-requests"]?.details?.items ?? [],
  };
}

/** The bodies alone, in kilobytes. */
async function weigh(origin: string, paths: Iterable<string>): Promise<number> {
  let bytes = 0;
  for (const path of new Set(paths)) {
    const response = await fetch(origin + path, { headers: { "Accept-Encoding": "br" } });
    await response.arrayBuffer();
    bytes += Number(response.headers.get("Content-Length"));
  }
  return bytes / 1000;
}

async function linked(url: string, pattern: RegExp): Promise<string[]> {
  return [...(await (await fetch(url)).text()).matchAll(pattern)].map(([, path = ""]) => path);
}

function kilobytes(work: string, weight: number, limit: number): Finding {
  return { work, measured: `${figure(weight)} KB`, target: atMost(weight, limit, " KB") };
}

async function heaviestScripts(origin: string, pages: string[]): Promise<number> {
  let heaviest = 0;
  for (const path of pages)
    heaviest = Math.max(
      heaviest,
      await weigh(origin, await linked(origin + path, /"(\/assets\/[^"]+\.js)"/g)),
    );
  return heaviest;
}

async function weights(origin: string): Promise<Finding[]> {
  const styles = await linked(origin + POST, /rel="stylesheet" href="([^"]+)/g);
  return [
    kilobytes("HTML and CSS of a post, in Brotli", await weigh(origin, [POST, ...styles]), 25),
    kilobytes("Scripts of a page that is only read", await heaviestScripts(origin, READ_ONLY), 4),
    kilobytes(
      "Scripts of the heaviest hydrated page",
      await heaviestScripts(origin, [...HYDRATED, ...NEWSLETTER]),
      110,
    ),
  ];
}

/** All that the browser asked for, with an empty cache and with headers counted. */
function firstView({ requests }: Audit): [weight: Finding, requests: Finding] {
  if (requests.length === 0) throw new Error("Lighthouse recorded no requests.");
  const bytes = requests.reduce((sum, { transferSize }) => sum + transferSize, 0);
  return [
    kilobytes("First view of a post, with fonts", bytes / 1000, 75),
    { work: "… in requests", measured: figure(requests.length), target: atMost(requests.length, 7) },
  ];
}

function scored(path: string, { scores, shift }: Audit, least: number): Finding {
  const [performance = 0, ...others] = scores;
  return {
    work: `\`${path}\``,
    measured: `${scores.join(", ")}; shift ${figure(shift)}`,
    target: {
      text: `${least}, 100, 100, 100; none`,
      met: performance >= least && others.every((score) => score === 100) && shift === 0,
      margin: performance / least,
    },
  };
}

export const lighthouse: Benchmark = async ({ scale }) => {
  const site = await createSite();
  addPosts(site.app, 1000);
  const { url } = await serve(site);
  const findings = await weights(url);
  for (const [kind, paths, least] of [
    ["only read", READ_ONLY, 99],
    ["hydrated", HYDRATED, 95],
  ] as const) {
    const scores: Finding[] = [];
    for (const path of paths.filter((one) => scale === 1 || one === POST)) {
      const audited = await audit(url + path);
      if (path === POST) findings.unshift(...firstView(audited));
      scores.push(scored(path, audited, least));
    }
    findings.push(...tightest(`Lighthouse on ${paths.length} pages that are ${kind}`, scores));
  }
  return findings;
};

/** Soft shapes under fine grain, which weighs about as much as a detailed photograph. */
async function addPhotograph({ app, admin }: BenchSite): Promise<void> {
  const { default: sharp } = await import("sharp");
  const noise = (width: number, height: number, sigma: number) =>
    sharp({
      create: {
        width,
        height,
        channels: 3,
        background: "grey",
        noise: { type: "gaussian", mean: 128, sigma },
      },
    });
  const shapes = await noise(120, 80, 60).png().toBuffer();
  const grain = await noise(3000, 2000, 25).png().toBuffer();
  const path = scratchPath(app.files);
  const { size } = await sharp(shapes)
    .resize(3000, 2000)
    .composite([{ input: grain, blend: "overlay" }])
    .jpeg()
    .toFile(path);
  updateCompany(app, admin, {
    hero_image: await storeImage(app, admin, { path, name: "hero.jpg", bytes: size }),
  });
}

/** The weights of a post in each look, and the home page's scores under a photograph. */
export const looks: Benchmark = async () => {
  const site = await createSite();
  addPosts(site.app, 1000);
  await addPhotograph(site);
  const { url } = await serve(site);
  const [weighed, counted, homes]: [Finding[], Finding[], Finding[]] = [[], [], []];
  for (const look of LOOKS) {
    writeSettings(site.app, { look });
    const work = titleCase(look);
    const [weight, requests] = firstView(await audit(url + POST));
    weighed.push({ ...weight, work });
    counted.push({ ...requests, work });
    homes.push({ ...scored("/", await audit(`${url}/`), 95), work });
  }
  return [
    ...tightest("First view of a post, in each look", weighed),
    ...tightest("… in requests", counted),
    ...tightest("Lighthouse on a home page with a photograph", homes),
  ];
};
