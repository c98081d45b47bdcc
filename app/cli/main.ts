import { Command, CommanderError } from "commander";
import { asRefusal, errorCode } from "~/platform/refusal";
import { oneLine } from "~/platform/text/words";
import { version } from "../../package.json";
import { adminCommand } from "./admin";
import { backupCommand } from "./backup";
import { doctorCommand } from "./doctor";
import { importCommand } from "./import";
import { restoreCommand } from "./restore";
import { serveCommand } from "./serve";
import { setupCommand } from "./setup";

const EXIT = { success: 0, failure: 1, wrongUsage: 2 };

const program = new Command("shingle")
  .description("A consulting firm's website, back office and client portal")
  .version(version)
  .exitOverride();

const commands = [
  serveCommand,
  setupCommand,
  adminCommand,
  importCommand,
  backupCommand,
  restoreCommand,
  doctorCommand,
];
for (const command of commands) program.addCommand(command);

// Whatever Shingle or a library creates is for its owner only.
process.umask(0o077);

program.parseAsync().catch((error: unknown) => {
  // Standard output is the version alone, which scripts read.
  if (errorCode(error) === "commander.version") console.error(`Node ${process.versions.node}`);
  // Commander has already printed its help or its complaint.
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? EXIT.success : EXIT.wrongUsage);
  console.error(
    asRefusal(error)?.message ??
      `Shingle failed: ${oneLine(error instanceof Error ? error.message : String(error))}`,
  );
  process.exit(EXIT.failure);
});
