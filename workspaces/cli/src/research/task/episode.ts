import { table, visible } from "standin/report";
import { outcomeCells, packEpisodes, summaryText } from "standin/tasks";
import { EXIT } from "../../exit.ts";
import { notice, print } from "../../output/terminal.ts";

export function episode(paths: string[], options: { out: string; json?: boolean }): number {
  const { episodes, summary, json } = packEpisodes(paths, options.out, (line) => notice(visible(line)));
  const rows = episodes.map(({ name, outcome }) => [name, ...outcomeCells(outcome)]);
  print(options.json ? json : `${table(rows)}\n${summaryText(summary, true)}`);
  return EXIT.held;
}
