import fc from "fast-check";
import { Parser } from "htmlparser2";
import { expect, test } from "vitest";
import { articleHtml } from "~tests/support/html";
import { awkwardText, holds } from "~tests/support/property";
import { htmlToPlainText, sanitizeHtml } from "./html.server";

test.each([
  ["One\ntwo\n\n\nThree", "<p>One<br />two</p>\n<p>Three</p>"],
  ["List<String> & more", "<p>List&lt;String&gt; &amp; more</p>"],
  [
    "<h2>Kept</h2>\r\n\r\nLoose <b>text</b>\r\n\r\nMore",
    "<h2>Kept</h2><p>Loose <b>text</b></p>\n<p>More</p>",
  ],
  ["<h1>Title</h1><pre>a\n\nb</pre>", "<h2>Title</h2><pre>a\n\nb</pre>"],
  ['<p onclick="x()" style="color:red">Hi<script>x()</script></p>', "<p>Hi</p>"],
  ['<p><a href="java\nscript:x()">x</a><img src="data:image/png;base64,AA"></p>', "<p><a>x</a></p>"],
  ['<p id="main"><a id="note-1" href="#top">1</a></p>', '<p><a id="note-1" href="#top">1</a></p>'],
])("what a writer sends as %j is stored as %j", (written, stored) => {
  expect(articleHtml(written)).toBe(stored);
});

const markup = fc
  .array(
    fc.oneof(
      awkwardText,
      fc.constantFrom(
        ..."p b ul li table td pre figure script svg math style textarea iframe noscript"
          .split(" ")
          .flatMap((tag) => [`<${tag}>`, `</${tag}>`]),
        '<a href="javascript:x()">',
        '<a href="&#106;avascript:x()">',
        '<a href="https://a.test" onclick=x()>',
        "<img src=x onerror=x()>",
        "<!--",
        "-->",
        "<![CDATA[",
        "\n\n",
      ),
    ),
  )
  .map((parts) => parts.join(""));

test("no markup leaves a script, a handler or an unsafe link behind", () => {
  holds(
    fc.property(markup, (written) => {
      new Parser({
        onopentag(tag, attributes) {
          expect(["p", "b", "ul", "li", "table", "td", "pre", "figure", "a", "img", "br"]).toContain(tag);
          for (const [name, value] of Object.entries(attributes)) {
            expect(["href", "src"]).toContain(name);
            expect(new URL(value, "https://firm.test").protocol).toBe("https:");
          }
        },
      }).end(articleHtml(written));
    }),
  );
});

test("an article that is saved again stays byte for byte the same", () => {
  const stored = articleHtml(
    'Intro\n\n<figure class="gallery"><img src="/a.png" alt="A &quot;b&quot;"><figcaption>H<sub>2</sub>O</figcaption></figure>\n<table><tr><th scope="col">1 &lt; 2</th></tr></table>',
  );
  expect(articleHtml(stored)).toBe(stored);
  expect(sanitizeHtml(stored)).toBe(stored);
});

test("plain text keeps words apart between blocks and together inside them", () => {
  expect(htmlToPlainText("<h2>A</h2><p>un<em>believ</em>able &amp;<br>true</p>")).toBe(
    "A unbelievable & true",
  );
});

test("Word's footnotes keep their targets, and a link to another page's note stays one", () => {
  const html = '<p><a id="_ftnref1" href="#_ftn1">1</a><a href="/blog/a#_ftn2">2</a></p>';
  expect(articleHtml(html)).toBe(html);
});

test("100 levels are kept, and one more is refused, however many follow", () => {
  const nested = (depth) => `${"<div>".repeat(depth)}Deep${"</div>".repeat(depth)}`;
  expect(articleHtml(nested(100))).toBe(nested(100));
  for (const written of [
    nested(101),
    "<ul><li>".repeat(100_000),
    "<span>".repeat(101),
    `<b>${"<h2>".repeat(400_000)}`,
  ])
    expect(() => articleHtml(written)).toThrow("Its markup is nested too deeply");
});

test("tags that end each other, or need no end, are not nesting", () => {
  const html = articleHtml(`<ul>${"<li>Item<br><img src=/a.png>".repeat(500)}</ul>${"<p>Line".repeat(500)}`);
  expect(html.match(/<\/(li|p)>/g)).toHaveLength(1000);
});

test.for([
  "<h1>Title</h2>\n<p>One</p>\n<h2>Next</h2>\n<p>Two</p>",
  "<li><form><li>Item",
  "<th><span><td>Cell",
])("%j gains no paragraph from its mismatched tags, however often it is saved", (written) => {
  const stored = articleHtml(written);
  expect(stored).not.toContain("<p></");
  expect(articleHtml(articleHtml(stored))).toBe(articleHtml(stored));
});

test("a text may have 200 blocks and no more", () => {
  const forms = (total) => '<div data-block="inquiry-form"></div>'.repeat(total);
  expect(articleHtml(forms(200))).toBe(forms(200));
  expect(() => articleHtml(forms(201))).toThrow("at most 200 blocks");
});

test("paragraphs that another editor has marked as its blocks do not count", () => {
  expect(articleHtml('<div data-block="true">a</div>'.repeat(201))).toBe("<div>a</div>".repeat(201));
});

test("blocks may hold 200 KB together, where an inner one counts again for each around it", () => {
  const block = (inner) => `<div data-block="questions">${inner}</div>`;
  const ofKilobytes = (total) => block("a".repeat(total * 1024 - block("").length));
  const full = `<div>${ofKilobytes(100).repeat(2)}${"b".repeat(300_000)}</div>`;
  expect(articleHtml(full)).toBe(full);
  for (const over of [full + block(""), block(`<div></div>${ofKilobytes(101)}`), block("é".repeat(103_000))])
    expect(() => articleHtml(over)).toThrow("200 KB together");
});

test("a long text, which is cleaned in pieces, comes out as it would whole", () => {
  const block = fc.constantFrom(
    `<p>${"Words &amp; more. ".repeat(200)}</p >`,
    `<p>${"Left open. ".repeat(200)}<hr>`,
    `<script>${"</p><p>Hidden".repeat(300)}</script>`,
    `<ul>${"<li>Item".repeat(400)}</ul>`,
    '<p><a title="a > b" href="/a" onclick="x()">Link</a></p>',
    "<!-- </p> -->",
    `<table><tbody>${"<tr><td><b>1</b><td>2</tr>".repeat(400)}</table>`,
    `<h1 id="long">${'<a href="/a"><tt>x</tt> &amp; y</a>'.repeat(300)}</h1>`,
    `<svg>${"<g><text>Hidden</text><path/></g>".repeat(300)}</svg>`,
  );
  const around = fc.array(fc.constantFrom('<div id="all">', "<blockquote>", "<section>", "<ol><li>"), {
    maxLength: 3,
  });
  holds(
    fc.property(around, fc.array(block, { minLength: 5, maxLength: 12 }), (opening, blocks) => {
      const written = [...opening, ...blocks].join("");
      expect(articleHtml(written)).toBe(sanitizeHtml(written));
    }),
    50,
  );
});

test.each(["<h2>Title<h2>\n", '<a href="/x">Home<a>', "<form><p><option><form><input><ul>"])(
  "a long text after the mistyped %j comes out as a short one does",
  (mistake) => {
    const text = (words) => `${mistake}${`${words}<b>bold</b> ${words}\n\n`.repeat(20)}<button></p>end`;
    const long = "word".repeat(100);
    expect(articleHtml(text(long)).replaceAll(long, "word")).toBe(articleHtml(text("word")));
  },
);
