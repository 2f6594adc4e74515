import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { standin } from "../../testing/cli.ts";

export { linesOf, notedCase } from "../../../../benchmark/src/study/testing/notes.ts";

export function journalOf(cwd) {
  const scores = join(cwd, ".standin/studies/study/scores");
  return join(scores, (existsSync(scores) && readdirSync(scores)[0]) || "none", "verdicts.jsonl");
}

/** A command that writes a study's report, with the JSON reporter. */
export async function reported(cwd, args, options = {}) {
  const ended = await standin(cwd, [...args, "--reporter", "json"], options);
  const report = ended.stdout ? JSON.parse(ended.stdout) : undefined;
  const rates = Object.fromEntries(report?.candidates.map(({ name, rate }) => [name, rate]) ?? []);
  return { ...ended, report, rates };
}
