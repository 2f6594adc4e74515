import { Argument, type Command } from "commander";
import { examples, exitWith } from "../../flags/usage.ts";

export function addCompletionCommand(program: Command): void {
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
    .action(async (shell) => exitWith((await import("./completion.ts")).completion(program, shell)));
}
