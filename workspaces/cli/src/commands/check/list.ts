import { currentProject, skipOf } from "standin/case/src/project/find.ts";
import { casePaths, selectListed } from "standin/engine/src/suite/select-cases.ts";
import { table } from "standin/report/src/plain-table.ts";
import { EXIT } from "../../exit.ts";
import { print } from "../../output/terminal.ts";

export function list(given: string[], { grep }: { grep?: RegExp }): number {
  const cases = selectListed(casePaths(given), grep);
  const skips = currentProject()?.skips ?? [];
  const rows = cases.map(({ id, title, level }) => {
    const skip = skipOf(skips, id);
    return [id, `${title}${level === "should" ? " (should)" : ""}${skip ? ` (skipped: ${skip.reason})` : ""}`];
  });
  print(table(rows));
  return EXIT.held;
}
