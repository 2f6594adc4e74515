import type { Command } from "commander";
import { collect, grepOption, harnessOption, positiveInteger, sandboxOption } from "../options.ts";
import { examples, exitWith } from "./usage.ts";

export function addRunCommand(program: Command, command: string[] | undefined): void {
  program
    .command("run")
    .description("run cases against harnesses")
    .usage("[options] [path...] [-- command...]")
    .argument("[path...]", "case files and folders (default: ./cases, or else the shipped suite)")
    .addOption(harnessOption())
    .addOption(grepOption())
    .option("-j, --jobs <n>", "cases at once (default: one for each core)", positiveInteger)
    .option("--bail", "start no more cases after the first failure")
    .option("--repeat <n>", "run each case n times, to find flaky ones", positiveInteger)
    .option("--last-failed", "only what failed in the last run")
    .option("--strict", "let should cases set the exit code too")
    .option("--watch", "run again whenever a case or a harness changes")
    .option("--baseline", "fail only where a verdict differs from snapshots/baselines/HARNESS.json")
    .option("-u, --update", "rewrite snapshots, and with --baseline the baselines")
    .option("--out <folder>", "where traces go (default: under .standin/)")
    .addOption(sandboxOption())
    .option("--reporter <name[=file]>", "list, dot, json or junit; repeatable (default: list)", collect)
    .addHelpText(
      "after",
      examples(
        "run cases/files --harness my-agent.yaml",
        "run -- node agent.mjs -p {{prompt}}",
        "run --reporter junit=results.xml",
      ),
    )
    .action(async (paths, options) => {
      const start = options.watch
        ? (await import("../commands/watch.ts")).watch
        : (await import("../commands/run.ts")).run;
      return exitWith(start(paths, { ...options, command }));
    });
}
