import { join } from "node:path";
import type { CaseSpec } from "standin/case";
import type { Check, Judgement } from "standin/judge";
import { explains, type Finding, levelOf, removeFinding, writeFinding } from "./findings.ts";
import type { Plan } from "./plan.ts";
import { shrink } from "./shrink.ts";

const CONFIRMATIONS = 2;
const SHRINK_BUDGET = 120;

export interface Inquiry {
  judgePlan(plan: Plan): Promise<Judgement>;
  specFor(plan: Plan): CaseSpec;
  findings: Finding[];
  flaky: Finding[];
  out: string;
  harness: string;
  workers: number;
  abort?: AbortSignal;
  /** Time is up: what is found is confirmed and kept, but shrunk no further. */
  isLate(): boolean;
}

/** Confirms a failure, shrinks it and files it. Its file is written first and kept current, so Ctrl-C loses nothing. */
export async function followUp(
  plan: Plan,
  { check, message }: Check,
  session: number,
  inquiry: Inquiry,
): Promise<void> {
  const { findings, flaky, out, harness, workers, abort } = inquiry;
  const known = findings.find((earlier) => explains(earlier, plan, { check, message }));
  if (known) return void known.duplicates++;

  const finding: Finding = { check, level: levelOf(check), message, plan, session, duplicates: 0, turns: 0, file: "" };
  const messages = new WeakMap<Plan, string>();
  const store = (current: Plan, folder = out): void => {
    Object.assign(finding, { plan: current, message: messages.get(current) ?? message });
    writeFinding(finding, inquiry.specFor(current), folder, harness);
  };
  const fails = async (candidate: Plan): Promise<boolean> => {
    const { verdict, failures } = await inquiry.judgePlan(candidate);
    const same = verdict === "fail" ? failures.find((failure) => failure.check === check) : undefined;
    if (same) messages.set(candidate, same.message);
    return same !== undefined;
  };
  const recurs = async (candidate: Plan): Promise<boolean> => {
    const outcomes = await Promise.all(Array.from({ length: CONFIRMATIONS }, () => fails(candidate)));
    return outcomes.every(Boolean) || Boolean(abort?.aborted);
  };

  store(plan);
  if (!(await recurs(plan))) {
    store(plan, join(out, ".flaky"));
    return void flaky.push(finding);
  }
  const stillFails = async (candidate: Plan): Promise<boolean> =>
    !abort?.aborted && !inquiry.isLate() && fails(candidate);
  const steps = [plan];
  const onProgress = (smaller: Plan): void => {
    steps.push(smaller);
    store(smaller);
  };
  await shrink(plan, { stillFails, budget: SHRINK_BUDGET, workers, onProgress });
  // A race may have let one step through by luck.
  while (steps.length > 1 && !(await recurs(steps.at(-1) as Plan))) steps.pop();
  store(steps.at(-1) as Plan);

  const twin = findings.find((earlier) => explains(earlier, finding.plan, finding));
  if (!twin) return void findings.push(finding);
  twin.duplicates++;
  if (twin.file !== finding.file) removeFinding(finding);
}
