import { expect } from "vitest";
import { createPost } from "~/features/blog/mutations.server";
import { getPost } from "~/features/blog/queries.server";
import { posts } from "~db/schema";
import { expectAccessible, field, journey, openPage, press, sees } from "~tests/support/browser";
import { articleHtml } from "~tests/support/html";
import { test } from "~tests/support/site";
import { addLibraryImage, editorOf, imageFile } from "~tests/support/writing";

/** Every tag and attribute that the sanitiser allows. */
const everyKindOfMarkup = (image) =>
  [
    '<p id="top" lang="fr" dir="ltr">Bonjour<br />à tous</p>',
    "<h2>Two</h2>\n<h3>Three</h3>\n<h4>Four</h4>\n<h5>Five</h5>\n<h6>Six</h6>",
    `<p>${"strong b em i u s del ins mark small sub sup code kbd samp var cite q"
      .split(" ")
      .map((tag) => `<${tag}>${tag}</${tag}>`)
      .join(" ")}</p>`,
    '<p><abbr title="007">B</abbr> <a href="/about" title="true"><strong><code>x</code></strong></a> <a id="here">y</a></p>',
    "<blockquote><p>Quoted</p><cite>Someone</cite></blockquote>",
    '<pre><code class="language-sql">SELECT <b>1</b>\n  FROM a &lt; b</code></pre>',
    "<hr />",
    '<ol start="3" type="a" reversed><li>One<ul><li><p>Inner</p></li></ul></li><li><h3>Headed</h3></li></ol>',
    "<dl><dt>Term</dt><dd>Meaning</dd></dl>",
    `<figure><a href="${image}"><img src="${image}" alt="" title="T" width="60" height="40" /></a><figcaption>A <em>view</em></figcaption></figure>`,
    `<figure class="gallery"><figure><img src="${image}" alt="1" /></figure><figure><img src="${image}" alt="2" /></figure></figure>`,
    '<table><caption>Fees</caption><thead><tr><th colspan="2" scope="col">Head</th></tr></thead><tbody><tr><td rowspan="2">a</td><td></td></tr><tr><td>b</td></tr></tbody><tfoot><tr><td>c</td><td>d</td></tr></tfoot></table>',
    "<details><summary>More</summary><p>Folded</p></details>",
    '<div id="box">Loose<address>Main Street</address></div>',
  ].join("\n");

async function openPost(site, content) {
  const { id } = createPost(site.app, site.admin, { title: "Title", content });
  const page = await openPage(site, { as: site.admin });
  await page.goto(`/admin/blog/${id}`);
  async function save() {
    const editor = await page.locator("form#post").elementHandle();
    await press(page, "Save");
    await editor.waitForElementState("hidden");
    return getPost(site.app, site.admin, id).content;
  }
  return { page, save, written: () => page.locator("[name=content]").inputValue() };
}

test("a post loses none of its markup, whether it is touched or not", async ({ site }) => {
  const html = everyKindOfMarkup(await addLibraryImage(site.app));
  expect(articleHtml(html)).toBe(html);
  const { page, save, written } = await openPost(site, html);

  await (await editorOf(page)).getByText("Two").click();
  await page.keyboard.press("End");
  await page.keyboard.type("!");
  await press(page, "Undo");
  expect(await written()).toBe(html);
  expect(await save()).toBe(html);

  await (await editorOf(page)).getByText("Two").click();
  await page.keyboard.press("End");
  await page.keyboard.type("!");
  const sorted = (text) =>
    text.replace(/<(\w+) ([^>]*?)( \/)?>/g, (_, tag, rest) => `<${tag} ${rest.split(" ").sort()}>`);
  expect(sorted(await save())).toBe(sorted(html.replace("Two", "Two!")));

  const beyond =
    '<p><a id="mark"></a>Text</p>\n<table><caption><em>Fees</em></caption><tbody><tr><td>1</td></tr></tbody></table>';
  await press(page, "HTML");
  await field(page, "Content").fill(beyond);
  expect(await save()).toBe(beyond);
  await sees(page, "markup that the visual editor cannot hold");
  expect(await field(page, "Content").inputValue()).toBe(beyond);
  await expectAccessible(page);
  await press(page, "Simplify it and edit visually");
  expect(await save()).toBe(
    "<p>Text</p>\n<table><caption>Fees</caption><tbody><tr><td>1</td></tr></tbody></table>",
  );
});

const wordItem = (level, marker, text) =>
  `<p class=MsoListParagraph style='text-indent:-.25in;mso-list:l0 level${level} lfo1'><![if !supportLists]><span style='font-family:"Symbol"'><span style='mso-list:\nIgnore'>${marker}<span style='font:7.0pt "Times"'>&nbsp; </span></span></span><![endif]>${text}<o:p></o:p></p>\n`;

const FROM_WORD = `<html><head><style><!-- p.MsoNormal {margin:0} --></style></head><body lang=EN-US><!--StartFragment-->
<h1>Plan<o:p></o:p></h1><p class=MsoNormal><b>Bold</b> and <i style='mso-bidi-font-style:normal'>slanted</i></p>
<p class=MsoNormal><o:p>&nbsp;</o:p></p>${wordItem(1, "1.", "First")}${wordItem(2, "o", "Inner")}${wordItem(1, "2.", "Second")}
<p class=MsoNormal>End<img src="file:///C:/Temp/clip_image001.png"></p><!--EndFragment--></body></html>`;

