import { type Command, Option } from "commander";
import { harnessOption, pattern, positiveInteger, sandboxOption } from "../options.ts";
import { examples, exitWith } from "./usage.ts";

export function addReplayCommand(program: Command, command: string[] | undefined): void {
  program
    .command("replay")
    .description("step through a session, recorded or live")
    .usage("[options] [trace|folder|case] [trace] [-- command...]")
    .argument(
      "[trace|folder|case]",
      "a trace or a results folder to open, or a case to run live (default: the last run)",
    )
    .argument("[trace]", "a second trace of the same case, to compare with the first")
    .addOption(harnessOption())
    .option("-g, --grep <pattern>", "only cases whose id matches", pattern)
    .option("--step <n>", "open at this step; as text, print this step alone", positiveInteger)
    .addOption(
      new Option("--view <kind>", "how to show requests").choices(["changes", "whole", "raw"]).default("changes"),
    )
    .option("--plain", "print text, as when the output is piped")
    .addOption(sandboxOption())
    .addHelpText(
      "after",
      examples(
        "replay",
        "replay cases/loop/write-then-shell.yaml --harness my-agent.yaml",
        "replay old.jsonl new.jsonl",
      ),
    )
    .action(async (target, other, options) =>
      exitWith((await import("../commands/replay.ts")).replay(target, other, { ...options, command })),
    );
}
