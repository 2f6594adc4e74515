import { EXIT } from "../exit.ts";
import { casePaths, selectCases } from "../select-cases.ts";
import { table } from "../table.ts";
import { print } from "../terminal.ts";

export function list(given: string[], { grep }: { grep?: RegExp }): number {
  const cases = selectCases(casePaths(given), grep);
  print(table(cases.map(({ id, title, level }) => [id, level === "should" ? `${title} (should)` : title])));
  return EXIT.held;
}
