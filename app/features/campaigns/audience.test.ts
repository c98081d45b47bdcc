import fc from "fast-check";
import { expect, test } from "vitest";
import { changeTags } from "~/features/newsletter/tags.server";
import { addRedirect } from "~/features/redirects/redirects.server";
import { htmlToPlainText } from "~/platform/text/html.server";
import { oneLine } from "~/platform/text/words";
import { addAdmin, createApp } from "~tests/support/app";
import { addCampaign, addSubscriber } from "~tests/support/newsletter";
import { awkwardText, holds } from "~tests/support/property";
import { startSmtp } from "~tests/support/smtp";
import { deliverCampaigns } from "./delivery.server";
import { markPlaceholders, unknownPlaceholders } from "./placeholders.server";
import { countAudience } from "./queries.server";
import { scheduleCampaign, sendCampaign } from "./sending.server";

async function list() {
  const smtp = await startSmtp();
  const app = createApp({ env: { SMTP_URL: smtp.url } });
  const admin = addAdmin(app);
  const add = (name, tags, values) =>
    changeTags(app, admin, [addSubscriber(app, `${name}@list.test`, values).id], { add: tags });
  add("ann", ["Clients", "Webinar"], { firstName: "<b>Ann</b> & $& Co" });
  add("bo", ["Webinar"]);
  add("cy", []);
  add("di", ["Clients"], { confirmedAt: null });
  async function send(values) {
    sendCampaign(app, admin, addCampaign(app, admin, values).id);
    await deliverCampaigns(app);
    return Object.fromEntries(smtp.received.map((mail) => [mail.recipients[0].split("@")[0], mail]));
  }
  return { app, admin, send };
}

test("a campaign to tags reaches each confirmed reader with one of them, once", async () => {
  const { app, admin, send } = await list();
  const tags = ["clients", "WEBINAR"];
  expect([countAudience(app, { tags: [] }), countAudience(app, { tags })]).toEqual([3, 2]);
  expect(Object.keys(await send({ tags })).sort()).toEqual(["ann", "bo"]);

  const { id } = addCampaign(app, admin, { tags: ["Nobody’s"] });
  expect(() => sendCampaign(app, admin, id)).toThrow(/Nobody would get it.*“Nobody’s”/);
});

test("a name is filled in, escaped for where it lands", async () => {
  const { ann, bo } = await (await list()).send({
    subject: "For {{first_name|you & yours}}",
    content:
      '<h2>Hi {{ first_name | there }}</h2><p><a href="https://x.test/?n={{first_name}}">Go</a> <code>{{x}}</code></p>',
  });
  expect([ann.subject, bo.subject]).toEqual(["For <b>Ann</b> & $& Co", "For you & yours"]);
  expect(ann.html).toContain("Hi &lt;b&gt;Ann&lt;/b&gt; &amp; $&amp; Co</h2>");
  expect(ann.html).toContain('href="https://x.test/?n=%3Cb%3EAnn%3C%2Fb%3E%20%26%20%24%26%20Co"');
  expect(ann.text).toContain("<b>Ann</b> & $& Co");
  expect(bo.html).toMatch(/Hi there<.*\{\{x\}\}/s);
});

test("any name stays text", () => {
  const { content, fill } = markPlaceholders({ subject: "", content: "<p>a {{first_name|x}} b</p>" });
  holds(
    fc.property(awkwardText, (firstName) => {
      const expected = `a ${oneLine(firstName) || "x"} b`.replace(/\s+/g, " ");
      expect(htmlToPlainText(fill(content, { firstName }, "html"))).toBe(expected);
    }),
  );
});

test.for([
  "*|FNAME|*",
  "{{firstname}}",
  "{{ subscriber.first_name }}",
  '{{ first_name | default: "there" }}',
  "{{ .Subscriber.FirstName }}",
  "{$name}",
  '{first_name, "there"}',
  "%FIRSTNAME%",
])("%s is named as unknown", (written) => {
  expect(unknownPlaceholders({ subject: "News", content: `<p>Dear ${written},</p>` })).toEqual([written]);
});

test("an unknown placeholder stops sending and scheduling, and ordinary signs do not", async () => {
  const { app, admin, send } = await list();
  const { id } = addCampaign(app, admin, { subject: "Hi *|FNAME|*" });
  expect(() => sendCampaign(app, admin, id)).toThrow("“*|FNAME|*”");
  expect(() => scheduleCampaign(app, admin, id, { sendAt: "2031-01-01T10:00" })).toThrow("“*|FNAME|*”");
  expect(Object.keys(await send({ content: "Up 5% or 10% {in all} [sic] *|" }))).toHaveLength(3);
});

test("links to the site carry one tag for every reader, and other links none", async () => {
  const { app, send } = await list();
  addRedirect(app, "/old", "/contact");
  const hrefs = ["/about#team", "/old", "/blog?utm_campaign=mine", "https://else.test/"];
  const { ann, bo } = await send({ content: hrefs.map((href) => `<a href="${href}">x</a>`).join(" ") });

  const linksOf = ({ html }) =>
    html
      .replaceAll("&amp;", "&")
      .match(/(?<=href=")[^"]+/g)
      .slice(1, -1);
  const tag = "utm_source=newsletter&utm_medium=email&utm_campaign=june-notes-1";
  expect(linksOf(ann)).toEqual([
    `https://firm.test/about?${tag}#team`,
    `https://firm.test/contact?${tag}`,
    "https://firm.test/blog?utm_campaign=mine",
    "https://else.test/",
  ]);
  expect(linksOf(bo)).toEqual(linksOf(ann));
});
