import { type Case, UsageError } from "standin/case";
import { casePaths, selectCases } from "standin/engine";
import { orProjects, selectorsOf } from "./select-harnesses.ts";

// For a command that is about one case on one harness.

const SHOWN_IDS = 5;

export function oneCase(path: string, grep: RegExp | undefined): Case {
  const cases = selectCases(casePaths([path]), grep);
  if (cases.length === 1) return cases[0] as Case;
  const ids = [...cases.slice(0, SHOWN_IDS).map(({ id }) => id), ...(cases.length > SHOWN_IDS ? ["…"] : [])];
  throw new UsageError(`${cases.length} cases match (${ids.join(", ")}); choose one with --grep`);
}

export function oneSelector(options: Parameters<typeof selectorsOf>[0]): string[] {
  const [selector = ["--harness", "reference"], second] = orProjects(selectorsOf(options));
  if (second) throw new UsageError("this takes one harness; name it with --harness");
  return selector;
}
