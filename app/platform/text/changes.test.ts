import { expect, test } from "vitest";
import { atOnce } from "../time/turns.server";
import { compareHtml } from "./changes.server";

const paragraphs = (...texts) => texts.map((text) => `<p>${text}</p>`).join("\n");

const SIGNS = { added: "+", removed: "-" };
const shown = (before, after) =>
  atOnce(compareHtml(before, after)).map((passage) =>
    typeof passage === "number"
      ? passage
      : passage.map(({ text, change }) => (change ? `[${SIGNS[change]}${text}]` : text)).join(""),
  );

test("changed words are marked, and distant paragraphs are only counted", () => {
  expect(
    shown(
      paragraphs("a", "b", "c", "Fish &amp; chips", "d", "gone"),
      paragraphs("a", "b", "c", "Fish &amp; rice", "d"),
    ),
  ).toEqual([2, "c", "Fish & [-chips][+rice]", "d", "[-gone]"]);
});

test("a change of link, image or formatting alone is shown too", () => {
  expect(shown('<p><a href="/old">Us</a></p>', '<p><a href="/new">Us</a></p>')).toEqual([
    "Us (/[-old][+new])",
  ]);
  expect(shown(paragraphs("a"), `${paragraphs("a")}<img src="/a.png" alt="Us" />`)).toEqual([
    "a",
    "[+[Image “Us”: /a.png]]",
  ]);
  expect(shown("<p>a</p>", "<h2>a</h2>")).toEqual(["<[-p][+h2]>a</[-p][+h2]>"]);
});

test("neighbouring words are marked as one phrase", () => {
  expect(shown(paragraphs("Give a day to it"), paragraphs("Give an afternoon to it"))).toEqual([
    "Give [-a day][+an afternoon] to it",
  ]);
});

test("a long text that is rewritten throughout is marked as replaced, and cut short", () => {
  const long = (word) => paragraphs(...Array.from({ length: 20_000 }, (_, n) => `${word} ${n}`));
  expect(shown(long("old"), long("new"))).toEqual([
    expect.stringMatching(/^\[-old 0\n[^\]]*left out\)\]\[\+new 0\n[^\]]*left out\)\]$/),
  ]);
});
