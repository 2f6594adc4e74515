import { type Answer, type Awaited, placedTurns, type SignalSpec, type Turn, type UserStep } from "standin/case";
import { callsIn, isTrouble, type RunPlan, withCalls } from "./plan.ts";

// What one prompt of a plan comes to in a case: its turns up to the interruption, and the moment of that.

export const BLOCKING = "sleep 47";
const STALL = { kind: "stall", at: "mid-call" } as const;
const LONG_WAIT = { kind: "rate-limit", retryAfter: "5s" } as const;

/** It is there only to give an interruption its moment. */
export function isStage({ shell, error }: Turn): boolean {
  return Boolean(shell?.startsWith("echo cut-")) || Bun.deepEquals(error, LONG_WAIT);
}

export interface Script {
  /** Without the answer. */
  turns: Turn[];
  /** Up to the interruption, if there is one. */
  reached: number;
  moment?: SignalSpec["when"] | "question";
}

function requestsFor(turns: Turn[]): number {
  return placedTurns(turns).reduce((sum, { turn: { times } }) => sum + (typeof times === "number" ? times : 1), 0);
}

/** Among the calls of the last reply, or as the last call of its sub-agent. */
function amid(turns: Turn[], call: Turn): Turn[] {
  const last = turns.at(-1);
  if (!last || isTrouble(last)) return [...turns, call];
  const { delegate } = last;
  const changed = delegate
    ? { ...last, delegate: { ...delegate, turns: delegate.turns.toSpliced(-1, 0, call) } }
    : withCalls(last, callsIn(last).toSpliced(1, 0, call));
  return turns.with(-1, changed ?? last);
}

export function scriptOf({ turns, interruption }: RunPlan, number: number): Script {
  const file = `started-${number}`;
  // Where the file cannot be made, no interruption would come to end the wait.
  const blocking = { shell: `touch ${file} && ${BLOCKING}` };
  const logging = (word: string): Turn => ({ shell: `echo ${word}-${number} >> log.txt` });
  const upTo = (reached: Turn[], moment: Script["moment"]): Script => {
    // A harness that carries on regardless is given something to do that shows.
    const bait = interruption?.send !== "SIGKILL" && (moment === "question" || moment?.file) ? [logging("late")] : [];
    return { turns: [...reached, ...bait], reached: reached.length, moment };
  };
  const afterReply = (turn: Turn): Script => upTo([...turns, turn], { reply: requestsFor(turns) + 1 });
  switch (interruption?.during) {
    case undefined:
      return upTo(turns, undefined);
    case "request":
      // Of a sub-agent, the reply before its answer is held.
      return upTo(turns, { request: Math.max(requestsFor(turns) - Number(Boolean(turns.at(-1)?.delegate)), 1) });
    case "command":
      return upTo([...turns, blocking], { file });
    case "calls":
      return upTo(amid(turns, blocking), { file });
    case "reply":
      return afterReply({ ...logging("cut"), fault: STALL });
    case "back-off":
      return afterReply({ error: LONG_WAIT });
    case "question":
      return upTo([...turns, logging("asked")], "question");
  }
}

/** Which calls raise a question differs, so the user's answers are optional, and there is one to spare. */
export function stepsOf({ answers, interruption }: RunPlan, { turns, reached, moment }: Script): UserStep[] {
  const calls = placedTurns(turns.slice(0, reached)).flatMap(({ turn }) => callsIn(turn));
  const changes = calls.filter(({ write, edit, shell }) => write ?? edit ?? shell?.includes(">>"));
  const count = !answers ? 0 : moment === "question" ? changes.length - 1 : calls.length + 2;
  const given = Array.from({ length: count }, (_, index) => ({
    optional: answers?.[index % answers.length] as Answer,
  }));
  return interruption?.send === "cancel" ? [...given, { await: moment as Awaited }, "cancel"] : given;
}
