import { PARSERS, type Parser, parseOrRefuse } from "../parsers";
import { atMost, type Finding, figure } from "./support/report";

/** Each piece repeated, alone and behind a tag that stays open. */
async function processorMsFor(parser: Parser, length: number): Promise<number> {
  const before = process.cpuUsage();
  for (const piece of parser.pieces)
    for (const start of ["", "<b>"]) await parseOrRefuse(parser, start + piece.repeat(length / piece.length));
  return process.cpuUsage(before).user / 1000;
}

/** Less than this is lost in the clock's grain. */
const LEAST_MS = 5;

/** Linear time gives about 10, and quadratic about 100. */
export async function parserGrowth(scale: number): Promise<Finding> {
  let worst = { name: "", growth: 0 };
  for (const [name, parser] of Object.entries(PARSERS)) {
    const long = await processorMsFor(parser, 200_000 * scale);
    const growth = long / Math.max(LEAST_MS, await processorMsFor(parser, 20_000 * scale));
    if (growth > worst.growth) worst = { name, growth };
  }
  return {
    work: "Shingle's own parsers, given ten times the text",
    measured: `at worst ${figure(worst.growth)}× the CPU, for ${worst.name}`,
    target: atMost(worst.growth, 20, "×"),
  };
}
