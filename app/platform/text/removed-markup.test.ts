import { expect, test } from "vitest";
import { articleHtml } from "~tests/support/html";
import { atOnce } from "../time/turns.server";
import { removedMarkupNotice } from "./removed-markup.server";

const noticeFor = (written) => atOnce(removedMarkupNotice(written, articleHtml(written)));

test.for([
  ['<iframe src="https://video.test/1" width="5"><p>Inside</p></iframe>', "1 embedded frame"],
  ['<script>a()</script><b onclick="b()">Bold</b>', "2 scripts"],
  ['<p style="color: red" class="lead">Red</p>', "1 style, 1 “class” attribute"],
  ['<a href="javascript:a()">Go</a><a href="/about">Us</a>', "1 unsafe link"],
  ['<img src="data:image/png;base64,AA" alt="A"><img alt="B">', "2 images without a web address"],
  [
    '<span>Kept</span><!-- note --><video src="/a.mp4"></video>',
    "1 embedded player, 1 comment, 1 <span> tag",
  ],
  ["<svg><path/></svg><form><input></form>", "2 form elements, 1 SVG drawing"],
])("the notice for %s names what went", ([markup, named]) => {
  expect(noticeFor(`<p>Text</p>${markup}`)).toBe(`Removed, because the site does not allow it: ${named}.`);
});

test.for([
  "Plain, with List<String>.\r\n\r\nA second paragraph.",
  '<h1>Big</h1><strike>Old</strike>Loose<br><img src="/a.png" alt="" title=""><p>Unclosed',
  '<pre><code class="language-js">&lt;iframe&gt;</code></pre>',
])("nothing is said of %j, which loses nothing", (written) => {
  expect(noticeFor(written)).toBeUndefined();
});
