import { createRequestHandler } from "@remix-run/node";
import fc from "fast-check";
import { expect, test } from "vitest";
import { sectionedHandler } from "~/server/sections";
import { holds } from "~tests/support/property";
import * as built from "../../build/server/index.js";

/** The real addresses, with routes that only say which of them was reached. */
const routes = Object.fromEntries(
  Object.entries(built.routes).map(([id, route]) => [
    id,
    { ...route, module: { loader: ({ params }) => Response.json({ id, params }) } },
  ]),
);
const build = { ...built, routes, entry: { module: {} } };

const segmentsOf = ({ parentId, path = "" }) =>
  [...(parentId ? segmentsOf(routes[parentId]) : []), ...path.split("/")].filter(Boolean);

const SPELLINGS = [
  (segment) => segment.toUpperCase(),
  (segment) => `%${segment.charCodeAt(0).toString(16)}${segment.slice(1)}`,
  (segment) => `${segment}%2F`,
  (segment) => `${segment}/`,
  (segment) => `${segment}s`,
  () => "new",
];

const address = fc
  .record({
    segments: fc.constantFrom(...Object.values(routes).map(segmentsOf)),
    respelled: fc.nat(5),
    spell: fc.constantFrom(...SPELLINGS),
    end: fc.constantFrom("", "", "/", ".data", "/more"),
  })
  .map(({ segments, respelled, spell, end }) => {
    const written = segments.map((segment, position) => (position === respelled ? spell(segment) : segment));
    return `http://firm.test/${written.join("/")}${end}`;
  });

test("an address, however it is spelled, reaches the same route in its section as among all", () => {
  const [sectioned, whole] = [sectionedHandler(build), createRequestHandler(build, "production")];
  const answerOf = async (handler, url) => (await handler(new Request(url))).text();
  return holds(
    fc.asyncProperty(address, async (url) => {
      expect(await answerOf(sectioned, url)).toBe(await answerOf(whole, url));
    }),
    300,
  );
});
