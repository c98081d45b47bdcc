import { PARSERS, type Parser, parseOrRefuse } from "../parsers";
import { atMost, type Benchmark, figure } from "./support/report";

/** Each piece repeated, alone and behind a tag that stays open. */
async function processorMsFor(parser: Parser, length: number): Promise<number> {
  const before = process.cpuUsage();
  for (const piece of parser.pieces)
    for (const start of ["", "<b>"]) await parseOrRefuse(parser, start + piece.repeat(length / piece.length));
  return process.cpuUsage(before).user / 1000;
}

/** The first round includes compiling the parser, and any may include collecting another's garbage. */
async function leastMsFor(parser: Parser, length: number): Promise<number> {
  const rounds: number[] = [];
  while (rounds.length < 3) rounds.push(await processorMsFor(parser, length));
  return Math.min(...rounds);
}

/** Less than this is lost in the clock's grain. */
const LEAST_MS = 5;

/** Linear time gives about 10, and quadratic about 100. */
export const parsers: Benchmark = async ({ scale }) => {
  let worst = { name: "", growth: 0 };
  for (const [name, parser] of Object.entries(PARSERS)) {
    const long = await leastMsFor(parser, 200_000 * scale);
    const growth = long / Math.max(LEAST_MS, await leastMsFor(parser, 20_000 * scale));
    if (growth > worst.growth) worst = { name, growth };
  }
  return [
    {
      work: "Shingle's own parsers, given ten times the text",
      measured: `at worst ${figure(worst.growth)}× the CPU, for ${worst.name}`,
      target: atMost(worst.growth, 20, "×"),
    },
  ];
};
