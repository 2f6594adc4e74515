import type { Command } from "commander";
import { shippedHarnessNames } from "standin/engine";
import { bashScript } from "../completion/bash.ts";
import { fishScript } from "../completion/fish.ts";
import { outlinesOf } from "../completion/outline.ts";
import { zshScript } from "../completion/zsh.ts";
import { EXIT } from "../exit.ts";
import { print } from "../terminal.ts";

const SCRIPTS = { bash: bashScript, zsh: zshScript, fish: fishScript };

export function completionScript(program: Command, shell: keyof typeof SCRIPTS): string {
  return SCRIPTS[shell](outlinesOf(program, shippedHarnessNames()));
}

export function completion(program: Command, shell: keyof typeof SCRIPTS): number {
  print(completionScript(program, shell));
  return EXIT.held;
}
