import { crossingsOf, crossingsText, gapsAmong } from "standin/authoring";
import { casePaths, selectCases } from "standin/engine";
import { EXIT } from "../../exit.ts";
import { print } from "../../output/terminal.ts";

export async function checkCrossings(given: string[], { strict }: { strict?: boolean }): Promise<number> {
  const crossings = crossingsOf(selectCases(casePaths(given)));
  print(crossingsText(crossings));
  return strict && gapsAmong(crossings).length > 0 ? EXIT.failure : EXIT.held;
}
