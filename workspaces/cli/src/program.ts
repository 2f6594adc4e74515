import { Command, Option } from "commander";
import { description, version } from "../../../package.json";
import { collect, grepOption, harnessOption, pattern, positiveInteger, sandboxOption, wholeNumber } from "./options.ts";

function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  standin ${line}`).join("\n")}`;
}

async function exitWith(code: number | Promise<number>): Promise<void> {
  process.exitCode = await code;
}

function addHarnessCommands(program: Command, command: string[] | undefined): void {
  const harness = program.command("harness").description("list, install and probe harnesses");
  harness
    .command("list")
    .description("list the shipped harnesses")
    .action(async () => exitWith((await import("./commands/harness-list.ts")).listHarnesses()));
  harness
    .command("install")
    .description("install harnesses from npm into the per-user cache")
    .argument("<name|file...>")
    .addOption(sandboxOption())
    .addHelpText("after", examples("harness install NAME"))
    .action(async (names, options) =>
      exitWith((await import("./commands/harness-install.ts")).install(names, options)),
    );
  harness
    .command("probe")
    .description("show how a harness's tools are mapped, its side requests, and what it supports")
    .usage("[options] [name|file...] [-- command...]")
    .argument("[name|file...]")
    .addOption(harnessOption())
    .addOption(sandboxOption())
    .addHelpText("after", examples("harness probe my-agent.yaml", "harness probe -- node agent.mjs -p {{prompt}}"))
    .action(async (names, options) =>
      exitWith((await import("./commands/harness-probe.ts")).probe(names, { ...options, command })),
    );
}

function addReplayCommand(program: Command, command: string[] | undefined): void {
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
      exitWith((await import("./commands/replay.ts")).replay(target, other, { ...options, command })),
    );
}

/** `command` is what followed `--`. Each command's code is loaded only when it is run. */
export function buildProgram(command: string[] | undefined): Command {
  const program = new Command("standin").description(description).version(version).exitOverride();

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
        ? (await import("./commands/watch.ts")).watch
        : (await import("./commands/run.ts")).run;
      return exitWith(start(paths, { ...options, command }));
    });

  addReplayCommand(program, command);

  program
    .command("fuzz")
    .description("search for failures in turn orders and faults, and shrink each to a small case")
    .usage("[options] [case...] [-- command...]")
    .argument("[case...]", "cases to mutate (default: sessions made from nothing)")
    .addOption(harnessOption())
    .option("--seed <n>", "the same seed and corpus give the same sessions", wholeNumber)
    .option("--runs <n>", "how many sessions (default: 200, unless --time is given)", positiveInteger)
    .option("--time <duration>", "how long, such as 5m")
    .option("--out <folder>", "for findings and the corpus (default: .standin/fuzz/HARNESS)")
    .option("-j, --jobs <n>", "sessions at once (default: one for each core)", positiveInteger)
    .option("--strict", "let should findings set the exit code too")
    .addOption(sandboxOption())
    .addHelpText("after", examples("fuzz --harness my-agent.yaml --time 5m", "fuzz cases/loop --runs 100 --seed 7"))
    .action(async (paths, options) =>
      exitWith((await import("./commands/fuzz.ts")).runFuzzer(paths, { ...options, command })),
    );

  program
    .command("check")
    .description("validate cases and adapters without running them")
    .argument("[path...]", "case files and folders, and adapter files")
    .addOption(harnessOption())
    .option("--suite", "audit the cases against the development document, the reference and its mutants")
    .addOption(sandboxOption())
    .addHelpText("after", examples("check cases my-agent.yaml", "check --suite"))
    .action(async (paths, options) => {
      if (options.suite) return exitWith((await import("./commands/check-suite.ts")).checkSuite(paths, options));
      return exitWith((await import("./commands/check.ts")).check(paths, options));
    });

  program
    .command("list")
    .description("list cases")
    .argument("[path...]", "case files and folders")
    .addOption(grepOption())
    .addHelpText("after", examples("list --grep retry"))
    .action(async (paths, options) => exitWith((await import("./commands/list.ts")).list(paths, options)));

  addHarnessCommands(program, command);
  return program;
}
