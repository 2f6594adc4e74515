import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PASSING, standin } from "../../testing/cli.ts";

export const linesOf = (file) => (existsSync(file) ? readFileSync(file, "utf8").split("\n").slice(0, -1) : []);

/** A passing case that notes each of its runs in `folder`, and then runs `setup` there. It needs `--sandbox none`. */
export const notedCase = (folder, name, setup = "true") =>
  `${PASSING}setup: ${JSON.stringify(`cd ${folder} && echo ${name} >> runs && ${setup}`)}\n`;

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
