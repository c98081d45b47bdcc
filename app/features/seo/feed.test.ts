import fc from "fast-check";
import { parseFeed } from "htmlparser2";
import { expect } from "vitest";
import { insertPost, updatePost } from "~/features/blog/store.server";
import { SHINGLE } from "~/platform/identity";
import { DAY, fromNow } from "~/platform/time/clock";
import { atOnce } from "~/platform/time/turns.server";
import { test } from "~tests/support/app";
import { awkwardText, holds } from "~tests/support/property";
import { sitemapXml } from "./crawlers.server";
import { feedXml } from "./feed.server";

const publish = (app, values) =>
  insertPost(app, SHINGLE, { title: "A post", content: "Words", published: true, ...values });

test("the feed and the sitemap list only what the public can read", async ({ app }) => {
  publish(app, { title: "日本 notes" });
  publish(app, { title: "Draft", published: false });
  publish(app, { title: "Archived", archived: true });
  publish(app, { title: "Scheduled", publishedAt: fromNow(app.clock, DAY) });
  const address = "https://firm.test/blog/%E6%97%A5%E6%9C%AC-notes";

  expect(parseFeed(await feedXml(app)).items).toMatchObject([{ title: "日本 notes", link: address }]);
  expect(atOnce(sitemapXml(app)).match(/https:\/\/firm\.test\/blog\/[^<]+/g)).toEqual([address]);
});

test("links and images in the feed work away from the site", async ({ app }) => {
  publish(app, {
    content:
      '<p><a title="Us" href="/about">Us</a> <img src="/uploads/a.png"> <a href="//other.test/">Them</a></p>',
  });
  expect((await feedXml(app)).match(/(?<=<(a|img) [^>]*(href|src)=")[^"]+/g)).toEqual([
    "https://firm.test/about",
    "https://firm.test/uploads/a.png",
    "//other.test/",
  ]);
});

test("no text breaks out of its place in the feed", async ({ app }) => {
  const post = publish(app);
  const anyText = fc
    .array(fc.oneof(awkwardText, fc.constantFrom("]]>", "]]\v>", "</item>", "&nbsp;", "\uFFFF")), {
      minLength: 1,
    })
    .map((parts) => parts.join(""));
  await holds(
    fc.asyncProperty(anyText, async (text) => {
      updatePost(app, SHINGLE, post, { title: text, excerpt: text, content: text, tags: [text] });
      const xml = await feedXml(app);
      const markup = xml.replace(/<!\[CDATA\[.*?\]\]>/gs, "");
      expect(markup.match(/<\/item>/g)).toHaveLength(1);
      expect(markup).not.toMatch(/\]\]>|&(?!amp;|lt;|gt;|quot;)/);
      expect([..."\0\v\uFFFF"].filter((illegal) => xml.includes(illegal))).toEqual([]);
    }),
    60,
  );
});

test("past 2 MB of text, the feed's older posts have only their excerpts", async ({ app }) => {
  const words = "word ".repeat(220_000);
  for (const title of ["Oldest", "Middle", "Newest"])
    publish(app, { title, excerpt: `On ${title}`, content: words });
  const items = (await feedXml(app)).split("<item>").slice(1);
  expect(items.map((item) => [/On (\w+)/.exec(item)[1], item.includes("<content:encoded>")])).toEqual([
    ["Newest", true],
    ["Middle", true],
    ["Oldest", false],
  ]);
});

test("the sitemap has every post, newest first, past the number that is read at once", ({ app }) => {
  const slugs = Array.from({ length: 520 }, (_, age) => {
    const publishedAt = new Date(app.clock.now().getTime() - age * 1000);
    return publish(app, { title: `Post ${age}`, content: "Text", publishedAt }).slug;
  });
  expect(atOnce(sitemapXml(app)).match(/(?<=\/blog\/)[^<]+/g)).toEqual(slugs);
});
