import { text } from "node:stream/consumers";
import { siteSetup } from "~/features/accounts/schema";
import { setUpSite } from "~/features/setup/setup.server";
import { LANGUAGES } from "~/platform/language/catalogues.server";
import { parseInput, Refusal } from "~/platform/refusal";
import { command, type DataOption, withSite } from "./command";

type Options = DataOption & {
  email: string;
  company?: string;
  language?: string;
  timeZone?: string;
  sample: boolean;
};

async function setup({ data, sample, ...given }: Options): Promise<void> {
  const password = (await text(process.stdin)).replace(/\r?\n$/, "");
  if (!password) throw new Refusal("invalid", "No password arrived on standard input.");
  const input = parseInput(siteSetup, { ...given, password, keepSample: sample });
  await withSite({ data, create: true }, (app) => setUpSite(app, input));
  console.log(`Created the admin account ${input.email}.`);
}

export const setupCommand = command("setup", "Create the first admin account")
  .requiredOption("--email <address>", "the owner's email address")
  .requiredOption("--password-stdin", "read the password from standard input")
  .option("--company <name>", "the firm's name")
  .option("--language <code>", `what visitors and clients read: ${LANGUAGES.join(", ")} (default: en)`)
  .option("--time-zone <zone>", "such as Europe/Paris (default: UTC)")
  .option("--no-sample", "leave out the fictional sample firm")
  .action(setup);
