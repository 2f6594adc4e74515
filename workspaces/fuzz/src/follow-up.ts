import { join } from "node:path";
import type { CaseSpec } from "standin/case";
import { writeTrace } from "standin/engine";
import type { Check, Judgement } from "standin/judge";
import type { Trace } from "standin/trace";
import { blames, explains, type Finding, leadingFailure, levelOf, removeFinding, writeFinding } from "./findings.ts";
import type { Plan } from "./plan.ts";
import { shrink } from "./shrink.ts";

const CONFIRMATIONS = 2;
const SHRINK_BUDGET = 200;

export interface Inquiry {
  judgePlan(plan: Plan): Promise<Judgement>;
  specFor(plan: Plan): CaseSpec;
  findings: Finding[];
  flaky: Finding[];
  out: string;
  harness: string;
  workers: number;
  abort?: AbortSignal;
  /** For how long a finding may be shrunk from now on. */
  shrinkMs(level: Finding["level"]): number;
}

interface FailedSession {
  plan: Plan;
  session: number;
  trace: Trace;
  failures: Check[];
  /** The plan without what came after a failure. */
  upTo(failure: Check): Plan;
}

function kindOf(failure: Check): string {
  return `${levelOf(failure)} ${failure.check}`;
}

/** Counts the duplicates among a session's failures, and gives the first that is none, and follows from none. */
function unexplained({ plan, failures }: FailedSession, findings: Finding[]): Check | undefined {
  const known = new Set(failures.flatMap((failure) => findings.find((it) => explains(it, plan, failure)) ?? []));
  for (const finding of known) finding.duplicates++;
  const covered = new Set([...known].flatMap(({ breaks }) => breaks));
  return leadingFailure(failures.filter((failure) => !covered.has(kindOf(failure))));
}

function addTo(list: Finding[], finding: Finding): void {
  const twin = list.find((earlier) => explains(earlier, finding.plan, finding));
  if (!twin) return void list.push(finding);
  twin.duplicates++;
  if (twin.file !== finding.file) removeFinding(finding);
}

/** Confirms a failure, shrinks it and files it. Its file is written first and kept current, so Ctrl-C loses nothing. */
export async function followUp(failed: FailedSession, inquiry: Inquiry): Promise<void> {
  const { findings, flaky, out, harness, workers, abort } = inquiry;
  const failure = unexplained(failed, findings);
  if (!failure) return;

  const { plan, session } = failed;
  const { check, message } = failure;
  const level = levelOf(failure);
  const isSame = (other: Check): boolean => other.check === check && levelOf(other) === level;
  const finding: Finding = { check, level, message, plan, session, breaks: [], duplicates: 0, turns: 0, file: "" };
  const failuresOf = new WeakMap([[plan, failed.failures]]);
  const store = (current: Plan, folder = out): void => {
    const failures = failuresOf.get(current) ?? [];
    finding.plan = current;
    finding.message = failures.find(isSame)?.message ?? message;
    // A `should` finding must not stand for a more serious failure.
    finding.breaks = failures.filter((each) => level === "must" || levelOf(each) === "should").map(kindOf);
    writeFinding(finding, inquiry.specFor(current), folder, harness);
  };
  const fails = async (candidate: Plan): Promise<boolean> => {
    const judgement = await inquiry.judgePlan(candidate);
    const same = blames(judgement) && judgement.failures.some(isSame);
    if (same) failuresOf.set(candidate, judgement.failures);
    return same;
  };
  const recurs = async (candidate: Plan): Promise<boolean> => {
    for (let done = 0; done < CONFIRMATIONS; done += workers) {
      const tries = Array.from({ length: Math.min(workers, CONFIRMATIONS - done) }, () => fails(candidate));
      if (!(await Promise.all(tries)).every(Boolean)) return Boolean(abort?.aborted);
    }
    return true;
  };

  store(plan);
  const steps = [plan];
  const deadline = performance.now() + inquiry.shrinkMs(level);
  const isOver = (): boolean => Boolean(abort?.aborted) || performance.now() >= deadline;
  const onProgress = (smaller: Plan): void => {
    steps.push(smaller);
    store(smaller);
  };
  const played = failed.upTo(failure);
  if (!isOver() && played.runs.length > 0 && (await fails(played))) onProgress(played);
  if (!isOver() && (steps.length > 1 || (await fails(plan)))) {
    const search = { stillFails: fails, budget: SHRINK_BUDGET, workers, isOver, onProgress };
    await shrink(steps.at(-1) as Plan, search);
  }

  // A race may have let a step through by luck.
  for (const candidate of new Set([...steps.slice(-2).reverse(), plan])) {
    if (await recurs(candidate)) {
      store(candidate);
      return addTo(findings, finding);
    }
  }
  store(steps.at(-1) as Plan, join(out, ".flaky"));
  addTo(flaky, finding);
  if (!flaky.includes(finding)) return;
  finding.trace = finding.file.replace(/yaml$/, "jsonl");
  writeTrace(failed.trace, finding.trace);
}