const FROM_GOOGLE_DOCS = `<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1"><h2 dir="ltr"><span style="font-weight:700">Notes</span></h2><p dir="ltr" style="line-height:1.38"><span style="font-weight:400;vertical-align:baseline">Plain </span><span style="font-weight:700;font-style:italic">both</span><span style="font-size:0.6em;vertical-align:super">2</span><a href="https://example.com/" style="text-decoration:none"><span style="text-decoration:underline">link</span></a></p><br><ul><li dir="ltr"><p dir="ltr"><span>Item</span></p></li><ul><li><p><span>Deeper</span></p></li></ul></ul><div dir="ltr" align="left"><table style="border:none"><colgroup><col width="100"></colgroup><tbody><tr><td style="padding:5pt"><p dir="ltr"><span>Cell</span></p></td></tr></tbody></table></div></b>`;

function paste(editor, html) {
  return editor.evaluate((element, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/html", pasted);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, html);
}

test("a writer formats, pastes and is asked before losing it all", async ({ site }) => {
  const { page, save, written } = await openPost(site, "Start");
  const editor = await editorOf(page);
  const replaceAll = async () => {
    await editor.click();
    await page.keyboard.press("Control+a");
    await page.keyboard.press("Delete");
  };

  await replaceAll();
  await paste(editor, FROM_WORD);
  expect(await written()).toBe(
    "<h2>Plan</h2>\n<p><strong>Bold</strong> and <em>slanted</em></p>\n<ol><li>First<ul><li>Inner</li></ul></li><li>Second</li></ol>\n<p>End</p>",
  );
  await sees(page, "The pasted images could not be copied");

  await replaceAll();
  await paste(editor, FROM_GOOGLE_DOCS);
  expect(await written()).toBe(
    '<h2>Notes</h2>\n<p>Plain <strong><em>both</em></strong><sup>2</sup><a href="https://example.com/">link</a></p>\n<ul><li>Item<ul><li>Deeper</li></ul></li></ul>\n<table><tbody><tr><td>Cell</td></tr></tbody></table>',
  );

  await replaceAll();
  await paste(
    editor,
    '<p>Fell<a href="file:///C:/a.docx#_ftn1" name="_ftnref1">[1]</a></p><p dir="rtl"><a href="#_ftnref1" name="_ftn1">[1]</a> שלום</p>',
  );
  expect(await written()).toBe(
    '<p>Fell<a id="_ftnref1" href="#_ftn1">[1]</a></p>\n<p dir="rtl"><a id="_ftn1" href="#_ftnref1">[1]</a> שלום</p>',
  );

  await replaceAll();
  await page.keyboard.type("## Fees\n");
  await press(page, "Link");
  await field(page, "Address").press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
  await page.keyboard.type("Ask ");
  await page.keyboard.press("Control+k");
  await field(page, "Address").fill("javascript:alert(1)");
  await press(page, "Add Link");
  await sees(page, "Enter a web address");
  await field(page, "Address").fill("us@firm.test");
  await page.keyboard.press("Enter");
  await page.keyboard.type(" today\n");

  await press(page, "Image");
  await field(page, "Upload an image").setInputFiles(await imageFile());
  await sees(page, "Image uploaded successfully");
  await field(page, "Alt text").fill("A teal field");
  await expectAccessible(page);
  await press(page, "Add Image");
  await page.keyboard.type("Our view\n");
  await press(page, "Table");
  for (const heading of ["Day", "Rate"]) {
    await page.keyboard.type(heading);
    await page.keyboard.press("Tab");
  }
  await press(page, "Delete column");
  await expectAccessible(page);

  const asked = page.waitForEvent("dialog").then((dialog) => dialog.dismiss().then(() => dialog.message()));
  await press(page, "Blog Posts");
  expect(await asked).toContain("not saved");
  const unloading = page.waitForEvent("dialog").then((dialog) => dialog.dismiss().then(() => dialog.type()));
  await page.close({ runBeforeUnload: true });
  expect(await unloading).toBe("beforeunload");

  expect((await save()).replace(/\/uploads\/[^"]+/, "URL").split("\n")).toEqual([
    "<h2>Fees</h2>",
    '<p>Ask <a href="mailto:us@firm.test">us@firm.test</a> today</p>',
    '<figure><img src="URL" alt="A teal field" /><figcaption>Our view</figcaption></figure>',
    `<table><tbody><tr><th>Day</th><th>Rate</th></tr>${"<tr><td></td><td></td></tr>".repeat(2)}</tbody></table>`,
  ]);
  await press(page, "Blog Posts");
  await sees(page, "Showing 1 of 1 posts");
});

journey("an editor opens with just the text that is stored, whatever it spells", async ({ site, open }) => {
  const content = `\n${"</textarea></script><!--<script> $& $' &amp; &lt 😀\u2028".repeat(1500)}`;
  const { id } = createPost(site.app, site.admin, { title: "Title", content: "Text" });
  site.app.db.update(posts).set({ content }).run();
  const page = await open({ as: site.admin });
  await page.goto(`/admin/blog/${id}`);
  expect(await page.locator("textarea[name=content]").inputValue()).toBe(content);
});
