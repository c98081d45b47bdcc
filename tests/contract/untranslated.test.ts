import { matchPath } from "@remix-run/react";
import { Parser } from "htmlparser2";
import { expect, test } from "vitest";
import { issueLink } from "~/features/accounts/links.server";
import { startSession } from "~/features/accounts/sessions.server";
import { confirmationLink, unsubscribeLinks } from "~/features/newsletter/links.server";
import { issuePrivateLink } from "~/platform/security/private-links.server";
import { writeSettings } from "~/platform/settings.server";
import { clients, projectReferences, proposals } from "~db/schema";
import { multipart } from "~tests/support/api";
import { addSubscriber } from "~tests/support/newsletter";
import { speakPseudoLanguage, turnContentGreek, untranslatedIn } from "~tests/support/pseudo-language";
import { startSite } from "~tests/support/site";
import { cookieOf, visitor } from "~tests/support/visitor";
import { routes } from "../../build/server/index.js";

const patternOf = (route) =>
  [route.parentId && patternOf(routes[route.parentId]), route.path]
    .filter((part) => part && part !== "/")
    .join("/");

const SCREENS = Object.values(routes)
  .filter(
    ({ id, module }) => module.default && !Object.values(routes).some(({ parentId }) => parentId === id),
  )
  .map((route) => `/${patternOf(route)}`)
  .filter((pattern) => !pattern.startsWith("/admin"));

const READ_OUT =
  /^(alt|title|placeholder|aria-label|data-(busy-label|failure|network-error|copied|copy-by-hand))$/;

/** All that a person can see or hear on a page, and where it leads. */
function readPage(html) {
  const [texts, links] = [[], []];
  let inScript = false;
  new Parser({
    onopentag(tag, attributes) {
      inScript = tag === "script";
      texts.push(
        ...Object.entries(attributes).flatMap(([name, value]) => (READ_OUT.test(name) ? value : [])),
      );
      if (tag === "meta" && attributes.name === "description") texts.push(attributes.content);
      if (tag === "a" && attributes.href?.startsWith("/")) links.push(attributes.href.split("#")[0]);
    },
    ontext: (text) => inScript || texts.push(text),
  }).end(html);
  return { text: texts.join("\n"), links };
}

async function pseudoSite() {
  const site = await startSite({ sample: true });
  const { app } = site;
  app.db.update(clients).set({ sample: false, status: "active" }).run();
  writeSettings(app, { askHowHeard: true, offices: [{ name: "λλ", address: "λλ", phone: "1" }] });
  turnContentGreek(app);
  speakPseudoLanguage(app);
  const signIn = async (id) => {
    const { token } = startSession(
      app,
      { role: "client", id },
      { carrier: "cookie", remember: false, userAgent: "" },
    );
    return visitor(site.url, await cookieOf({ role: "client", token }));
  };
  const proposalPages = app.db
    .select()
    .from(proposals)
    .all()
    .map(
      ({ id, inquiryId }) =>
        `/client/proposal?token=${issuePrivateLink(app, { inquiryId, proposalId: id }).token}`,
    );

  const [found, visited] = [{}, []];
  function check(name, { body, headers }) {
    const page = headers.get("Content-Type")?.startsWith("text/html")
      ? readPage(body)
      : { text: "", links: [] };
    for (const words of untranslatedIn(page.text)) found[words] ??= name;
    if (page.text) {
      expect(body, name).toContain('<html lang="el-GR"');
      visited.push(name.split("?")[0]);
    }
    return page;
  }
  async function walk(person, starts, within = /^\/(?!admin)/) {
    const paths = new Set(starts);
    for (const path of paths)
      for (const link of check(path, await person.get(path)).links) if (within.test(link)) paths.add(link);
  }
  return { site, app, signIn, proposalPages, found, visited, check, walk };
}

