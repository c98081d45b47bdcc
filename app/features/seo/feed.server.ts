import { plainArticle } from "~/features/blocks/plain.server";
import { getPublicPost, listPublicPosts } from "~/features/blog/public.server";
import { readCompanyTexts } from "~/features/company/texts.server";
import { type App, absoluteUrl } from "~/platform/app.server";
import { wordsOf } from "~/platform/language/words.server";
import { LIMITS } from "~/platform/limits";
import { pageOf } from "~/platform/lists/paging";
import { escapeHtml } from "~/platform/text/escape-html";
import { slugPath } from "~/platform/text/slugs";

const FEED_LENGTH = 20;

/** One of these anywhere makes a reader reject the whole feed. */
const NOT_IN_XML = /[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

/** The library guards only the first "]]>" in a text, so each is parted by an invisible word joiner. */
const inCdata = (text: string): string => text.replace(NOT_IN_XML, "").replaceAll("]]>", "]]\u2060>");

/** A feed is read far from the site, where a relative address leads nowhere. */
function withAbsoluteLinks(html: string, origin: string): string {
  return html.replace(/(<(?:a|img) (?:[^>]* )?(?:href|src)=")\/(?!\/)/g, `$1${origin}/`);
}

/** The newest posts as RSS 2.0. They are whole until together they are longer than one post may be. */
export async function feedXml(app: App): Promise<string> {
  const { Feed } = await import("feed");
  const { company_name, hero_subtitle } = readCompanyTexts(app);
  const posts = listPublicPosts(app, {}, pageOf({}, FEED_LENGTH)).rows;
  const feed = new Feed({
    title: company_name,
    description: hero_subtitle || company_name,
    link: absoluteUrl(app, "/blog"),
    feed: absoluteUrl(app, "/feed.xml"),
    language: wordsOf(app).tag,
    // Never the present moment, or a feed without posts would differ each time that it is drawn.
    updated: posts[0]?.publishedAt ?? new Date(0),
    generator: false,
  });
  let room = LIMITS.articleBytes;
  for (const post of posts) {
    const content = room > 0 ? (getPublicPost(app, { id: post.id })?.content ?? "") : "";
    room -= content.length;
    feed.addItem({
      title: inCdata(post.title),
      link: absoluteUrl(app, slugPath("/blog", post.slug)),
      date: post.publishedAt,
      description: escapeHtml(post.excerpt),
      content: withAbsoluteLinks(plainArticle(app, content), app.config.publicUrl),
      category: post.tags.map((name) => ({ name })),
    });
  }
  return feed.rss2().replace(NOT_IN_XML, "");
}
