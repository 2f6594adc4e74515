import { casePaths, selectListed } from "standin/engine/src/suite/select-cases.ts";
import { table } from "standin/report/src/plain-table.ts";
import { EXIT } from "../../exit.ts";
import { print } from "../../output/terminal.ts";

export function list(given: string[], { grep }: { grep?: RegExp }): number {
  const cases = selectListed(casePaths(given), grep);
  print(table(cases.map(({ id, title, level }) => [id, level === "should" ? `${title} (should)` : title])));
  return EXIT.held;
}
