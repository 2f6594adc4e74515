import { isChange, type Result } from "standin/judge";
import { truncate } from "./width.ts";
import { plural } from "./wording.ts";

/** A case of the contract on a harness that does not claim it. A change from the baseline is never left out. */
export function isLeftOut(result: Result): boolean {
  const reason = result.failures[0]?.message ?? "";
  return result.verdict === "unsupported" && reason.endsWith('has no "contract" under provides') && !isChange(result);
}

export function withoutContract(results: Result[]): Result[] {
  return results.filter((result) => !isLeftOut(result));
}

/** The one line that stands for the cases that are left out, if there are any. */
export function contractNote(results: Result[]): string | undefined {
  const left = results.filter(isLeftOut);
  if (left.length === 0) return undefined;
  const cases = plural(new Set(left.map((result) => result.case)).size, "case");
  const names = new Set(left.map(({ harness }) => truncate(harness.name, 32)));
  const isForAll = names.size === new Set(results.map(({ harness }) => harness.name)).size;
  const whose = isForAll ? "" : ` for ${[...names].join(", ")}`;
  return `Left out and not rated${whose}: ${cases} of the contract, the reference harness's own flags and files.`;
}
