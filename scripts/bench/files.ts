import { createClient } from "~/features/clients/mutations.server";
import { projectFor } from "~/features/projects/access.server";
import { readFiles } from "~/features/projects/files.server";
import { createProject } from "~/features/projects/mutations.server";
import { LIMITS, MEGABYTE } from "~/platform/limits";
import { memoryOf, millisecondsFor, peakMemoryDuring } from "./support/measure";
import { atMost, type Benchmark, type Finding, figure, tightest } from "./support/report";
import { type BenchSite, createSite, serve, signIn } from "./support/site";

const MOST_ADDED_MB = 30;

type Transfer = (url: string, bytes: number) => Promise<void>;

/** On a server of its own, since memory that an earlier transfer left behind would hide this one's. */
async function measure(site: BenchSite, work: string, bytes: number, transfer: Transfer): Promise<Finding> {
  const { url, pid, stop } = await serve(site);
  await transfer(url, 1024);
  const before = memoryOf(pid);
  const timed = millisecondsFor(() => transfer(url, bytes));
  const added = Math.max(0, (await peakMemoryDuring(pid, timed)) - before);
  await stop();
  return {
    work: `${work}, ${figure(bytes / MEGABYTE)} MB`,
    measured: `${figure((await timed) / 1000)} s, adds ${figure(added)} MB`,
    target: atMost(added, MOST_ADDED_MB, " MB"),
  };
}

export const files: Benchmark = async () => {
  const site = await createSite();
  const { app, admin } = site;
  const contact = { firstName: "Cleo", lastName: "Customer", email: "cleo@example.test" };
  const client = await createClient(app, admin, { ...contact, password: "a benchmark's password" });
  const { id } = createProject(app, admin, { clientId: client.id, title: "Files", clientCanWrite: true });
  const headers = { Cookie: site.cookie };
  const limit = LIMITS.projectFileBytes;

  const uploading =
    (side: "admin" | "client", cookie: string, field: string): Transfer =>
    async (url, bytes) => {
      const body = new FormData();
      body.set("intent", "upload");
      body.set(field, new Blob([Buffer.alloc(bytes, "A line of a report.\r\n")]), "report.txt");
      const response = await fetch(`${url}/${side}/projects/${id}`, {
        method: "POST",
        headers: { Cookie: cookie, Origin: url },
        redirect: "manual",
        body,
      });
      await response.arrayBuffer();
      const isKept = response.headers.get("Location") === `/${side}/projects/${id}`;
      if (bytes > limit ? response.status !== 413 : !isKept)
        throw new Error(`The upload got ${response.status}`);
    };
  const upload = uploading("admin", site.cookie, "file");
  const { cookie } = await signIn(app, { role: "client", id: client.id });

  const download: Transfer = async (url, bytes) => {
    const file = readFiles(app, projectFor(app, admin, id)).find((stored) => stored.bytes === bytes);
    const path = `/admin/clients/${client.id}/preview/projects/${id}/files/${file?.id}`;
    const { byteLength } = await (await fetch(url + path, { headers })).arrayBuffer();
    if (byteLength !== bytes) throw new Error(`The download has ${byteLength} bytes`);
  };

  return tightest("Uploads, a download and a refused upload", [
    await measure(site, "Upload of a project file", limit, upload),
    await measure(site, "Upload by a client", limit, uploading("client", cookie, "attachment")),
    await measure(site, "Download from the portal", limit, download),
    await measure(site, "Upload refused as too large", 4 * limit, upload),
  ]);
};
