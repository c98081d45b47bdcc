import type { App } from "~/platform/app.server";
import { deleteRows } from "~/platform/database/rows.server";
import { entryIdsOf } from "~/platform/database/trash.server";
import { packIds } from "~/platform/lists/selection.server";
import { inquiries, posts } from "~db/schema";
import { compareScreens, type Filled, SCREENS } from "./lists";
import { fetchPage, millisecondsFor, sampleDuring } from "./support/measure";
import { addEvents, addPeople, newestIds } from "./support/people";
import { addPosts } from "./support/posts";
import { atMost, type Benchmark, type Finding, figure, tightest } from "./support/report";
import { createSite, serve } from "./support/site";

/** 1,000 posts and inquiries beside `trashed` inquiries in the trash, and ten times as many events. */
async function siteWith(trashed: number): Promise<Filled & { app: App }> {
  const site = await createSite();
  const { app, admin } = site;
  addPeople(app, trashed + 1000);
  addPosts(app, 1000);
  deleteRows(app, admin, inquiries, newestIds(app, inquiries, trashed));
  addEvents(app, trashed * 9);
  return { ...(await serve(site)), app, init: { headers: { Cookie: site.cookie } } };
}

async function stallOf(
  work: string,
  site: Filled,
  path: string,
  fields: Record<string, string>,
): Promise<Finding> {
  async function send(): Promise<void> {
    const headers = { ...site.init.headers, Origin: site.url };
    const answer = await fetch(site.url + path, {
      method: "POST",
      headers,
      body: new URLSearchParams(fields),
      redirect: "manual",
    });
    const cookie = `${new Headers(headers).get("Cookie")}; ${answer.headers.get("Set-Cookie")?.split(";")[0]}`;
    await fetchPage(`${site.url}/admin/trash`, work, { headers: { Cookie: cookie } });
  }
  const timed = millisecondsFor(send);
  const waits = await sampleDuring(timed, 5, () =>
    millisecondsFor(() => fetchPage(`${site.url}/contact`, "</form>")),
  );
  return {
    work,
    measured: `${figure((await timed) / 1000)} s, slowest page meanwhile ${figure(Math.max(...waits))} ms`,
    target: atMost(Math.max(...waits), 150, " ms"),
  };
}

export const trash: Benchmark = async ({ scale }) => {
  const trashed = 100_000 * scale;
  const [small, large] = [await siteWith(trashed / 10), await siteWith(trashed)];
  const findings: Finding[] = [];
  const { Dashboard, Inquiries, Posts } = SCREENS;
  const inquiry = `${Inquiries}/${newestIds(large.app, inquiries, 1)}`;
  const screens = {
    Dashboard,
    Inquiries,
    "One inquiry": inquiry,
    Trash: "/admin/trash",
    Activity: "/admin/activity",
  };
  const compared = await compareScreens(screens, small, large);

  for (const [things, table, list] of [
    ["inquiries", inquiries, Inquiries],
    ["posts", posts, Posts],
  ] as const) {
    const ids = newestIds(large.app, table, 1000);
    findings.push(await stallOf(`1,000 ${things} deleted`, large, `${list}/delete`, { ids: ids.join() }));
    const matched = packIds(entryIdsOf(large.app, table, ids));
    findings.push(await stallOf(`1,000 ${things} restored`, large, "/admin/trash", { matched }));
  }
  return [...compared, ...tightest("1,000 inquiries or posts deleted or restored", findings)];
};
