import { Argument, type Command } from "commander";
import { harnessOption, sandboxOption } from "../options.ts";
import { KINDS } from "../schema/kinds.ts";
import { examples, exitWith } from "./usage.ts";

const OWN_HARNESS = "-- node agent.mjs -p {{prompt}}";

function addNewCommand(program: Command, command: string[] | undefined): void {
  const start = program
    .command("new")
    .description("start a case or an adapter that already runs")
    .addHelpText("after", examples("new shell/reports-output", `new adapter my-agent ${OWN_HARNESS}`));
  start
    .command("case", { isDefault: true })
    .description("start a case; the word case may be left out")
    .argument("[case]", "its id under ./cases, or the path of a .yaml file", "first")
    .addHelpText("after", examples("new case shell/reports-output", "new case tests/smoke.yaml"))
    .action(async (name) => exitWith((await import("../commands/new.ts")).newCase(name)));
  start
    .command("adapter")
    .description("start an adapter for a command, or else for a tiny example harness, and probe it")
    .usage("[options] [name] [-- command...]")
    .argument("[name]", "the harness's name, or the path of a .yaml file", "my-agent")
    .addOption(sandboxOption())
    .addHelpText("after", examples(`new adapter my-agent ${OWN_HARNESS}`, "new adapter"))
    .action(async (name, options) =>
      exitWith((await import("../commands/new-adapter.ts")).newAdapter(name, { ...options, command })),
    );
  start
    .command("defaults")
    .description("start the shared fixtures and defaults of a folder of cases")
    .argument("[folder]", "a folder of cases", "cases")
    .addHelpText("after", examples("new defaults cases/shell"))
    .action(async (folder) => exitWith((await import("../commands/new.ts")).newDefaults(folder)));
}

export function addAuthoringCommands(program: Command, command: string[] | undefined): void {
  addNewCommand(program, command);
  program
    .command("schema")
    .description("write the JSON Schemas for editors to .standin/schemas, or print one")
    .addArgument(new Argument("[kind]", "the one to print").choices(KINDS))
    .addHelpText("after", examples("schema", "schema case > case.schema.json"))
    .action(async (kind) => exitWith((await import("../commands/schema.ts")).schema(kind)));
  program
    .command("doctor")
    .description("try the sandbox, and say what this machine lacks and how to get it")
    .usage("[options] [-- command...]")
    .addOption(Object.assign(harnessOption(), { description: "also try this shipped harness or adapter" }))
    .addOption(sandboxOption())
    .addHelpText("after", examples("doctor", "doctor --harness my-agent.yaml"))
    .action(async (options) => exitWith((await import("../commands/doctor.ts")).doctor({ ...options, command })));
  program
    .command("completion")
    .description("print a shell's completion script")
    .addArgument(new Argument("<shell>").choices(["bash", "zsh", "fish"]))
    .addHelpText(
      "after",
      examples(
        "completion bash > ~/.local/share/bash-completion/completions/standin",
        "completion zsh > ~/.zfunc/_standin",
        "completion fish > ~/.config/fish/completions/standin.fish",
      ),
    )
    .action(async (shell) => exitWith((await import("../commands/completion.ts")).completion(program, shell)));
}
