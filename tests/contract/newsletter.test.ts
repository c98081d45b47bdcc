import { describe, expect, test } from "vitest";
import { countAudience } from "~/features/campaigns/queries.server";
import { confirmationLink, unsubscribeLinks } from "~/features/newsletter/links.server";
import { ALREADY_SUBSCRIBED, UNSUBSCRIBED_IF_KNOWN } from "~/features/newsletter/messages";
import { hasOptedOut } from "~/features/newsletter/opt-outs.server";
import { addReaders, addSubscriber } from "~tests/support/newsletter";
import { startSite } from "~tests/support/site";

const ONE_CLICK = { "List-Unsubscribe": "One-Click" };

describe.each(["front", "remix-serve"])("under %s", (listener) => {
  test("opening a mailed link changes nothing, and a one-click POST of any shape unsubscribes", async () => {
    const site = await startSite({ listener });
    const { send } = site.visitor();
    const readers = addReaders(site.app, 3);
    const links = readers.map((email) => unsubscribeLinks(site.app, email));
    const { email: unconfirmed } = addSubscriber(site.app, "new@list.test", { confirmedAt: null });

    for (const url of [links[0].page, links[0].oneClick, confirmationLink(site.app, unconfirmed).url]) {
      for (const method of ["GET", "HEAD"]) {
        const opened = await send(url, { method, redirect: "follow" });
        expect(opened.status).toBe(200);
        expect(Object.fromEntries(opened.headers)).toMatchObject({
          "cache-control": "no-store",
          "x-robots-tag": "noindex",
        });
      }
    }
    expect([countAudience(site.app, { tags: [] }), hasOptedOut(site.app, readers[0])]).toEqual([3, false]);

    for (const url of [links[0].page, links[0].oneClick, confirmationLink(site.app, unconfirmed).url]) {
      const altered = await send(`${url}x`, {
        method: "POST",
        body: new URLSearchParams({ ...ONE_CLICK, intent: "link" }),
      });
      expect([altered.status, altered.text]).toEqual([400, expect.stringContaining("nothing was changed")]);
    }
    expect(countAudience(site.app, { tags: [] })).toBe(3);

    const multipart = new FormData();
    multipart.set("List-Unsubscribe", "One-Click");
    const posts = [
      { body: new URLSearchParams(ONE_CLICK) },
      { body: multipart },
      { body: new URLSearchParams(ONE_CLICK), headers: { Origin: "https://webmail.test" } },
    ];
    for (const [n, post] of posts.entries()) {
      const answer = await send(links[n].oneClick, { method: "POST", ...post });
      expect([answer.status, answer.location, hasOptedOut(site.app, readers[n])]).toEqual([200, null, true]);
    }
    expect((await send(links[0].oneClick, { method: "POST", ...posts[0] })).status).toBe(200);
    expect(countAudience(site.app, { tags: [] })).toBe(0);
  });
});

test("the public forms answer with the right status, and unsubscribing gives no address away", async () => {
  const site = await startSite();
  const visitor = site.visitor();
  const signUp = (email) => visitor.post("/newsletter", { email });

  expect(await signUp(" ")).toMatchObject({
    status: 400,
    text: expect.stringContaining("Email is required"),
  });
  expect(await signUp(" Rita@Reader.test ")).toMatchObject({
    status: 303,
    location: "/newsletter/subscribed",
  });
  expect(await signUp("rita@reader.test")).toMatchObject({
    status: 409,
    text: expect.stringContaining(ALREADY_SUBSCRIBED),
  });

  for (const email of ["rita@reader.test", "nobody@reader.test"]) {
    const answer = await visitor.post("/newsletter/unsubscribe", { email });
    expect((await answer.follow()).text).toContain(UNSUBSCRIBED_IF_KNOWN);
  }
  await site.smtp.mailTo("rita@reader.test", /You have been unsubscribed/);
  expect(visitor.jar.size).toBe(0);
});
