import { EXIT } from "../exit.ts";
import { casePaths, selectListed } from "../select-cases.ts";
import { table } from "../table.ts";
import { print } from "../terminal.ts";

export function list(given: string[], { grep }: { grep?: RegExp }): number {
  const cases = selectListed(casePaths(given), grep);
  print(table(cases.map(({ id, title, level }) => [id, level === "should" ? `${title} (should)` : title])));
  return EXIT.held;
}
