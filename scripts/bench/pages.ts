import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { get, type IncomingMessage } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { compareMemory, compareStarts } from "./support/footprint";
import { race, type Target, type Throughput, warmUp } from "./support/load";
import { startPeers } from "./support/peers";
import { addPosts, WORDS } from "./support/posts";
import {
  atLeast,
  atMost,
  type Benchmark,
  type Finding,
  figure,
  type Options,
  tightest,
} from "./support/report";
import { type BenchSite, createSite, type Server, scratchFolder, serve } from "./support/site";

const POSTS = 1000;

/** Each page on Shingle and on a peer. Neither peer has a home page apart from its list. */
const PAGES = [
  { name: "Home", path: "/", expected: "Our Expertise", peer: undefined },
  { name: "List", path: "/blog", expected: "Post 1000:", peer: "/" },
  { name: "Post", path: "/blog/post-500", expected: "topic49x", peer: "/post-500/" },
];

const PEER_TARGETS = { wordpress: 300, ghost: 300, "wordpress-cached": 3 };

const BARE_SERVER = `
  const { headers, body } = require(process.argv[1]), bytes = Buffer.from(body, "base64");
  require("node:http").createServer((_, response) => response.writeHead(200, headers).end(bytes)).listen(process.env.PORT, process.env.HOST);`;

/** node:http with nothing behind it, sending the same headers and body. */
async function bareServerFor(url: string): Promise<Server> {
  // Not fetch, which would unpack the body.
  const [response] = (await once(get(url, { headers: { "Accept-Encoding": "gzip" } }), "response")) as [
    IncomingMessage,
  ];
  const { date: _date, connection: _connection, "keep-alive": _keepAlive, ...headers } = response.headers;
  const file = join(scratchFolder(), "page.json");
  writeFileSync(file, JSON.stringify({ headers, body: (await buffer(response)).toString("base64") }));
  return serve({ env: {} }, [process.execPath, "-e", BARE_SERVER, file]);
}

function at(
  origin: string | undefined,
  path: string | string[] | undefined,
  expected: string,
): Target | undefined {
  return origin && path ? { origin, paths: [path].flat(), expected } : undefined;
}

const fromCache = (target: Target | undefined): Target | undefined =>
  target && { ...target, fromCache: true };

function everyPageFresh({ url }: Server): Target {
  return { origin: url, paths: PAGES.map(({ path }) => `${path}?n={n}`), expected: "</html>" };
}

/** Shingle's own figure, then a row for each rival that took part. */
function standings(
  work: string,
  results: Partial<Record<string, Throughput>>,
  wanted: Record<string, number>,
): Finding[] {
  const own = results.shingle as Throughput;
  const rivals = Object.entries(wanted).flatMap(([name, times]) => {
    const rival = results[name];
    if (!rival) return [];
    const ratio = own.perSecond / rival.perSecond;
    return {
      work: `… against ${name}`,
      measured: `${figure(ratio)}× its ${rival.text}`,
      target: atLeast(ratio, times, "×"),
    };
  });
  return [{ work, measured: own.text }, ...rivals];
}

/** The rows of several pages as one of each kind. Shingle's own figure is given for every page. */
function acrossPages(byPage: Record<string, Finding[]>): Finding[] {
  const all = Object.entries(byPage).flatMap(([page, findings]) =>
    findings.map((finding) => ({ page, finding })),
  );
  return [...new Set(all.map(({ finding }) => finding.work))].flatMap((work) => {
    const alike = all.flatMap(({ page, finding }) =>
      finding.work === work ? { ...finding, work: page } : [],
    );
    if (alike[0]?.target) return tightest(work, alike);
    return { work, measured: alike.map((one) => `${one.work}: ${one.measured}`).join("; ") };
  });
}

async function cachedPages(shingle: Server, { peers, scale }: Options): Promise<Finding[]> {
  const byPage: Record<string, Finding[]> = {};
  for (const { name, path, expected, peer } of PAGES) {
    const bare = await bareServerFor(shingle.url + path);
    const results = await race(
      {
        shingle: fromCache(at(shingle.url, path, expected)),
        "node:http": fromCache(at(bare.url, "/", expected)),
        "wordpress-cached": fromCache(at(peers["wordpress-cached"], peer, expected)),
        wordpress: at(peers.wordpress, peer, expected),
        ghost: at(peers.ghost, peer, expected),
      },
      scale,
    );
    byPage[name] = standings("A cached page", results, { "node:http": 0.8, ...PEER_TARGETS });
    await bare.stop();
  }
  return acrossPages(byPage);
}

