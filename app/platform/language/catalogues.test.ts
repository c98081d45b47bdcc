import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { tempFolder } from "~tests/support/app";
import { extractMessages } from "../../../scripts/messages.js";
import { allMessages, LANGUAGES, readCatalogue, translationOf } from "./catalogues.server";
import { compile, english, placeholderProblem, placeholdersIn } from "./compile.server";
import { directionOf } from "./direction";
import { englishOf, msg } from "./phrase";
import { createTranslator } from "./translator";

test("the template has the messages of the code: `npm run messages` brings it up to date", () => {
  expect(readFileSync("app/locales/messages.pot", "utf8")).toBe(extractMessages());
});

test.for(["pt-BR", "italian", "xx"])("no catalogue is started for %s, which no site could offer", (code) => {
  const { status, stderr } = spawnSync(process.execPath, [resolve("scripts/messages.js"), code], {
    cwd: tempFolder(),
    encoding: "utf8",
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining(`${code} is not a language's code`)]);
});

test("the four languages are on offer", () => {
  expect(LANGUAGES).toEqual(expect.arrayContaining(["en", "de", "fr", "es"]));
});

describe.for(LANGUAGES.filter((language) => language !== "en"))("%s", (language) => {
  const catalogue = readCatalogue(readFileSync(`app/locales/${language}.po`, "utf8"));

  test("has every message, and none that is unused", () => {
    const translated = [...catalogue].flatMap(([id, { text }]) => (text ? id : []));
    expect(translated.sort()).toEqual([...allMessages().keys()].sort());
  });

  test("has the placeholders of the English", () => {
    for (const [id, { text }] of catalogue) {
      expect(placeholderProblem(id, text), id).toBeUndefined();
      expect(placeholdersIn(text), id).toEqual(placeholdersIn(englishOf(id)));
    }
  });
});

test("French has no “Trop de” before a vowel", () => {
  const limited = [...allMessages()].flatMap(([id, { sources }]) =>
    sources.some((file) => file.endsWith("rate-limit.server.ts")) ? (translationOf("fr", id) ?? []) : [],
  );
  expect(limited).toContain("demandes d’inscription");
  expect(limited.filter((text) => /^[aeéiou]/.test(text))).toEqual([]);
});

const saying = (tag, text) => createTranslator(tag, () => compile(text));

test("plurals and numbers follow each language's rules", () => {
  const said = (tag) =>
    [0, 1, 12_000].map((count) => saying(tag, "{count, plural, one {# a} other {# b}}")("", { count }));
  expect(said("de")).toEqual(["0 b", "1 a", "12.000 b"]);
  expect(said("fr")).toEqual(["0 a", "1 a", "12\u202f000 b"]);
});

test("an apostrophe before a placeholder is an apostrophe, and a tag is text", () => {
  expect(saying("fr", "<b>L'équipe d'{firm}</b>")("", { firm: "Acme" })).toBe("<b>L'équipe d'Acme</b>");
});

test("a context is not shown", () => {
  expect(english(msg("Review", "status"))).toBe("Review");
});

test("a value is never read as a message", () => {
  const value = fc.string({ unit: fc.constantFrom("{", "}", "name", "'", "#", "\\u0041", "<b>", " ") });
  fc.assert(
    fc.property(
      value,
      (name) => english("Hello {name},", { name }) === `Hello ${name},` && english(name) === name,
    ),
    { seed: 1 },
  );
});

test("any wording that is accepted can be said", () => {
  const id = "{name} has {count, plural, one {# post} other {# posts}}";
  const pieces = [
    "{name}",
    "{count}",
    "{count, plural,",
    "{name, plural,",
    "{name, date}",
    "{count, number, ::x}",
    "one {",
    "other {",
    "}",
    "{",
    "#",
    "'",
    "a",
  ];
  const accepted = fc
    .sample(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 6 }), { seed: 1, numRuns: 3000 })
    .filter((text) => !placeholderProblem(id, text));
  expect(accepted.length).toBeGreaterThan(200);
  for (const text of accepted)
    expect(saying("en", text)(id, { name: "Ann", count: 2 }), text).not.toMatch(/[{}]|NaN/);
});

test.for([
  ["SAP והטמעה בחברות משפחתיות", "rtl"],
  ["الاستراتيجية", "rtl"],
  ["What שלום really means", "ltr"],
  ["2030!", undefined],
])("%s runs %s", ([text, direction]) => {
  expect(directionOf(text)).toBe(direction);
});
