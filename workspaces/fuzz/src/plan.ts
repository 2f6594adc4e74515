import {
  type Action,
  actionsOf,
  type CaseSpec,
  type Damage,
  errorOf,
  type Fixtures,
  faultOf,
  placedTurns,
  type Settings,
  type SignalName,
  type Turn,
} from "standin/case";
import { hookOf, type Refuser } from "standin/judge";
import { disruptionsIn, type Variant } from "./variants/variant.ts";

export type Guards = Pick<Settings, "approval" | "deny" | "hooks">;

/** What the fuzzer varies. All that follows from it, such as which turns are optional, is derived in `specOf`. */
export interface Plan {
  files: Fixtures;
  runs: RunPlan[];
  /** The setting of that name. */
  retries?: number;
  guards?: Guards;
  /** What the harness starts must end with it, or with the prompt that is cancelled. */
  tidy?: boolean;
  /** The given case that this is a mutation of. */
  origin?: CaseSpec;
  /** A given case in another order or form. It is played as it stands, in place of all the above. */
  variant?: Variant;
}

export interface Interruption {
  send: SignalName | "cancel";
  /**
   * - `request`: while the last turn's reply is held.
   * - `calls`: in a command amid that turn's calls, or its sub-agent's.
   * - The others come after the turns: a command, a reply that stalls, the wait before a retry, a question.
   */
  during: "request" | "calls" | "command" | "reply" | "back-off" | "question";
}

/** One prompt. It starts the harness, or resumes it, unless it `follows`. */
export interface RunPlan {
  /** Without the final answer, which every run gets. */
  turns: Turn[];
  /** It goes to the live process of the prompt before. */
  follows?: boolean;
  /** What the user says to the harness's questions, over and over. By default, yes. */
  answers?: ("approve" | "refuse")[];
  interruption?: Interruption;
  damage?: Damage;
  /** Its prompt and its answer hold characters of several bytes. */
  wide?: boolean;
}

/** The prompts of each process. */
export function processesOf<Prompt extends Pick<RunPlan, "follows">>(prompts: Prompt[]): Prompt[][] {
  const starts = prompts.flatMap(({ follows }, index) => (follows && index > 0 ? [] : index));
  return starts.map((start, index) => prompts.slice(start, starts[index + 1]));
}

/** Those of sub-agents too. */
export function allTurnsOf(runs: Pick<RunPlan, "turns">[]): Turn[] {
  return placedTurns(runs.flatMap(({ turns }) => turns)).map(({ turn }) => turn);
}

export function callsIn(turn: Turn): Action[] {
  return actionsOf(turn).map(({ name, action }) => {
    const { options, id, mangle } = action;
    return {
      [name]: action[name],
      ...(options && { options }),
      ...(id !== undefined && { id }),
      ...(mangle && { mangle }),
    };
  });
}

/** The same reply with other calls, in the shortest form. Undefined if nothing legal is left of it. */
export function withCalls(
  { storage, think, say, error, fault, framing, finish, usage }: Turn,
  calls: Action[],
): Turn | undefined {
  const [only, second] = calls;
  const point = faultOf({ fault })?.at;
  const standsAlone = fault ? point !== "mid-call" : finish && say;
  if ((!only && !standsAlone) || (point === "mid-text" && !say)) return undefined;
  const content = { think, say, ...(second ? { calls } : only) };
  const turn = { storage, ...content, finish, usage, error: fault && error, fault, framing };
  return Object.fromEntries(Object.entries(turn).filter(([, value]) => value !== undefined));
}

/** More in one prompt would spend a harness's retries, and a session's time, on waiting. */
export const USUAL_SETBACKS = 4;

export function isSetback({ error, fault }: Turn): boolean {
  return Boolean(error ?? fault);
}

function isReasoningAlone(turn: Turn): boolean {
  return Boolean(turn.think) && !turn.say && !turn.fault && callsIn(turn).length === 0;
}

/** A harness may rightly give up at this turn, or drop it. */
export function isTrouble(turn: Turn): boolean {
  return (
    Boolean(turn.error ?? turn.fault ?? turn.finish ?? turn.usage ?? turn.storage) ||
    turn.framing === "no-done" ||
    isReasoningAlone(turn) ||
    callsIn(turn).some(
      (call) => call.mangle ?? call.tool ?? (call.id !== undefined || call.delegate?.turns.some(isTrouble)),
    )
  );
}

