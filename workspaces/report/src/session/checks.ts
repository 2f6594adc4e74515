import { sourceAt } from "standin/case";
import type { Check, CheckStatus } from "standin/judge";
import { evidenceLines } from "../evidence.ts";
import { indent, type Line, segment, type Tone } from "../line.ts";
import { sourceFrame } from "../source-frame.ts";
import { lineName, type View } from "../view.ts";
import { checkMessage } from "../wording.ts";
import { fold, type Lines } from "./fold.ts";
import { isTrouble, type Step, type Story } from "./story.ts";

/** In the order in which they are listed. */
const STATUSES: Record<CheckStatus, { mark: string; tone: Tone }> = {
  broken: { mark: "✗", tone: "bad" },
  unjudged: { mark: "?", tone: "bad" },
  warning: { mark: "!", tone: "warning" },
  pending: { mark: "○", tone: "dim" },
  held: { mark: "✓", tone: "good" },
  skipped: { mark: "-", tone: "dim" },
};

function statusAt(check: Check, step: Step): CheckStatus {
  return (check.step ?? 0) > step.number ? "pending" : check.status;
}

/** The checks of a step's own session, by how they stood at it. */
function standingAt({ judgement }: Story, step: Step): [CheckStatus, Check[]][] {
  const own = judgement.checks.filter(
    (check) => (check.session === step.session && check.check !== "error") || isTrouble(check),
  );
  const due = own.filter((check) => check.session <= step.session || step.failures.includes(check));
  // What the case itself asks goes before the invariants, which have no place in it.
  due.sort((a, b) => Number(!a.span) - Number(!b.span));
  const groups = Map.groupBy(due, (check) => statusAt(check, step));
  return (Object.keys(STATUSES) as CheckStatus[]).flatMap((status): [CheckStatus, Check[]][] => {
    const checks = groups.get(status);
    return checks ? [[status, checks]] : [];
  });
}

/** `1 broken, 2 pending, 5 held`. */
export function checkTally(story: Story, step: Step): Line {
  return standingAt(story, step)
    .flatMap(([status, { length }]) => [segment(", ", "dim"), segment(`${length} ${status}`, STATUSES[status].tone)])
    .slice(1);
}

/** What is wrong, the evidence, and the place in the case. */
export function* troubleLines({ trace }: Story, check: Check, view: View, width: number): Lines {
  const { mark, tone } = STATUSES[check.status];
  yield* fold([segment(`${mark} `, tone)], `${check.check}: ${checkMessage(check)}`, width, tone);
  for (const evidence of check.evidence ?? []) yield* indent(evidenceLines(evidence, width - 2), 2);
  if (!check.span) return;
  const { file, source } = sourceAt(trace.header.case, check.span);
  const [arrow = [], , ...rows] = sourceFrame({ file, source, span: check.span, message: "" }, view, width - 2);
  yield* indent([arrow, ...rows], 2);
}

function briefLines(check: Check, status: CheckStatus, width: number): Lines {
  const { mark, tone } = STATUSES[status];
  // The message of a check that breaks later tells its end.
  const foretold = status !== check.status && check.status !== "held";
  const line = check.span ? `, ${lineName(check.span)}` : "";
  const since = isTrouble(check) && check.step ? ` (step ${check.step})` : "";
  const text = foretold
    ? `${check.check}${line}: settled at step ${check.step}`
    : `${check.check}: ${check.message}${since}`;
  return fold([segment(`${mark} `, tone)], text, width, status === "held" ? undefined : tone);
}

/** What failed at this step in full, then every other check as it stood. */
export function* checkLines(story: Story, step: Step, view: View, width: number): Lines {
  for (const check of step.failures) yield* troubleLines(story, check, view, width);
  for (const [status, checks] of standingAt(story, step))
    for (const check of checks) if (!step.failures.includes(check)) yield* briefLines(check, status, width);
}
