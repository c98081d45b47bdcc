import { withFlash } from "~/http/flash.server";
import { type LargeSite, largeSite } from "./support/large-site";
import { fetchPage } from "./support/measure";
import { type Benchmark, type Finding, figure } from "./support/report";
import { type Server, serve } from "./support/site";
import { mainThreadMs, type Toll, tollOf } from "./support/visitor";
import { CASES, type Sent } from "./worst-cases";

const MOST_PAGES = 25;
const MOST_MB = 400;

/** The main thread's time for a blog list that is not in the cache, once the server has reached its pace. */
async function ordinaryPageMs(server: Server): Promise<number> {
  async function draw(round: string, total: number): Promise<number> {
    const before = mainThreadMs(server);
    for (let n = 0; n < total; n++) await fetchPage(`${server.url}/blog?${round}=${n}`, "</html>");
    return (mainThreadMs(server) - before) / total;
  }
  await draw("warm", 1000);
  return draw("measured", 300);
}

function encoded(fields: NonNullable<Sent["fields"]>): FormData | string {
  if (typeof fields === "string") return fields;
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return form;
}

/** A form's redirect looks the same after a refusal, so the notice that it leaves is read too. */
async function send(site: LargeSite, { url }: Server, { path, fields, status, cookie }: Sent): Promise<void> {
  const body = fields && encoded(fields);
  const response = await fetch(url + path, {
    method: body ? "POST" : "GET",
    headers: { Cookie: cookie ?? site.cookie, Origin: url },
    redirect: "manual",
    body,
  });
  await response.arrayBuffer();
  const headers = { Cookie: response.headers.get("Set-Cookie") ?? "" };
  const notice = (await withFlash(new Request(url, { headers }), {})).data.flash;
  if (response.status !== (status ?? (body ? 303 : 200)) || notice?.tone === "error")
    throw new Error(`${path} answered ${response.status} ${notice?.message ?? ""}`);
}

async function tollOfRequests(site: LargeSite, server: Server, sent: Sent | Sent[]): Promise<Toll> {
  return tollOf(server, Promise.all([sent].flat().map((one) => send(site, server, one))));
}

export const worst: Benchmark = async ({ scale }) => {
  const site = await largeSite(scale);
  const server = await serve(site);
  const pageMs = await ordinaryPageMs(server);
  const findings: Finding[] = [{ work: "An ordinary page", measured: `${figure(pageMs)} ms CPU` }];
  for (const [work, requests] of Object.entries(CASES)) {
    const tolls: Toll[] = [];
    for await (const sent of requests(site)) tolls.push(await tollOfRequests(site, server, sent));
    const most = (what: keyof Toll): number => Math.max(...tolls.map((toll) => toll[what]));
    const pages = most("stall") / pageMs;
    findings.push({
      work,
      measured: `${figure(most("stall"))} ms or ${figure(pages)} pages, wait ${figure(most("wait"))} ms, ${figure(most("memory"))} MB`,
      target: {
        text: `${MOST_PAGES} pages, ${MOST_MB} MB`,
        met: pages <= MOST_PAGES && most("memory") <= MOST_MB,
      },
    });
  }
  return findings;
};
