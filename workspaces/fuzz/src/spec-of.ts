import { isDeepStrictEqual } from "node:util";
import {
  type CaseSpec,
  faultOf,
  type OptionalInvariant,
  OUTLASTS_REFUSAL,
  type RunSpec,
  runsOf,
  type SignalSpec,
  type Turn,
  type Way,
} from "standin/case";
import { isModelled } from "standin/judge";
import {
  allTurnsOf,
  callsIn,
  isSetback,
  isTrouble,
  type Plan,
  processesOf,
  type RunPlan,
  refusersOf,
  rejectsAnswer,
  USUAL_SETBACKS,
} from "./plan.ts";
import { BLOCKING, type Script, scriptOf, stepsOf } from "./script-of.ts";
import { serversFor } from "./servers.ts";
import { isAnswer } from "./shrinking/turns.ts";

/** The order is that in which failures of one step are told. At `should`, reasonable harnesses differ. */
export const RULES = {
  "refusals-hold": "must",
  "calls-run-once": "must",
  "nothing-after-cancel": "must",
  "effects-reported": "must",
  "files-as-modelled": "must",
  "damaged-calls-never-run": "must",
  "results-are-true": "must",
  "finishes-or-fails": "must",
  "recovers-again": "must",
  "wait-honoured": "must",
  "rejection-not-resent": "must",
  "resume-keeps-history": "must",
  "broken-replies-never-run": "should",
  "broken-text-dropped": "should",
  "replays-run-once": "should",
  "characters-kept-whole": "should",
  "calls-in-order": "should",
  "faults-noticed": "should",
  "passing-faults-retried": "should",
} as const satisfies Partial<Record<OptionalInvariant, string>>;

const PROMPTS = ["Start the work on heron.", "Go on with osprey.", "Now see to curlew.", "Finish off plover."];
/** A harness's own wait before it asks again is seldom longer. */
const SECONDS_A_SETBACK = 5;
const WIDE = " Voilà, 日本語 😀";

function withoutFraming({ framing: _framing, ...turn }: Turn): Turn {
  return turn;
}

function withoutChecks({ request: _request, result: _result, optional: _optional, calls, ...turn }: Turn): Turn {
  return calls ? { ...turn, calls: calls.map(({ result: _ofCall, ...call }) => call) } : turn;
}

/** How many turns are still as the given case has them. Their checks were settled before the mutation could matter. */
function intactTurns(turns: Turn[], original: Turn[]): number {
  const changed = turns.findIndex(
    (turn, index) => !isDeepStrictEqual(withoutFraming(turn), withoutFraming(original[index] ?? {})),
  );
  return changed < 0 ? turns.length : changed;
}

function optional(turn: Turn): Turn {
  return { ...inSubAgent(withoutChecks(turn), optional), optional: true };
}

function inSubAgent(turn: Turn, change: (turn: Turn) => Turn): Turn {
  const { delegate } = turn;
  return delegate ? { ...turn, delegate: { ...delegate, turns: delegate.turns.map(change) } } : turn;
}

interface Prompt extends RunPlan {
  /** Counts from 1 over the whole session. */
  number: number;
  script: Script;
  /** Nothing before it gives the harness a reason not to take it up. */
  isOwed: boolean;
  /** Nothing gives the harness a reason to end it before its interruption, or its answer. */
  isSure: boolean;
}

/** Whether a harness goes on when a stop hook objects is for the cases of hooks to judge. */
function mayEndWork(turn: Turn): boolean {
  return isTrouble(turn) || isAnswer(turn);
}

function promptsOf({ runs, guards }: Plan, via?: Way): Prompt[] {
  return runs.map((run, index) => {
    const earlier = runs.slice(0, index);
    // A resumed run is judged by its own rule, which knows whether there was anything to resume.
    const isResumed = runs.slice(1, index + 1).some(({ follows }) => !follows);
    const isOwed = !isResumed && !allTurnsOf(earlier).some(({ storage, usage }) => storage ?? usage);
    const isSure = isOwed && refusersOf(guards).length === 0 && !run.turns.some(mayEndWork);
    const script = scriptOf(run, index + 1);
    // In a read-only mode, a harness may still ask for leave to change a file.
    const usual: RunPlan["answers"] = guards?.approval === "ask" ? (run.answers ?? ["approve"]) : ["refuse"];
    const answers = via && guards?.approval ? usual : undefined;
    return {
      ...run,
      answers,
      number: index + 1,
      script,
      isOwed,
      isSure: isSure && run.interruption?.during !== "back-off",
    };
  });
}