test("no public or portal screen has an untranslated text", async () => {
  const { site, app, signIn, proposalPages, found, visited, walk } = await pseudoSite();
  const { email } = addSubscriber(app, "reader@list.test");
  const token = (purpose) => issueLink(app, purpose, { role: "client", id: 3 }).token;
  const download = "/contact/download/five-pricing-questions";

  await walk(site.visitor(), [
    ..."/ /nowhere /blog/no /services/no /case-studies/no /contact/download/no /contact?sent=1".split(" "),
    ..."/blog?search=λλλλλλλλλλλλλλλλλλλλλλλλλλλλλ /blog?tag=λ&search=λ /client/proposal?token=no".split(" "),
    ...["", "/confirm", "/confirmed", "/unsubscribe?token=no", "/unsubscribed", "/request-received"].map(
      (end) => `/newsletter${end}`,
    ),
    ...["going", "delayed", "over-limit"].flatMap((mail) =>
      [download, "/newsletter/subscribed", "/client/forgot-password"].map(
        (path) => `${path}?sent=1&mail=${mail}`,
      ),
    ),
    `${download}?ended=1`,
    `/newsletter/confirm?token=${confirmationLink(app, email).token}`,
    `/newsletter/unsubscribe?token=${unsubscribeLinks(app, email).token}`,
    ...["reset-password", "reset-password?token=no", "invitation"].map((page) => `/client/${page}`),
    `/client/reset-password?token=${token("reset")}`,
    `/client/invitation?token=${token("invitation")}`,
    ...proposalPages,
  ]);
  const portal = /^\/client\//;
  for (const id of [1, 2, 3, 4]) await walk(await signIn(id), ["/client/dashboard"], portal);
  const client = await signIn(1);
  const lost = ["nowhere", "projects/3", "projects/1/requests/99", "projects/1/reference"];
  await walk(
    client,
    [...lost, "download?file=/client/projects/1/files/1"].map((path) => `/client/${path}`),
    portal,
  );
  for (const status of ["asked", "draft", "declined", "withdrawn"]) {
    app.db.update(projectReferences).set({ status }).run();
    await walk(client, ["/client/dashboard", "/client/projects/2/reference"], /^$/);
  }
  await walk(await site.addClient({ firstName: "λλ", lastName: "λλ" }), ["/client/dashboard"], /^$/);

  expect(found).toEqual({});
  // These two only redirect.
  const drawn = SCREENS.filter((pattern) => !["/client", "/client/logout"].includes(pattern));
  expect(drawn.filter((pattern) => !visited.some((path) => matchPath(pattern, path)))).toEqual([]);
});

test("no form of an outsider answers in an untranslated text", async () => {
  const { site, app, signIn, proposalPages, found, check } = await pseudoSite();
  app.db.update(projectReferences).set({ status: "asked" }).run();
  const [stranger, jonas, nora] = [site.visitor(), await signIn(1), await signIn(2)];
  const [long, passwords] = ["λ".repeat(10_001), { password: "λλλλλλλλ", confirmPassword: "μμμμμμμμ" }];
  const blank = (names, value = "") => Object.fromEntries(names.split(" ").map((name) => [name, value]));
  const inquiry = "firstName lastName email company phone message heardFrom";
  const [declined, open] = [proposalPages[0], proposalPages.at(-1)];
  const reference = "/client/projects/2/reference";
  const refused = [
    ...["", "λ", long].map((value) => [stranger, "/contact", blank(inquiry, value)]),
    [stranger, "/contact", { message: "λ".repeat(600_000) }],
    [stranger, "/about", {}],
    [stranger, "/contact/download/five-pricing-questions", blank("firstName lastName email")],
    ...["/newsletter", "/newsletter/unsubscribe", "/client/forgot-password"].map((path) => [
      stranger,
      path,
      { email: "" },
    ]),
    [stranger, "/newsletter/confirm?token=no", {}],
    [stranger, "/client/login", blank("email password")],
    ...Array.from({ length: 11 }, () => [stranger, "/client/login", { email: "no@one.test", password: "λ" }]),
    [stranger, "/client/reset-password", { token: "1", ...passwords }],
    [stranger, "/client/reset-password", { token: "1", ...blank("password confirmPassword", "λλλλλλλλ") }],
    [stranger, "/client/projects/1", { body: "λ" }],
    [stranger, open, { formId: "accept", intent: "accept", name: "λ" }],
    [stranger, open, { formId: "decline", intent: "decline", reason: "" }],
    [stranger, declined, { formId: "accept", intent: "accept", name: "λλ" }],
    [jonas, "/client/account", { currentPassword: "", password: "λ", confirmPassword: long }],
    [jonas, "/client/account", { currentPassword: "λ", ...blank("password confirmPassword", "λλλλλλλλ") }],
    ...["", long].map((body) => [jonas, "/client/projects/1", { body }]),
    [jonas, "/client/projects/1", multipart({ attachment: new File([], "λ") })],
    [jonas, "/client/projects/2", { body: "λ" }],
    ...[1, 2].map((id) => [jonas, `/client/projects/1/requests/${id}`, { message: "λ" }]),
    ...[{}, { decision: "request_changes" }].map((fields) => [nora, "/client/projects/3/requests/4", fields]),
    ...["approve", "withdraw"].map((decision) => [jonas, reference, { decision }]),
    [jonas, reference, blank("quote role reason", long)],
  ];
  for (const [person, path, fields] of refused) {
    const answer = await person.post(path, fields);
    expect(answer.status, path).toBeGreaterThanOrEqual(400);
    check(`POST ${path}`, answer);
  }
  check("another site's form", await stranger.post("/contact", {}, { Origin: "https://else.test" }));

  const accepted = [
    [jonas, "/client/projects/1", { body: "λ" }],
    [nora, "/client/projects/3/requests/4", { decision: "approve" }],
    [stranger, open, { intent: "accept", name: "λλ" }],
    [stranger, "/newsletter", { email: "reader@list.test" }],
    [jonas, "/client/logout", {}],
  ];
  for (const [person, path, fields] of accepted)
    check(`after POST ${path}`, await (await person.post(path, fields)).follow());
  check("a second sign-up", await stranger.post("/newsletter", { email: "reader@list.test" }));

  expect(found).toEqual({});
});
