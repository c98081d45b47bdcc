import { cpus, totalmem } from "node:os";
import { Argument, Command, InvalidArgumentError } from "commander";
import { backup } from "./backup";
import { campaign } from "./campaign";
import { files } from "./files";
import { importing } from "./import";
import { leads } from "./leads";
import { lighthouse, looks } from "./lighthouse";
import { lists } from "./lists";
import { outbox } from "./outbox";
import { pages } from "./pages";
import { type Benchmark, type Options, toMarkdown } from "./support/report";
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
  flags: { quick?: boolean; peer: Options["peers"]; control: Options["controls"] },
): Promise<void> {
  const options = { scale: flags.quick ? 0.1 : 1, peers: flags.peer, controls: flags.control };
  console.log(
    `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.versions.node}`,
  );
  for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
    if (chosen.length > 0 && !chosen.includes(name)) continue;
    const findings = await benchmark(options).finally(cleanUp);
    console.log(`\n## ${name}\n\n${toMarkdown(findings)}`);
    if (findings.some(({ target }) => target?.met === false)) process.exitCode = 1;
  }
}

void new Command("npm run bench --")
  .addArgument(
    new Argument("[benchmarks...]", "which to run (default: all)").choices(Object.keys(BENCHMARKS)),
  )
  .option("--quick", "a tenth of the size, to see that it works")
  .option("--peer <name=url>", "wordpress, wordpress-cached or ghost, on loopback", namedValue, {})
  .option("--control <name=script>", "starts and stops that peer, given `up` or `down`", namedValue, {})
  .action(run)
  .parseAsync();
