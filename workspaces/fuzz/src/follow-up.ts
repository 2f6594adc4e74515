import type { CaseSpec, Level } from "standin/case";
import { eventsOf, type Trace } from "standin/trace";
import { causeOf } from "./cause.ts";
import { type Failure, failuresIn, isHang, upToFailure } from "./failures.ts";
import { type Finding, writeFinding } from "./findings.ts";
import type { Plan } from "./plan.ts";
import { shrink } from "./shrink.ts";
import { stalls } from "./spec-of.ts";
import { shrinkVariant } from "./varying.ts";

const CONFIRMATIONS = 2;
const SHRINK_BUDGET = 200;

export interface Inquiry {
  /** Undefined once the campaign has ended. */
  play(plan: Plan, inRealTime: boolean): Promise<Trace | undefined>;
  specFor(plan: Plan): CaseSpec;
  /** The failure of this plan is known, or does not matter. */
  isKnown(failure: Failure, plan: Plan): Promise<boolean>;
  out: string;
  harness: string;
  /** The longest that one finding may be shrunk. */
  shrinkMs: number;
  /** When the campaign ends, by `performance.now`. */
  deadline: number;
  onChange(): void;
}

/** A session, with those of its failures that nothing explains yet. */
export interface Suspect {
  plan: Plan;
  session: number;
  trace: Trace;
  /** The first is the one to follow up. */
  failures: [Failure, ...Failure[]];
}

/** A `should` finding must not stand for a more serious failure. */
function breaksAmong(failures: Failure[], level: Level): string[] {
  return [...new Set(failures.flatMap((each) => (level === "must" || each.level === level ? each.break : [])))];
}

/** Makes the finding show this session, on disk too. */
export function show(
  finding: Finding,
  { plan, trace, failures }: Suspect,
  inquiry: Inquiry,
  needsSkipping = false,
): void {
  const [{ check, level, message, played }] = failures;
  const cause = causeOf(finding.flaky || finding.state !== "settled" ? played : plan);
  Object.assign(finding, { check, level, message, plan, cause, breaks: breaksAmong(failures, level) });
  // A busy machine may run a stall's short idle timeout out by itself.
  finding.doubtful = (finding.flaky || finding.state !== "settled") && (stalls(plan) || needsSkipping);
  writeFinding(finding, inquiry.specFor(plan), trace, inquiry.out, inquiry.harness);
  inquiry.onChange();
}

/** Shrinks a failure and repeats it. If the campaign ends first, the finding is left waiting, as small as it got. */
export async function followUp(finding: Finding, suspect: Suspect, workers: number, inquiry: Inquiry): Promise<void> {
  const [lead] = suspect.failures;
  const failed = new Map([[suspect.plan, suspect]]);
  const steps = [suspect.plan];
  let [isCutOff, lastMs] = [false, 0];
  const recurred = { withSkips: false, without: false };

  const fails = async (plan: Plan, inRealTime = false): Promise<boolean> => {
    const began = performance.now();
    const trace = await inquiry.play(plan, inRealTime);
    isCutOff ||= !trace;
    const failures = trace ? failuresIn(plan, trace) : [];
    const same = failures.find((failure) => failure.break === lead.break);
    // On its way to being small, a new defect must not turn into a known one.
    if (!trace || !same || (await inquiry.isKnown(same, plan))) return false;
    const skips = eventsOf(trace, "skip");
    recurred[skips.length > 0 ? "withSkips" : "without"] = true;
    lastMs = performance.now() - began + skips.reduce((sum, { duration }) => sum + duration, 0);
    failed.set(plan, { ...suspect, plan, trace, failures: [same, ...failures] });
    return true;
  };
  // In real time, as `standin run` will play it.
  const recurs = async (plan: Plan): Promise<boolean> => {
    for (let done = 0; done < CONFIRMATIONS; done += workers) {
      const tries = Array.from({ length: Math.min(workers, CONFIRMATIONS - done) }, () => fails(plan, true));
      if (!(await Promise.all(tries)).every(Boolean)) return false;
    }
    return true;
  };
  const become = (state: Finding["state"], plan = steps.at(-1) as Plan): void => {
    finding.state = state;
    show(finding, failed.get(plan) as Suspect, inquiry, finding.flaky && recurred.withSkips && !recurred.without);
  };

  become("shrinking");
  const until = performance.now() + inquiry.shrinkMs;
  const isOver = (): boolean =>
    isCutOff || performance.now() >= Math.min(until, inquiry.deadline - (CONFIRMATIONS + 1) * lastMs);
  const onProgress = (smaller: Plan): void => {
    steps.push(smaller);
    become("shrinking");
  };
  // A hang would have to be waited out once more, only to learn what the first step of shrinking shows as well.
  const hangs = isHang(lead.break);
  const cut = upToFailure(suspect.plan, lead);
  if (!isOver() && !hangs && (await fails(cut))) onProgress(cut);
  if (!isOver() && (hangs || steps.length > 1 || (await fails(suspect.plan)))) {
    const start = hangs ? cut : (steps.at(-1) as Plan);
    await (start.variant ? shrinkVariant : shrink)(start, {
      stillFails: (plan) => fails(plan),
      budget: SHRINK_BUDGET,
      workers,
      isOver,
      onProgress,
    });
  }
  finding.rough = isOver();

  // A race may have let a step through by luck.
  for (const plan of new Set([...steps.slice(-2).reverse(), suspect.plan]))
    if (await recurs(plan)) return become("settled", plan);
  finding.flaky = !isCutOff;
  become(isCutOff ? "waiting" : "settled");
}
