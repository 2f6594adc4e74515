import { CommanderError } from "commander";
import { UsageError } from "standin/case/src/usage-error.ts";
import { EXIT } from "./exit.ts";
import { notice, viewOf } from "./output/terminal.ts";
import { buildProgram } from "./program.ts";

async function explain(error: unknown): Promise<number> {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.held : EXIT.usage;
  openStreams();
  const [{ InvalidInput }, { renderProblem, visible }] = await Promise.all([
    import("standin/case"),
    import("standin/report"),
  ]);
  if (error instanceof InvalidInput) {
    for (const problem of error.problems) notice(renderProblem(problem, viewOf(process.stderr)));
    return EXIT.usage;
  }
  // An error that Standin raises is a message for the user. One of the language's own kinds is a bug, and keeps its stack.
  const expected = error instanceof UsageError || (error as Error).name === "Error";
  const text = expected ? (error as Error).message : `${(error as Error).stack ?? error}`;
  notice(`error: ${text.replace(/.+/g, (line) => visible(line))}`);
  return error instanceof UsageError ? EXIT.usage : EXIT.error;
}

// A report that a full disk has cut short must not pass for a whole one.
let outputLost = false;
process.on("exit", () => {
  if (outputLost) process.exitCode = EXIT.error;
});

/** A reader that has left, as `head` does, changes no verdict. Opening the streams is slow, so help goes without. */
function openStreams(): void {
  process.stderr.on("error", () => {});
  process.stdout.on("error", ({ code, message }: NodeJS.ErrnoException) => {
    if (code === "EPIPE" || code === "EIO" || outputLost) return;
    outputLost = true;
    notice(`error: cannot write to stdout (${message})`);
  });
}

// The launcher cannot pass on a SIGKILL, and whoever sent it meant us.
const launcher = process.env.STANDIN_LAUNCHER;
delete process.env.STANDIN_LAUNCHER;
if (launcher) setInterval(() => process.ppid !== Number(launcher) && process.kill(process.pid, "SIGHUP"), 200).unref();

const words = process.argv.slice(2);
const dashes = words.indexOf("--");
try {
  const program = buildProgram(dashes < 0 ? undefined : words.slice(dashes + 1));
  program.hook("preAction", openStreams);
  await program.parseAsync(dashes < 0 ? words : words.slice(0, dashes), { from: "user" });
} catch (error) {
  process.exitCode = await explain(error);
}
