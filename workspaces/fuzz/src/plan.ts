import {
  type Action,
  actionsOf,
  type CaseSpec,
  type Damage,
  errorOf,
  type Fixtures,
  faultOf,
  type SignalName,
  type Turn,
} from "standin/case";

/** What the fuzzer varies. All that follows from it, such as which turns are optional, is derived in `specOf`. */
export interface Plan {
  files: Fixtures;
  runs: RunPlan[];
  /** The setting of that name. */
  retries?: number;
  /** The given case that this is a mutation of. */
  origin?: CaseSpec;
}

export interface RunPlan {
  /** Without the final answer, which every run gets. */
  turns: Turn[];
  /** A signal or the user's cancel while the last turn's reply is held, during a command that follows it, or one amid its calls. */
  interruption?: { send: SignalName | "cancel"; during: "request" | "command" | "calls" };
  damage?: Damage;
  /** Its prompt and its answer hold characters of several bytes. */
  wide?: boolean;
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
  { think, say, error, fault, framing, finish, usage }: Turn,
  calls: Action[],
): Turn | undefined {
  const [only, second] = calls;
  const point = faultOf({ fault })?.at;
  if ((!only && (!fault || point === "mid-call")) || (point === "mid-text" && !say)) return undefined;
  const turn = { think, say, ...(second ? { calls } : only), finish, usage, error: fault && error, fault, framing };
  return Object.fromEntries(Object.entries(turn).filter(([, value]) => value !== undefined));
}

/** A harness may rightly give up at this turn, or drop it. */
export function isTrouble(turn: Turn): boolean {
  return (
    Boolean(turn.error ?? turn.fault ?? turn.finish ?? turn.usage) ||
    turn.framing === "no-done" ||
    callsIn(turn).some((call) => call.mangle ?? call.tool ?? call.id !== undefined)
  );
}

export function troublesIn(turn: Turn): string[] {
  const [error, fault] = [errorOf(turn), faultOf(turn)];
  return [
    ...(error ? [`error ${error.kind}`] : []),
    ...(error?.retryAfterMs ? ["retry-after"] : []),
    ...(fault ? [`fault ${fault.kind}`] : []),
    ...(turn.framing ? [`framing ${turn.framing}`] : []),
    ...(turn.finish ? [`finish ${turn.finish}`] : []),
    ...(turn.usage ? ["full context"] : []),
    ...callsIn(turn).flatMap(({ mangle, id, tool }) => [
      ...(mangle ? [`mangle ${mangle}`] : []),
      ...(id === undefined ? [] : ["repeated id"]),
      ...(tool ? ["unknown tool"] : []),
    ]),
  ];
}

export function disruptionsOf({ runs }: Plan): string[] {
  return runs.flatMap(({ turns, interruption, damage }) => [
    ...turns.flatMap(troublesIn),
    ...(interruption ? [interruption.send === "cancel" ? "cancel" : `signal ${interruption.send}`] : []),
    ...(damage ? [`damage ${damage}`] : []),
  ]);
}

/** Disruptions that a harness most often meets with the same code. */
const FAMILIES: [members: RegExp, name: string][] = [
  [/^signal SIG(?!KILL)/, "a cancelling signal"],
  [/^mangle (truncated|not-json)/, "unreadable arguments"],
  [/^mangle /, "wrong arguments"],
  [/^fault (reset|close)/, "a dropped connection"],
  [/^error (rate-limit|overloaded|server)/, "a passing error"],
  [/^error (bad-request|auth|quota)/, "a rejection"],
];

/** What a plan is made of. A failure is a duplicate of a finding if it has all of that finding's ingredients. */
export function ingredientsOf(plan: Plan): Set<string> {
  const turns = plan.runs.flatMap((run) => run.turns);
  return new Set([
    ...disruptionsOf(plan).map((name) => FAMILIES.find(([members]) => members.test(name))?.[1] ?? name),
    ...turns.flatMap((turn) => (turn.calls ? ["parallel calls"] : [])),
    ...(plan.runs.length > 1 ? ["resume"] : []),
    ...Object.entries(plan.files).flatMap(([, fixture]) =>
      fixture === ORDINARY_FILE ? [] : [`file ${JSON.stringify(fixture)}`],
    ),
  ]);
}

export const WORDS = ["alpha", "bravo", "charlie"];
export const ORDINARY_FILE = WORDS.map((word) => `${word}\n`).join("");
