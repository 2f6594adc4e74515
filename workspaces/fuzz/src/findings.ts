import { createHash } from "node:crypto";
import { mkdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { assertionsOf, type CaseSpec, type Level, type OptionalInvariant, stretchesOf } from "standin/case";
import { replaceFile, writeTrace } from "standin/engine";
import type { Trace } from "standin/trace";
import { caseText } from "./case-text.ts";
import type { Defect } from "./failures.ts";
import type { Plan } from "./plan.ts";
import { RULES } from "./spec-of.ts";
import { differencesIn } from "./variants/variant.ts";

/** A failure, as it is told. */
export interface Sighting {
  check: string;
  level: Level;
  message: string;
  /** The session, counted from 1, in which it first showed. It is 0 for one that an earlier campaign left waiting. */
  session: number;
  /** The file with the trace of a session that failed so. */
  trace: string;
}

export interface Finding extends Defect, Sighting {
  /** Until it is `settled`, it has been neither shrunk to the end nor repeated. */
  state: "waiting" | "shrinking" | "settled";
  /** Its time ran out before it was as small as it gets. */
  rough?: boolean;
  /** It did not fail again when it was repeated. */
  flaky?: boolean;
  /** It was never repeated, and the bench may have brought it about. */
  doubtful?: boolean;
  plan: Plan;
  duplicates: number;
  turns: number;
  file: string;
}

export function keepTrace(trace: Trace, file: string): string {
  mkdirSync(dirname(file), { recursive: true });
  writeTrace(trace, file);
  return file;
}

/** The case of a finding names only the rule which it breaks. */
function caseSpecOf({ check, level, cause }: Finding, spec: CaseSpec): CaseSpec {
  const { title: _title, invariants: _all, ...session } = spec;
  const invariants = check in RULES ? [check as OptionalInvariant] : undefined;
  const title = `${check} holds${cause.length > 0 ? ` with ${cause.join(", ")}` : ""}`;
  const written = { title, ...(level === "should" && { level }), ...session, ...(invariants && { invariants }) };
  if (assertionsOf(written).length > 0) return written;
  // A standing invariant is not named, and all the turns may be optional.
  const expect = { requests: { count: { min: 1 } } };
  return {
    ...written,
    ...(written.runs ? { runs: written.runs.with(0, { ...written.runs[0], expect }) } : { expect }),
  };
}

/** Writes the finding's case and trace, and removes their earlier forms. */
export function writeFinding(finding: Finding, spec: CaseSpec, trace: Trace, out: string, harness: string): void {
  const { check, message, flaky, state, session } = finding;
  const { variant } = finding.plan;
  const written = variant ? spec : caseSpecOf(finding, spec);
  // Named by its content, so that no campaign overwrites another's finding. Nor does one that is on its way to it.
  const content = JSON.stringify(written) + (state === "settled" ? "" : `${session} ${finding.breaks[0]}`);
  const name = `${check}-${createHash("sha256").update(content).digest("hex").slice(0, 8)}`;
  const file = join(out, flaky ? ".flaky" : "", `${name}.yaml`);
  const lines = [`Found by standin fuzz on ${harness}: ${message}`, ...(variant ? differencesIn(variant) : [])];
  const comment = lines.map((line) => line.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, " ")).join("\n");
  replaceFile(file, caseText(written, comment));
  if (finding.file !== file) removeFinding(finding);
  finding.file = file;
  finding.trace = keepTrace(trace, join(out, flaky ? ".flaky" : ".traces", `${name}.jsonl`));
  finding.turns = stretchesOf(spec).reduce((sum, { turns }) => sum + turns.length, 0);
}

export function removeFinding({ file, trace }: Pick<Finding, "file" | "trace">): void {
  for (const path of [file, trace]) if (path) rmSync(path, { force: true });
}
