import fc from "fast-check";
import { expect, test } from "vitest";
import { awkwardText, holds } from "~tests/support/property";
import { atOnce } from "../time/turns.server";
import { searchable, searchableInSteps } from "./searchable.server";

test("a long text is indexed by the words that it would have whole", () =>
  holds(
    fc.property(awkwardText, fc.constantFrom(" C++ and C# ", " Größe™ ", "日本語。"), (one, other) => {
      const text = (one + other).repeat(40_000 / (one + other).length);
      expect(atOnce(searchableInSteps(text))).toBe(searchable(text));
    }),
    30,
  ));
