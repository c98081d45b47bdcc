import { cpus, totalmem } from "node:os";
import { Argument, Command, InvalidArgumentError, Option } from "commander";
import { backup } from "./backup";
import { campaign } from "./campaign";
import { files } from "./files";
import { importing } from "./import";
import { leads } from "./leads";
import { lighthouse, looks } from "./lighthouse";
import { lists } from "./lists";
import { outbox } from "./outbox";
import { pages } from "./pages";
import { parsers } from "./parsing";
import { type Benchmark, type Options, publish, toMarkdown } from "./support/report";
import { cleanUp } from "./support/site";
import { trash } from "./trash";
import { worst } from "./worst";

const BENCHMARKS: Record<string, Benchmark> = {
  pages,
  lighthouse,
  looks,
  lists,
  leads,
  trash,
  worst,
  parsers,
  files,
  backup,
  import: importing,
  campaign,
  outbox,
};

function namedValue(text: string, earlier: Record<string, string>): Record<string, string> {
  const [, name, value] = /^([\w-]+)=(.+)$/.exec(text) ?? [];
  if (!name || !value) throw new InvalidArgumentError("Write it as NAME=VALUE.");
  return { ...earlier, [name]: value };
}

async function run(
  chosen: string[],
  flags: { quick?: boolean; write?: boolean; peer: Options["peers"]; control: Options["controls"] },
): Promise<void> {
  const options = { scale: flags.quick ? 0.1 : 1, peers: flags.peer, controls: flags.control };
  const machine = `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.versions.node}`;
  console.log(machine);
  if (flags.write) publish("machine", `Measured on ${machine}.`);
  for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
    if (chosen.length > 0 && !chosen.includes(name)) continue;
    const started = performance.now();
    const findings = await benchmark(options).finally(cleanUp);
    console.log(
      `\n## ${name} (${Math.round((performance.now() - started) / 1000)} s)\n\n${toMarkdown(findings)}`,
    );
    if (flags.write) publish(name, toMarkdown(findings));
    if (findings.some(({ target }) => target?.met === false)) process.exitCode = 1;
  }
}

void new Command("npm run bench --")
  .addArgument(
    new Argument("[benchmarks...]", "which to run (default: all)").choices(Object.keys(BENCHMARKS)),
  )
  .option("--quick", "a tenth of the size, to see that it works")
  .addOption(new Option("--write", "put the tables into docs/performance.md").conflicts("quick"))
  .option("--peer <name=url>", "wordpress, wordpress-cached or ghost, on loopback", namedValue, {})
  .option("--control <name=script>", "starts and stops that peer, given `up` or `down`", namedValue, {})
  .action(run)
  .parseAsync();
