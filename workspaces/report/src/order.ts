import type { Result } from "standin/judge";

export type Harness = Result["harness"];

/** Results by case id and then by harness, with the harnesses in the order first seen. */
export function ordered(results: Result[]): { results: Result[]; harnesses: Harness[] } {
  const harnesses = [...new Map(results.map(({ harness }) => [harness.name, harness])).values()];
  const rank = (result: Result): number => harnesses.findIndex(({ name }) => name === result.harness.name);
  return { results: results.toSorted((a, b) => compareText(a.case, b.case) || rank(a) - rank(b)), harnesses };
}

/** By code unit, so that the order is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
