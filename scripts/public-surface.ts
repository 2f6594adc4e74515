import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { shippedHarnessNames } from "standin/engine";
import * as api from "../workspaces/cli/src/api/index.ts";
import { outlinesOf } from "../workspaces/cli/src/commands/completion/outline.ts";
import { buildProgram } from "../workspaces/cli/src/program.ts";

const API_TYPES = join(import.meta.dir, "../workspaces/cli/src/api/standin.d.cts");

/** The names that users write in their scripts. Each entry is one promise, so a later version may only add entries. */
interface Surface {
  format: 1;
  names: Record<string, string[]>;
}

function argumentsOf(command: Command): string[] {
  const taken = command.registeredArguments.flatMap(({ required, variadic, argChoices = [] }, index) =>
    [
      "",
      ...(required ? [] : [" left out"]),
      ...(variadic ? [" repeated"] : []),
      ...argChoices.map((one) => ` ${one}`),
    ].map((form) => `argument ${index + 1}${form}`),
  );
  return command.usage().includes("[-- command...]") ? [...taken, "-- COMMAND"] : taken;
}

function commandsFrom(command: Command, path: string): [string, string[]][] {
  const flags = (outlinesOf(command, [])[0]?.flags ?? []).flatMap(({ names, values }) => {
    const forms = values ? ["VALUE", ...values.words].map((word) => ` ${word}`) : [""];
    return names.flatMap((name) => forms.map((form) => name + form));
  });
  const inner = command.commands.flatMap((one) => commandsFrom(one, `${path} ${one.name()}`));
  return [[path, [...argumentsOf(command), ...flags]], ...inner];
}

export function publicSurface(): Surface {
  const types = readFileSync(API_TYPES, "utf8").match(/(?<=^export (?:interface|type) )\w+/gm) ?? [];
  const names = {
    ...Object.fromEntries(commandsFrom(buildProgram(undefined), "standin")),
    harnesses: shippedHarnessNames(),
    "API functions": Object.keys(api),
    "API types": [...types],
  };
  return { format: 1, names };
}
