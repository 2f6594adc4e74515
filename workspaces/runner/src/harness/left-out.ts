import { dirname } from "node:path";

/**
 * Why something is no part of a harness. `variables` is a secret in whose place the harness finds a placeholder.
 * A `stray` belongs to another program, as a log does. So does `state`, which is harmless and may stay in sight.
 */
export type Reason = "secret" | "variables" | "stray" | "state";
/** By path. A folder stands for all that it holds. */
export type LeftOut = Map<string, Reason>;

export function isLeftOut(path: string, leftOut: LeftOut): boolean {
  return leftOut.has(path) || (path !== dirname(path) && isLeftOut(dirname(path), leftOut));
}

export function pathsFor(leftOut: LeftOut, ...reasons: Reason[]): string[] {
  return [...leftOut].flatMap(([path, reason]) => (reasons.includes(reason) ? [path] : [])).sort();
}