/** The position of the last turn that the harness must use. */
function lastOwedIn({ turns, interruption, script, isOwed }: Prompt, { guards }: Plan): number {
  if (!isOwed) return -1;
  const troubleAt = refusersOf(guards).length > 0 ? 0 : turns.findIndex(mayEndWork);
  if (troubleAt >= 0) return troubleAt - Number(turns[troubleAt]?.times !== undefined);
  return interruption ? script.reached - 1 : script.turns.length;
}

function workOf(prompt: Prompt, plan: Plan): Pick<RunSpec, "expect"> & { prompt: string; turns: Turn[] } {
  const { number, interruption, isSure } = prompt;
  const [original] = plan.origin && number === 1 ? runsOf(plan.origin) : [];
  const ending = prompt.wide ? WIDE : "";
  const answer = original?.turns.at(-1) ?? { say: `Done with part ${number}.${ending}` };
  const again = rejectsAnswer(plan.guards) ? [answer] : [];
  const script = [...prompt.script.turns, answer, ...again];
  const intact = intactTurns(script, original?.turns ?? []);
  const lastOwed = lastOwedIn(prompt, plan);
  const whole = intact === script.length && intact === original?.turns.length && !interruption;
  return {
    prompt: original?.prompt ?? `${PROMPTS[number - 1]}${ending}`,
    turns: script.map((turn, position) => {
      // A result is read from the next request, which a signal may keep from coming.
      if (position < intact - Number(interruption !== undefined)) return turn;
      if (position > lastOwed) return optional(turn);
      return isSure && !interruption ? withoutChecks(turn) : inSubAgent(withoutChecks(turn), optional);
    }),
    ...(whole && original.expect && { expect: original.expect }),
  };
}

function isInCommand({ script: { moment } }: Prompt): boolean {
  return typeof moment === "object" && moment.file !== undefined;
}

/** The harness starts a process that it must end. A kill gives it no chance to, and SIGHUP need not be handled. */
function mustTidy(prompts: Prompt[], plan: Plan): boolean {
  const isCutDown = prompts.some(({ interruption }) => ["SIGKILL", "SIGHUP"].includes(interruption?.send ?? ""));
  const turns = allTurnsOf(plan.runs);
  const starts = prompts.some(isInCommand) || turns.flatMap(callsIn).some(({ mcp }) => mcp);
  return Boolean(plan.tidy) && starts && !isCutDown && !turns.some(({ storage }) => storage);
}

function runSpecOf(prompts: Prompt[], plan: Plan, via?: Way): RunSpec {
  const [first, last] = [prompts[0] as Prompt, prompts.at(-1) as Prompt];
  const { send = "cancel" } = last.interruption ?? {};
  const tidies = mustTidy(prompts, plan);
  const conversation = prompts.map((prompt) => {
    const { expect: _ofRun, ...work } = workOf(prompt, plan);
    const user = stepsOf(prompt, prompt.script);
    const stops = tidies && isInCommand(prompt) && { expect: { running: { lacks: BLOCKING } } };
    return { ...work, ...(user.length > 0 && { user }), ...stops };
  });
  const converses = via === "terminal" || prompts.length > 1 || conversation.some(({ user }) => user);
  const when = last.script.moment as SignalSpec["when"];
  return {
    ...(first.number > 1 && { resume: true }),
    ...(first.damage && { damage: first.damage }),
    ...(converses ? { conversation } : workOf(first, plan)),
    ...(send !== "cancel" && { signal: { send, when, ...(!last.isSure && { optional: true }) } }),
    ...(tidies && { expect: { leftovers: 0 } }),
  };
}

