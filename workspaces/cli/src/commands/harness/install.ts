import { findAdapter } from "standin/engine";
import type { SandboxChoice } from "standin/runner";
import { installHarness } from "standin/runner";
import { EXIT } from "../../exit.ts";
import { notice, print } from "../../output/terminal.ts";

export async function install(names: string[], { sandbox }: { sandbox: SandboxChoice }): Promise<number> {
  for (const adapter of names.map(findAdapter)) {
    const { name, install } = adapter;
    if (!install) print(`${name} needs no installing\n`);
    else print(`${name} ${install.version} is in ${await installHarness({ ...adapter, install }, sandbox, notice)}\n`);
  }
  return EXIT.held;
}
