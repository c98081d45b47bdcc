import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { listPublicPosts } from "~/features/blog/public.server";
import { listPublicStats, listPublicValues } from "~/features/company/public.server";
import { readCompanyTexts } from "~/features/company/texts.server";
import { getPublicPage, listPublicPages } from "~/features/pages/public.server";
import { getPublicService, listPublicServices } from "~/features/services/public.server";
import { SERVICE_ICON_NAMES } from "~/features/services/service-icon";
import { listPublicTeam } from "~/features/team/public.server";
import { SHINGLE } from "~/platform/identity";
import { pageOf } from "~/platform/lists/paging";
import { SERVICE_LISTS } from "~db/schema/statuses";
import { createApp } from "~tests/support/app";
import { articleHtml } from "~tests/support/html";
import { hasSample, removeSample } from "./sample.server";

const rowsOf = (app, table) => app.db.$client.prepare(`SELECT * FROM ${table}`).all();

test("a new site has five whole services, and something on every page", () => {
  const app = createApp({ sample: true });
  const services = listPublicServices(app);

  expect(services.map(({ key, slug }) => [key, slug])).toEqual([
    ["strategy", "strategy-consulting"],
    ["digital", "digital-innovation"],
    ["sustainability", "sustainability-consulting"],
    ["organizational", "organizational-development"],
    ["data", "data-analytics"],
  ]);
  for (const { slug, icon } of services) {
    expect(SERVICE_ICON_NAMES).toContain(icon);
    for (const list of SERVICE_LISTS)
      expect(getPublicService(app, slug)[list], `${slug} ${list}`).not.toEqual([]);
  }
  expect(listPublicStats(app)).toHaveLength(4);
  expect(listPublicTeam(app)).toHaveLength(4);
  expect(listPublicPosts(app, {}, pageOf({})).pagination.totalCount).toBe(8);
  expect(hasSample(app)).toBe(true);
});

test("nobody in the sample can be mailed or can sign in", () => {
  const app = createApp({ sample: true });
  const people = ["inquiries", "subscribers", "clients"].flatMap((table) => rowsOf(app, table));

  expect(people).toHaveLength(17);
  for (const { email, sample, password_hash } of people) {
    expect(email).toMatch(/\.example$/);
    expect(sample).toBe(1);
    expect(password_hash).toBeFalsy();
  }
  expect(rowsOf(app, "outbox")).toEqual([]);
});

test("without the sample the starters remain, and nothing of the fictional firm", () => {
  const app = createApp({ sample: true });
  removeSample(app, SHINGLE);

  expect(hasSample(app)).toBe(false);
  expect(listPublicServices(app)).toHaveLength(5);
  expect(listPublicValues(app)).toHaveLength(6);
  expect(listPublicPages(app).map((page) => page.slug)).toEqual([
    "careers",
    "resources",
    "privacy",
    "terms",
    "cookies",
  ]);
  expect(readdirSync(app.files.privateFiles)).toEqual([]);
  expect(app.db.$client.prepare("SELECT action FROM events").pluck().all()).toEqual(["removed the sample"]);
  for (const table of [
    "case_studies",
    "proofs",
    "documents",
    "posts",
    "team_members",
    "company_stats",
    "projects",
    "milestones",
    "project_updates",
    "project_requests",
    "project_files",
    "project_references",
  ])
    expect(rowsOf(app, table), table).toEqual([]);
  expect(
    JSON.stringify([readCompanyTexts(app), rowsOf(app, "pages"), rowsOf(app, "service_items")]),
  ).not.toMatch(/alder|finch|portland|555/i);
});

test("the starter pages are stored as the sanitiser would leave them", () => {
  const app = createApp();
  for (const { slug } of listPublicPages(app)) {
    const { content } = getPublicPage(app, slug);
    expect(articleHtml(content)).toBe(content);
  }
});
