import type { Command } from "commander";
import { harnessOption, sandboxOption } from "../options.ts";
import { examples, exitWith } from "./usage.ts";

export function addHarnessCommands(program: Command, command: string[] | undefined): void {
  const harness = program.command("harness").description("list, install, probe and freeze harnesses");
  harness
    .command("list")
    .description("list the shipped harnesses")
    .action(async () => exitWith((await import("../commands/harness-list.ts")).listHarnesses()));
  harness
    .command("install")
    .description("install harnesses from npm into the per-user cache")
    .argument("<name|file...>")
    .addOption(sandboxOption())
    .addHelpText("after", examples("harness install NAME"))
    .action(async (names, options) =>
      exitWith((await import("../commands/harness-install.ts")).install(names, options)),
    );
  harness
    .command("freeze")
    .description("make a read-only copy of a folder, named for its digest")
    .argument("<folder>")
    .option("--name <name>", "its name in results (default: its adapter's, or the folder's)")
    .option("--out <folder>", "where to keep it (default: the per-user cache)")
    .addHelpText("after", examples("harness freeze my-agent", "run --harness sha256:DIGEST"))
    .action(async (folder, options) =>
      exitWith((await import("../commands/harness-freeze.ts")).freeze(folder, options)),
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
      exitWith((await import("../commands/harness-probe.ts")).probe(names, { ...options, command })),
    );
}
