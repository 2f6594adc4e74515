import type { Command } from "commander";
import { shippedHarnessNames } from "standin/engine";
import { EXIT } from "../../exit.ts";
import { print } from "../../output/terminal.ts";
import { bashScript } from "./bash.ts";
import { fishScript } from "./fish.ts";
import { outlinesOf } from "./outline.ts";
import { zshScript } from "./zsh.ts";

const SCRIPTS = { bash: bashScript, zsh: zshScript, fish: fishScript };

export function completionScript(program: Command, shell: keyof typeof SCRIPTS): string {
  return SCRIPTS[shell](outlinesOf(program, shippedHarnessNames()));
}

export function completion(program: Command, shell: keyof typeof SCRIPTS): number {
  print(completionScript(program, shell));
  return EXIT.held;
}
