import { type Edit, removal } from "./edits.ts";
import { fewerFiles, withoutUnnamedFixtures } from "./files.ts";
import { fewerKeys } from "./keys.ts";
import type { Draft } from "./standalone.ts";
import { shorterTexts } from "./texts.ts";
import { fewerTurns, plainerTurns } from "./turns.ts";

/** What makes each session slow goes first. */
export function* caseWaves(
  current: () => Draft,
  { texts, scripts }: { texts: boolean; scripts: boolean },
): Generator<Edit[]> {
  yield [removal(["control"]), withoutUnnamedFixtures];
  yield* fewerTurns(current);
  yield* fewerFiles(current);
  yield* plainerTurns(current);
  yield* fewerKeys(current);
  if (texts) yield* shorterTexts(current, scripts);
}
