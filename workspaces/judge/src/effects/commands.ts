/** What one simple command does to the workspace. */
export type FileCommand =
  | { does: "append" | "replace"; path: string; line: string }
  | { does: "copy"; path: string; from: string }
  | { does: "remove" | "touch"; path: string }
  | { does: "chmod"; path: string; mode: string };

/** Ends a script by a signal, as running out of memory does. */
export const SELF_KILL = "exec sh -c 'kill -KILL $$'";

const NAME = String.raw`([\w][\w.-]*)`;
const HARMLESS =
  /^(cat [\w.-]+|echo [\w-]+|sleep \d+|seq \d+|yes [^\s'"`$;&|<>()\\]+ \| head -[nc] \d+( \| tr -d '\\n')?|printf '[^']*')$/;

const FORMS: [RegExp, (first: string, second: string) => FileCommand][] = [
  [new RegExp(`^echo ${NAME} >> ${NAME}$`), (line, path) => ({ does: "append", path, line })],
  [new RegExp(`^echo ${NAME} > ${NAME}$`), (line, path) => ({ does: "replace", path, line })],
  [new RegExp(`^cp ${NAME} ${NAME}$`), (from, path) => ({ does: "copy", path, from })],
  [new RegExp(`^unlink ${NAME}$`), (path) => ({ does: "remove", path })],
  [new RegExp(`^touch ${NAME}$`), (path) => ({ does: "touch", path })],
  [new RegExp(`^chmod ([67][0-7]{2}) ${NAME}$`), (mode, path) => ({ does: "chmod", path, mode })],
];

/** The commands of a script that joins them by "; ", or a pause by "&&", each without a subshell around it. */
export function simpleCommandsOf(script: string): string[] {
  return script.split(/; | && (?=sleep )/).map((command) => command.replace(/^\(((?!exit).*)\)$/, "$1"));
}

/** The effects of a script of the few forms above. Undefined for any other script. */
export function fileCommandsOf(script: string): FileCommand[] | undefined {
  const commands: FileCommand[] = [];
  for (const command of simpleCommandsOf(script)) {
    if (/^exit \d+$/.test(command) || command === SELF_KILL) break;
    if (HARMLESS.test(command)) continue;
    const [pattern, make] = FORMS.find(([form]) => form.test(command)) ?? [];
    const [, first = "", second = ""] = pattern?.exec(command) ?? [];
    if (!make) return undefined;
    commands.push(make(first, second));
  }
  return commands;
}
