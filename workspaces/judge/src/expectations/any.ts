import type { Path } from "standin/case";
import type { CheckStatus } from "../check.ts";
import { broken, type Finding, pending, settle } from "../finding.ts";
import { plural } from "../wording.ts";

const WORST_FIRST: CheckStatus[] = ["broken", "unjudged", "pending", "skipped"];

interface Outcome {
  status: CheckStatus;
  /** The findings that have that status. */
  deciding: Finding[];
  step: number;
}

function outcomeOf(findings: Finding[]): Outcome {
  const status = WORST_FIRST.find((worst) => findings.some((finding) => finding.status === worst)) ?? "held";
  const deciding = findings.filter((finding) => finding.status === status);
  const steps = deciding.map(({ step = 1 }) => step);
  return { status, deciding, step: status === "broken" ? Math.min(...steps) : Math.max(1, ...steps) };
}

/** One finding from the findings of each alternative. */
export function checkAny(alternatives: Finding[][], path: Path): Finding[] {
  const question = { message: `one of ${plural(alternatives.length, "alternative")} holds`, path };
  const outcomes = alternatives.map(outcomeOf);
  const having = (status: CheckStatus): Outcome[] => outcomes.filter((outcome) => outcome.status === status);

  const [held] = having("held").sort((a, b) => a.step - b.step);
  if (held) {
    const message = `alternative ${outcomes.indexOf(held) + 1} holds: ${held.deciding[0]?.message}`;
    return settle({ message, path: [...path, outcomes.indexOf(held)] }, held.step, []);
  }
  if (having("pending").length > 0) return pending(question);
  const step = Math.max(...outcomes.map((outcome) => outcome.step));
  const [open] = [...having("unjudged"), ...having("skipped")];
  if (open) return open.deciding.slice(0, 1).map((finding) => ({ ...finding, step }));

  const reasons = outcomes
    .toSorted((a, b) => a.deciding.length - b.deciding.length)
    .flatMap((o) => o.deciding[0] ?? []);
  const message = `no alternative holds: ${reasons.map((reason) => reason.message).join("; or ")}`;
  const evidence = reasons.flatMap((reason) => reason.evidence ?? []);
  const distinct = evidence.filter((item, index) => evidence.findIndex((o) => o.subject === item.subject) === index);
  return settle(question, step, [broken(message, reasons[0]?.path, distinct)]);
}
