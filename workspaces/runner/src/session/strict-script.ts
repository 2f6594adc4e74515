import { readFileSync } from "node:fs";
import { join } from "node:path";

const DRIVER = readFileSync(join(import.meta.dir, "strict-script.sh"), "utf8");
const NOT_FOUND = /standin: (.+): command not found$/m;
const NOT_FOUND_BY_LAUNCHER =
  /\b(?:env|timeout|xargs|nice|nohup|setsid): (?:[a-z ]+ )?['‘]?([\w.+-]+)['’]?: No such file/;

/** The command that runs a user's bash script, of which every line must succeed. */
export function strictScript(script: string): string[] {
  return ["/bin/bash", "-c", DRIVER, "bash", script];
}

/** A program that such a script looked for on PATH in vain. Its outcome then says nothing, even if it is success. */
export function missingProgram({ code, output }: { code: number | null; output: string }): string | undefined {
  return (NOT_FOUND.exec(output) ?? (code === 127 ? NOT_FOUND_BY_LAUNCHER.exec(output) : undefined))?.[1];
}
