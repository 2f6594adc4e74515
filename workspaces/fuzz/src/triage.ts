import { join } from "node:path";
import type { Case } from "standin/case";
import { type Judgement, judge } from "standin/judge";
import type { Trace } from "standin/trace";
import type { Purpose } from "./agenda.ts";
import { caseOf } from "./case-text.ts";
import { variantsWithout } from "./cause.ts";
import { type Docket, openDocket } from "./docket.ts";
import type { Note } from "./earlier.ts";
import { failuresIn, mayHide } from "./failures.ts";
import { type Finding, keepTrace, removeFinding } from "./findings.ts";
import type { Inquiry } from "./follow-up.ts";
import { type Known, knowledgeOf } from "./known.ts";
import type { Plan } from "./plan.ts";
import type { Campaign } from "./tally.ts";

interface Means extends Omit<Inquiry, "play" | "isKnown"> {
  seed: number;
  /** Undefined once the campaign has ended. */
  attempt(purpose: Purpose, testCase: Case, inRealTime?: boolean): Promise<Trace | undefined>;
  start(task: Promise<unknown>): void;
}

/** Tells each session that has been played for an error, a known defect or a new failure. */
export interface Triage {
  docket: Docket;
  /** Gives the defects that the session met: those from before, and this campaign's. */
  examine(plan: Plan, trace: Trace, session: number, judgement?: Judgement): Promise<[Known[], Finding[]]>;
  /** Plays what an earlier campaign left waiting. False if this one ended first. */
  takeUp(note: Note, plan: Plan): Promise<boolean>;
  verify(known: Known): Promise<void>;
}

export function openTriage(campaign: Campaign, means: Means): Triage {
  const { attempt, specFor, out, seed } = means;
  const { findings, errors } = campaign;
  const play = (purpose: Purpose, plan: Plan, inRealTime?: boolean): Promise<Trace | undefined> =>
    attempt(purpose, caseOf(specFor(plan)), inRealTime);
  const { sift, explaining, verify } = knowledgeOf(campaign.known, out, (testCase) =>
    attempt("follow-up", testCase, true),
  );
  const inquiry: Inquiry = {
    ...means,
    play: (plan, inRealTime) => play("follow-up", plan, inRealTime),
    isKnown: async (failure) => (await explaining(failure)) !== undefined,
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

  const examine: Triage["examine"] = async (plan, trace, session, judgement = judge(trace)) => {
    if (judgement.verdict === "error") {
      const file = join(out, ".errors", `${seed}-${session}-${errors.length + 1}.jsonl`);
      errors.push({ message: judgement.failures[0]?.message ?? "", session, trace: keepTrace(trace, file) });
    }
    const [known, failures] = await sift(failuresIn(plan, trace, judgement), trace, session);
    return [known, docket.add({ plan, session, trace, failures, met: known.find(mayHide) })];
  };

  const takeUp: Triage["takeUp"] = async (note, plan) => {
    const trace = await play("recheck", plan);
    if (!trace) return false;
    await examine(plan, trace, 0);
    const failsAgain = failuresIn(plan, trace).some((failure) => failure.break === note.breaks[0]);
    if (failsAgain && !findings.some(({ file }) => file === note.file)) removeFinding(note);
    return true;
  };

  return { docket, examine, takeUp, verify };
}