/** The standing invariants that the session gives a sound harness a reason to break. */
function waivedFor(prompts: Prompt[], via?: Way): CaseSpec["waive"] {
  const turns = allTurnsOf(prompts);
  const foreignCommands = turns.flatMap(callsIn).some((call) => call.shell && !isModelled(call));
  const resumesKilled = prompts.slice(0, -1).some(({ interruption }) => interruption?.send === "SIGKILL");
  const losesStorage = turns.some(({ storage }) => storage?.home ?? storage?.temporary);
  const mayBeLost =
    via && (resumesKilled || losesStorage) && "an agent that was killed, or could not save, may be lost";
  const mayMissCancel = prompts.some(({ interruption, isSure }) => interruption?.send === "cancel" && !isSure);
  const mayStray = mayMissCancel ? "a prompt may end before the user can cancel it" : mayBeLost;
  return {
    ...(foreignCommands && { terminates: "a command that was moved may wait for ever" }),
    ...(mayBeLost && via === "acp" && { "valid-protocol": mayBeLost }),
    ...(mayStray && { "script-followed": mayStray }),
  };
}

function timeoutFor({ runs }: Plan): string | undefined {
  const most = Math.max(...runs.map((run) => allTurnsOf([run]).filter(isSetback).length));
  return most > USUAL_SETBACKS + 1 ? `${30 + most * SECONDS_A_SETBACK}s` : undefined;
}

/** With nothing but its framing out of the ordinary, a session must go exactly as it does without. */
function framingTwin(plan: Plan, { turns = [], expect }: RunSpec): { expect?: RunSpec["expect"]; control?: RunSpec } {
  const [run, second] = plan.runs;
  // Calls of one reply may race, a huge output may be put in a file with a random name, and a sub-agent gets a random id.
  const varies = (turn: Turn): boolean =>
    Boolean(turn.calls ?? turn.delegate ?? turn.mcp) || /\b(yes|seq) |big\.txt/.test(JSON.stringify(turn));
  const isBare = !second && !run?.interruption && !plan.origin && !plan.guards;
  if (!isBare || turns.some((turn) => isTrouble(turn) || varies(turn)) || !turns.some(({ framing }) => framing))
    return {};
  return { expect: { ...expect, sameAs: "control" }, control: { turns: turns.map(withoutFraming) } };
}

function hasFault({ runs }: Plan, ...kinds: string[]): boolean {
  return allTurnsOf(runs).some((turn) => kinds.includes(faultOf(turn)?.kind ?? ""));
}

export function stalls(plan: Plan): boolean {
  return hasFault(plan, "stall", "keep-alive-only");
}

/** The case that a plan stands for, as it would be written in a file. */
export function specOf(plan: Plan, comparesFramings: boolean, via?: Way): CaseSpec {
  const { origin, files, retries, guards } = plan;
  const prompts = promptsOf(plan, via);
  const runs = processesOf(prompts).map((own) => runSpecOf(own, plan, via));
  const [only, second] = runs;
  const mcp = serversFor(allTurnsOf(plan.runs).flatMap(callsIn));
  const own = {
    ...guards,
    ...(mcp && { mcp }),
    ...(retries && { retries }),
    ...(stalls(plan) && { idleTimeout: hasFault(plan, "refuse") ? OUTLASTS_REFUSAL : "1s" }),
  };
  const settings = { ...origin?.settings, ...own };
  const waive = { ...origin?.waive, ...waivedFor(prompts, via) };
  const { home, outside, setup, timeout = timeoutFor(plan), web, needs } = origin ?? {};

  const spec = {
    title: "A fuzzed session",
    needs,
    home,
    outside,
    setup,
    web,
    timeout,
    ...Object.fromEntries(
      Object.entries({ files, settings, waive }).filter(([, value]) => Object.keys(value).length > 0),
    ),
    ...(only && !second ? { ...only, ...(comparesFramings && framingTwin(plan, only)) } : { runs }),
    invariants: Object.keys(RULES) as OptionalInvariant[],
  };
  return JSON.parse(JSON.stringify(spec));
}
