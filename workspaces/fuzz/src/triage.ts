import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import type { Case } from "standin/case";
import { readTraceFile } from "standin/engine";
import { type Judgement, judge } from "standin/judge";
import type { Trace } from "standin/trace";
import type { Purpose } from "./agenda.ts";
import { caseOf } from "./case-text.ts";
import { variantsWithout } from "./cause.ts";
import { type Docket, openDocket } from "./docket.ts";
import type { Note } from "./earlier.ts";
import { explains, type Failure, failuresIn, mayHide, upToFailure } from "./failures.ts";
import { type Finding, keepTrace, removeFinding } from "./findings.ts";
import type { Inquiry } from "./follow-up.ts";
import { type Known, knowledgeOf } from "./known.ts";
import type { Plan } from "./plan.ts";
import { type Campaign, isJudged } from "./tally.ts";

interface Means extends Omit<Inquiry, "play" | "isKnown"> {
  seed: number;
  /** Undefined once the campaign has ended. */
  attempt(purpose: Purpose, testCase: Case, inRealTime?: boolean): Promise<Trace | undefined>;
  start(task: Promise<unknown>): void;
  matters?(rule: string, testCase: Case): Promise<boolean>;
}

/** Tells each session that has been played for an error, a known defect or a new failure. */
export interface Triage {
  docket: Docket;
  /** Gives the defects that the session met: those from before, and this campaign's. */
  examine(plan: Plan, trace: Trace, session: number, judgement?: Judgement): Promise<[Known[], Finding[]]>;
  /** Plays what an earlier campaign left waiting. False if that showed nothing, so that it still waits. */
  takeUp(note: Note, plan: Plan): Promise<boolean>;
  verify(known: Known): Promise<void>;
}

export function openTriage(campaign: Campaign, means: Means): Triage {
  const { attempt, specFor, out, seed, matters } = means;
  const { findings, errors } = campaign;
  const play = (purpose: Purpose, plan: Plan, inRealTime?: boolean): Promise<Trace | undefined> =>
    attempt(purpose, caseOf(specFor(plan)), inRealTime);
  const { sift, explaining, verify } = knowledgeOf(campaign.known, out, (testCase) =>
    attempt("follow-up", testCase, true),
  );
  const counts = async ({ check }: Failure, plan: Plan): Promise<boolean> =>
    !matters || matters(check, caseOf(specFor(plan)));
  const inquiry: Inquiry = {
    ...means,
    play: (plan, inRealTime) => play("follow-up", plan, inRealTime),
    isKnown: async (failure, plan) => (await explaining(failure)) !== undefined || !(await counts(failure, plan)),
  };

  const recheck = async (plan: Plan, session: number): Promise<void> => {
    const trace = await play("recheck", plan);
    if (!trace) return;
    campaign.rechecks++;
    await examine(plan, trace, session);
  };
  const docket = openDocket(findings, inquiry, (plan, session, cause) => {
    for (const variant of variantsWithout(plan, cause)) means.start(recheck(variant, session));
  });

  /** To ask may cost a session, so a failure that a finding explains is dropped unasked. */
  const mattering = async (plan: Plan, failures: Failure[]): Promise<Failure[]> => {
    const kept: Failure[] = [];
    for (const failure of failures) {
      const isFound = findings.some((finding) => finding.state === "settled" && explains(finding, failure));
      if (!isFound && (await counts(failure, upToFailure(plan, failure)))) kept.push(failure);
    }
    return kept;
  };

  const file = async (plan: Plan, trace: Trace, session: number, all: Failure[]): Promise<[Known[], Finding[]]> => {
    const [known, left] = await sift(all, trace, session);
    const failures = matters ? await mattering(plan, left) : left;
    return [known, docket.add({ plan, session, trace, failures, met: known.find(mayHide) })];
  };

  const examine: Triage["examine"] = async (plan, trace, session, judgement = judge(trace)) => {
    if (judgement.verdict === "error") {
      const kept = keepTrace(trace, join(out, ".errors", `${seed}-${session}-${errors.length + 1}.jsonl`));
      errors.push({ message: judgement.failures[0]?.message ?? "", session, trace: kept });
    }
    return file(plan, trace, session, failuresIn(plan, trace, judgement));
  };

  const takeUp: Triage["takeUp"] = async (note, plan) => {
    const trace = await play("recheck", plan);
    if (!trace) return false;
    const judgement = judge(trace);
    await examine(plan, trace, 0, judgement);
    if (!isJudged(judgement)) return false;
    const asNoted = (of: Trace): Failure[] => failuresIn(plan, of).filter((each) => each.break === note.breaks[0]);
    if (asNoted(trace).length === 0) {
      // On the very same harness the first failure still counts, and is followed up from its trace.
      const first = existsSync(note.trace) ? readTraceFile(note.trace) : undefined;
      const failures = first?.header.harness.digest === trace.header.harness.digest ? asNoted(first) : [];
      if (!first || failures.length === 0) {
        const reason = "an earlier campaign's finding, which the harness as it now is does not show";
        campaign.leftOut.push({ id: basename(note.file), reason });
        return true;
      }
      await file(plan, first, 0, failures);
    }
    if (!findings.some((finding) => finding.file === note.file)) removeFinding(note);
    return true;
  };

  return { docket, examine, takeUp, verify };
}