export function troublesIn(turn: Turn): string[] {
  const [error, fault] = [errorOf(turn), faultOf(turn)];
  return [
    ...(error ? [`error ${error.kind}`] : []),
    ...(error?.http ? [`status ${error.http.status}`] : []),
    ...(error?.message ? ["error in other words"] : []),
    ...(error?.retryAfterMs ? ["retry-after"] : []),
    ...(fault ? [`fault ${fault.kind}`] : []),
    ...(turn.framing ? [`framing ${turn.framing}`] : []),
    ...(turn.finish ? [`finish ${turn.finish}`] : []),
    ...(turn.usage ? ["full context"] : []),
    ...(isReasoningAlone(turn) ? ["reasoning alone"] : []),
    ...Object.entries(turn.storage ?? {}).flatMap(([store, state]) =>
      state === "ok" ? [] : `${store} folder ${state}`,
    ),
    ...callsIn(turn).flatMap(({ mangle, id, tool, mcp, delegate }) => [
      ...(mcp ? [`${mcp.server} MCP server`] : []),
      ...(delegate ? ["sub-agent"] : []),
      ...(mangle ? [`mangle ${mangle}`] : []),
      ...(id === undefined ? [] : ["repeated id"]),
      ...(tool ? ["unknown tool"] : []),
    ]),
  ];
}

/** What may forbid a call under these settings. */
export function refusersOf({ approval, deny, hooks }: Guards = {}): Refuser[] {
  return [
    ...(deny ? (["a deny rule"] as const) : []),
    ...(hookOf(hooks?.beforeTool ?? "exit 0")?.objects ? (["a hook"] as const) : []),
    ...(approval ? (["want of approval"] as const) : []),
  ];
}

/** A stop hook sends the model back to work once, so a prompt's turns may hold one answer. */
export function rejectsAnswer({ hooks }: Guards = {}): boolean {
  return Boolean(hookOf(hooks?.stop ?? "exit 0")?.objects);
}

export function disruptionsOf({ runs, guards, variant }: Plan): string[] {
  if (variant) return disruptionsIn(variant.changes);
  const ofRuns = runs.flatMap(({ interruption, damage, answers }) => [
    ...(interruption ? [interruption.send === "cancel" ? "cancel" : `signal ${interruption.send}`] : []),
    ...new Set(answers),
    ...(damage ? [`damage ${damage}`] : []),
  ]);
  return [...allTurnsOf(runs).flatMap(troublesIn), ...ofRuns, ...refusersOf(guards).map(refusalBy)];
}

export function refusalBy(refuser: string): string {
  return `call barred by ${refuser}`;
}

/** Disruptions that a harness most often meets with the same code. */
const FAMILIES: [members: RegExp, name: string][] = [
  [/^signal SIG(?!KILL)/, "a cancelling signal"],
  [/^mangle (truncated|not-json)/, "unreadable arguments"],
  [/^mangle /, "wrong arguments"],
  [/^fault (reset|close|drop)/, "a dropped connection"],
  [/^error (rate-limit|overloaded|server)/, "a passing error"],
  [/^error (bad-request|auth|quota)/, "a rejection"],
];

/** What a plan is made of. A failure is a duplicate of a finding if it has all of that finding's ingredients. */
export function ingredientsOf(plan: Plan): Set<string> {
  const turns = allTurnsOf(plan.runs);
  return new Set([
    ...disruptionsOf(plan).map((name) => FAMILIES.find(([members]) => members.test(name))?.[1] ?? name),
    ...turns.flatMap((turn) => (turn.calls ? ["parallel calls"] : [])),
    ...plan.runs.slice(1).map(({ follows }) => (follows ? "a further prompt" : "resume")),
    ...Object.keys(plan.guards?.hooks ?? {}).map((event) => `a hook for ${event}`),
    ...Object.entries(plan.files).flatMap(([, fixture]) =>
      fixture === ORDINARY_FILE ? [] : [`file ${JSON.stringify(fixture)}`],
    ),
  ]);
}

export const WORDS = ["alpha", "bravo", "charlie"];
export const ORDINARY_FILE = WORDS.map((word) => `${word}\n`).join("");
