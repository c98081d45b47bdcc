import fc from "fast-check";
import { test } from "vitest";
import { awkwardText, holds } from "~tests/support/property";
import { PARSERS, parseOrRefuse } from "../../scripts/parsers";

/** Long enough to overflow the stack of a parser that recurses, or of a pattern that backtracks. */
const LONG = 60_000;

test.for(Object.entries(PARSERS))(
  "%s, however garbled, ends in a result or a refusal",
  async ([, parser]) => {
    const text = fc
      .array(fc.oneof(fc.constantFrom(...parser.pieces), awkwardText))
      .map((parts) => parts.join(""));
    await holds(fc.asyncProperty(text, (garbled) => parseOrRefuse(parser, garbled)));
  },
);

test.for(Object.entries(PARSERS))(
  "%s, however repeated, ends in a result or a refusal",
  async ([, parser]) => {
    const some = fc
      .array(fc.constantFrom(...parser.pieces), { minLength: 1, maxLength: 3 })
      .map((parts) => parts.join(""));
    await holds(
      fc.asyncProperty(some, some, some, (start, unit, end) =>
        parseOrRefuse(parser, start + unit.repeat(LONG / unit.length) + end),
      ),
      15,
    );
  },
);
