import fc from "fast-check";
import { expect } from "vitest";
import { BLOCK_KINDS, blockHtml } from "~/components/editor/block-catalog";
import { deleteDocuments } from "~/features/documents/mutations.server";
import { createPage, deletePages, editPage } from "~/features/pages/mutations.server";
import { createProof, deleteProofs, updateProof } from "~/features/proof/mutations.server";
import { htmlToPlainText } from "~/platform/text/html.server";
import { test } from "~tests/support/app";
import { articleHtml } from "~tests/support/html";
import { awkwardText, holds } from "~tests/support/property";
import { addPdf } from "~tests/support/writing";
import { drawArticle } from "./page.server";
import { hiddenBlocksNotice, plainArticle } from "./plain.server";

const stored = (kind, values = {}) =>
  articleHtml(blockHtml(kind, { ...values, ref: String(values.ref ?? "") }));
const both = (app, html) => [drawArticle(app, html), plainArticle(app, html)];

test("the sanitiser keeps a block's kind and reference, and still no form or frame", () => {
  expect(
    articleHtml(
      '<div data-block="quote" data-ref="7" data-x="1"><form><iframe src="/"></iframe></form></div>',
    ),
  ).toBe('<div data-block="quote" data-ref="7"></div>');
  expect(
    articleHtml(
      '<div data-block="script" data-ref="7"></div><p data-block="quote">a</p><div data-block="quote" data-ref="x"></div>',
    ),
  ).toBe('<div></div><p>a</p><div data-block="quote"></div>');
});

test("a quote is entered once, stays text, and drops out when it is deleted", ({ app, admin }) => {
  const { id } = createProof(app, admin, {
    client: "Acme",
    quote: "Good",
    person: "Ann",
    email: "ann@acme.test",
  });
  const html = stored("quote", { ref: id }) + stored("logos");
  updateProof(app, admin, id, { client: "<b>A & B</b>", quote: "Better <script>" });
  for (const drawn of both(app, html)) {
    expect(htmlToPlainText(drawn)).toMatch(/“Better <script>” Ann.*<b>A & B<\/b>.*<b>A & B<\/b>/);
    expect(drawn).not.toMatch(/<script|<b>|ann@/);
  }
  expect(hiddenBlocksNotice(app, html)).toBeUndefined();

  deleteProofs(app, admin, [id]);
  expect(both(app, html)).toEqual(["", ""]);
  expect(hiddenBlocksNotice(app, html)).toMatch(/^2 blocks are left out/);
});

test("a button follows its page, and drops out while that is a draft or deleted", ({ app, admin }) => {
  const { id } = createPage(app, admin, {
    title: "Fees",
    slug: "audit/fees",
    content: "Text",
    published: true,
  });
  const link = { words: "Go", url: "/audit/fees?a=1&b=2#top" };
  const html = stored("button", link) + stored("call-to-action", link);
  const buttons = () => both(app, html).map((drawn) => drawn.match(/class="button /g)?.length ?? drawn);
  expect(buttons()).toEqual([2, 2]);
  editPage(app, admin, id, { slug: "prices" });
  expect(buttons()).toEqual([2, 2]);
  editPage(app, admin, id, { published: false });
  expect(buttons()).toEqual(["", ""]);
  deletePages(app, admin, [id]);
  expect(buttons()).toEqual(["", ""]);
});

test("away from the site, a download, a form and a video are links", async ({ app, admin }) => {
  const [open, gated] = [
    await addPdf(app, admin),
    await addPdf(app, admin, { title: "Secrets", gated: true }),
  ];
  const downloads = stored("download", { ref: open.id }) + stored("download", { ref: gated.id });
  const html =
    downloads +
    stored("inquiry-form") +
    stored("newsletter-form") +
    stored("video", { words: "Tour", url: "https://vimeo.com/1" });
  const plain = plainArticle(app, html);
  expect(plain.match(/(?<=href=")[^"]+/g)).toEqual([
    "/uploads/price-guide-2030.pdf",
    "/contact/download/secrets",
    "/contact",
    "/newsletter",
    "https://vimeo.com/1",
  ]);
  expect(articleHtml(plain)).toBe(plain);

  const page = drawArticle(app, html);
  const ids = page.match(/(?<= id=")[^"]+/g);
  expect([page.match(/<form/g).length, new Set(ids).size, /<iframe|secrets\.pdf/.test(page)]).toEqual([
    3,
    ids.length,
    false,
  ]);
  deleteDocuments(app, admin, [open.id, gated.id]);
  expect(both(app, downloads)).toEqual(["", ""]);
});

test("however blocks are nested or left open, no word is lost and every tag is closed", ({ app }) => {
  const tags = [
    "</div>",
    "<p>",
    "</p>",
    "<h3>",
    "</h3>",
    "<ul><li>",
    "<blockquote>",
    "<table><tr><td>",
    '<img src="/a.png">',
    '<a href="https://vimeo.com/1">',
    "</a>",
  ];
  const piece = fc.oneof(
    fc.constantFrom(...BLOCK_KINDS.map((kind) => `<div data-block="${kind}">`), ...tags, "WORD"),
    fc.constant("WORD"),
    awkwardText.map((text) => text.replaceAll("<", "")),
  );
  holds(
    fc.property(fc.array(piece, { maxLength: 25 }), (pieces) => {
      const html = articleHtml(pieces.map((one, place) => (one === "WORD" ? ` w${place}w ` : one)).join(""));
      for (const drawn of both(app, html)) {
        for (const word of html.match(/w\d+w/g) ?? []) expect(htmlToPlainText(drawn)).toContain(word);
        for (const tag of ["div", "details", "ul", "table", "blockquote"])
          expect(drawn.split(`</${tag}>`).length, tag).toBe(drawn.split(new RegExp(`<${tag}[ >]`)).length);
      }
    }),
    600,
  );
});

test("blocks are found inside plain divs and after them, and the text between stays as it is", ({ app }) => {
  const block = '<div data-block="inquiry-form"></div>';
  const around = (inner) =>
    `<div title="data-block"><div>a</div>${inner}<p>b</p></div><p>c &amp; d</p>${inner}e`;
  expect(plainArticle(app, around(block))).toBe(around(plainArticle(app, block)));
  expect(plainArticle(app, block)).toContain('href="/contact"');
});
