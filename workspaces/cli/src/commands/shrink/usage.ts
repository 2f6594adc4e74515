import type { Command } from "commander";
import {
  grepOption,
  harnessOption,
  positiveInteger,
  sandboxOption,
  seconds,
  timeScaleOption,
  viaOption,
} from "../../flags/options.ts";
import { examples, lazily } from "../../flags/usage.ts";

export function addShrinkCommand(program: Command): void {
  program
    .command("shrink")
    .description("write the smallest case that still fails in the same way")
    .usage("[options] <case> --out <file> [-- command...]")
    .argument("<case>", "a case that fails")
    .requiredOption("--out <file>", "the YAML file to write")
    .option("--force", "overwrite that file if it exists")
    .addOption(grepOption())
    .addOption(harnessOption())
    .option("--good <version|name|file>", "a release or a harness that passes the case, and must pass the result")
    .addOption(viaOption())
    .option("--time <duration>", "when to settle for the smallest so far", seconds, "10m")
    .option(
      "--repeat <n>",
      "how often a case is played before it counts as passing (default: as needed)",
      positiveInteger,
    )
    .option("-j, --jobs <n>", "sessions at once (default: one for each core)", positiveInteger)
    .addOption(timeScaleOption())
    .addOption(sandboxOption())
    .addHelpText(
      "after",
      examples(
        "shrink session.yaml --harness my-agent.yaml --out cases/bug.yaml",
        "shrink session.yaml --harness codex@0.77.0 --good 0.118.0 --out cases/bug.yaml",
      ),
    )
    .action(lazily(async () => (await import("./shrink.ts")).shrink));
}
