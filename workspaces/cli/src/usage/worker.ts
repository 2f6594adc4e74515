import { type Command, InvalidArgumentError } from "commander";
import { positiveInteger, sandboxOption } from "../options.ts";
import { examples, exitWith } from "./usage.ts";

function seconds(text: string): string {
  if (!/^[1-9]\d*[smh]$/.test(text)) throw new InvalidArgumentError("Give a whole duration, such as 30s or 5m.");
  return text;
}

export function addQueueOptions(command: Command): Command {
  return command
    .option("--queue <url>", "run the sessions on the workers of this Redis, as in redis://HOST:PORT")
    .option("--queue-timeout <duration>", "how long to wait for Redis or for a worker (default: 1m)", seconds);
}

export function addWorkerCommand(program: Command): void {
  program
    .command("worker")
    .description("take jobs from a queue; whoever can write to it can run code on this machine")
    .requiredOption("--queue <url>", "the Redis to take jobs from, as in redis://HOST:PORT")
    .option(
      "-j, --jobs <n>",
      "jobs at once (default: one for each core, and more while cores are idle)",
      positiveInteger,
    )
    .addOption(sandboxOption())
    .addHelpText("after", examples("worker --queue redis://queue.example:6379"))
    .action(async (options) => exitWith((await import("../commands/worker.ts")).work(options)));
}

/** Taken for a missing file, the URL would be shown, with its password. */
export function refuseStrayQueue(chosen: Command): void {
  if (chosen.args.some((word) => /^rediss?:\/\//i.test(word))) chosen.error("error: a Redis URL goes after --queue");
}
