import { createHash } from "node:crypto";
import type { Case } from "standin/case";

/** Covers what the cases do: their ids and sessions, copied fixtures included. Comments, layout and paths are left out. */
export function suiteDigest(cases: readonly Case[]): string {
  const hash = createHash("sha256");
  for (const { id, sessions } of cases.toSorted((a, b) => (a.id < b.id ? -1 : 1)))
    hash.update(`${JSON.stringify([id, ...sessions.map(({ spec }) => spec)])}\n`);
  return `sha256:${hash.digest("hex")}`;
}