/** As when a post spreads: no two links are the same. */
async function taggedPost({ url }: Server, { scale }: Options): Promise<Finding> {
  const post = (query: string): Target | undefined =>
    fromCache(at(url, `/blog/post-500${query}`, "topic49x"));
  const { plain, tagged } = await race(
    { plain: post(""), tagged: post("?utm_source=feed&fbclid={n}") },
    scale,
  );
  const share = (tagged?.perSecond ?? 0) / (plain?.perSecond ?? 0);
  return {
    work: "Post page, by a tagged link",
    measured: `${figure(share)}× the plain rate: ${tagged?.text}`,
    target: atLeast(share, 0.5, "×"),
  };
}

/** Most of what nginx spends on a cached page is compressing it anew. This shows the race without that. */
async function uncompressedPost(shingle: Server, { peers, scale }: Options): Promise<Finding[]> {
  const nginx = peers["wordpress-cached"];
  if (!nginx) return [];
  const post = (origin: string, path: string): Target => ({
    origin,
    paths: [path],
    expected: "topic49x",
    uncompressed: true,
    fromCache: true,
  });
  const { own, rival } = await race(
    { own: post(shingle.url, "/blog/post-500"), rival: post(nginx, "/post-500/") },
    scale,
  );
  return [
    { work: "Post page, cached, uncompressed", measured: `${own?.text}; wordpress-cached ${rival?.text}` },
  ];
}

async function search(shingle: Server, { peers, scale }: Options): Promise<Finding[]> {
  // A rare word and a common one. The number keeps a query that comes round again out of any cache.
  const queries = Array.from({ length: 50 }, (_, topic) =>
    WORDS.slice(0, 29).map((word) => `topic${topic}x+${word}&n={n}`),
  ).flat();
  const results = await race(
    {
      shingle: at(
        shingle.url,
        queries.map((query) => `/blog?search=${query}`),
        "/post-",
      ),
      wordpress: at(
        peers.wordpress,
        queries.map((query) => `/?s=${query}`),
        "/post-",
      ),
    },
    scale,
  );
  return standings("Search, a different query each time", results, { wordpress: 20 });
}

async function uncachedPages(site: BenchSite, shingle: Server, { scale }: Options): Promise<Finding[]> {
  const stock = await serve(site, ["node_modules/.bin/remix-serve", "build/server/index.js"]);
  const largeSite = await createSite();
  addPosts(largeSite.app, 10 * POSTS);
  const large = await serve(largeSite);

  for (const server of [stock, large]) await warmUp(everyPageFresh(server), scale);
  const byPage: Record<string, Finding[]> = {};
  for (const { name, path } of PAGES) {
    const fresh = (server: Server): Target | undefined => at(server.url, `${path}?n={n}`, "</html>");
    const results = await race(
      { shingle: fresh(shingle), "remix-serve": fresh(stock), large: fresh(large) },
      scale,
    );
    const growth = (results.large?.cpuMs ?? 0) / (results.shingle?.cpuMs ?? 0);
    byPage[name] = [
      ...standings("A page that is not in the cache", results, { "remix-serve": 2 }),
      {
        work: "… with ten times the posts",
        measured: `${figure(growth)}× the CPU: ${results.large?.text}`,
        target: atMost(growth, 1.5, "×"),
      },
    ];
  }
  await Promise.all([stock.stop(), large.stop()]);
  return acrossPages(byPage);
}

export const pages: Benchmark = async (options) => {
  const site = await createSite();
  addPosts(site.app, POSTS);
  const startUp = await compareStarts(site, options);

  const peers = await startPeers(options);
  const shingle = await serve(site);
  const cached = [
    ...(await cachedPages(shingle, options)),
    await taggedPost(shingle, options),
    ...(await uncompressedPost(shingle, options)),
  ];
  const fresh = everyPageFresh(shingle);
  await warmUp(fresh, options.scale);
  const drawn = [...(await search(shingle, options)), ...(await uncachedPages(site, shingle, options))];
  return [...cached, ...drawn, ...(await compareMemory(shingle.pid, fresh, peers, options.scale)), startUp];
};
