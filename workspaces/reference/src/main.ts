import { runPrompt } from "./agent/loop.ts";
import { messageOf, UsageError } from "./errors.ts";
import { openSession } from "./session/store.ts";
import { parseArguments } from "./settings/arguments.ts";
import { loadSettings } from "./settings/load.ts";

try {
  const args = parseArguments(process.argv.slice(2));
  if (!args.prompt) throw new UsageError("give a prompt with -p");
  const settings = loadSettings(args);
  console.log(await runPrompt(args.prompt, openSession(settings, args.continue === true), settings));
} catch (error) {
  console.error(`error: ${messageOf(error)}`);
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
