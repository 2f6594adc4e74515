import type { Command } from "commander";

/** What may follow a flag, or stand as an argument. */
export interface Values {
  words: string[];
  files: boolean;
}

interface Flag {
  names: string[];
  description: string;
  values?: Values;
}

/** One command, as every shell's script needs it. */
export interface Outline {
  /** As in `standin harness probe`. */
  path: string;
  commands: { name: string; description: string }[];
  flags: Flag[];
  values: Values;
}

/** Goes by how the help names a value: `<name|file>` is a harness, and `<folder>` is a path. */
function valuesOf(label: string, choices: string[] | undefined, harnesses: string[]): Values {
  if (choices) return { words: choices, files: false };
  const files = /file|folder|dir|path|trace|case|task|study|evolution/i.test(label);
  return { words: label.includes("name|file") ? harnesses : [], files };
}

export function outlinesOf(command: Command, harnesses: string[], path: string = command.name()): Outline[] {
  const help = command.createHelp();
  const flags = help.visibleOptions(command).map(({ short, long, flags, description, argChoices }): Flag => {
    const label = /[<[].*/.exec(flags)?.[0];
    // A reporter may have a file after its name, so commander cannot hold its choices, and the help lists them.
    const choices =
      long === "--reporter"
        ? description
            .replace(/[;(].*/, "")
            .trim()
            .split(/, | or /)
        : argChoices;
    const values = label === undefined ? undefined : valuesOf(label, choices, long === "--executor" ? [] : harnesses);
    return { names: [short, long].filter((name) => name !== undefined), description, values };
  });
  const taken = command.registeredArguments.map((one) => valuesOf(one.name(), one.argChoices, harnesses));
  const own = {
    path,
    commands: help.visibleCommands(command).map((inner) => ({ name: inner.name(), description: inner.description() })),
    flags,
    values: { words: taken.flatMap(({ words }) => words), files: taken.some(({ files }) => files) },
  };
  return [own, ...command.commands.flatMap((inner) => outlinesOf(inner, harnesses, `${path} ${inner.name()}`))];
}
