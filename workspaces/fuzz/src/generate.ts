import * as fc from "fast-check";
import {
  type Action,
  DAMAGES,
  ERROR_KINDS,
  FAULT_KINDS,
  FAULT_POINTS,
  FRAMINGS,
  MANGLES,
  type Turn,
} from "standin/case";
import type { Abilities } from "./abilities.ts";
import { actionsFor, filesOf } from "./actions.ts";
import { type Plan, type RunPlan, withCalls } from "./plan.ts";

const KINDS = [
  "errors",
  "faults",
  "framings",
  "parallel calls",
  "bad calls",
  "failing calls",
  "chatter",
  "awkward files",
  "awkward text",
  "noisy commands",
  "interruptions",
  "resumes",
] as const;
/** More would spend a harness's retries, and a session's time, on waiting. */
export const MAX_SETBACKS = 3;

/** The generators of one session. */
export interface Palette {
  kinds: ReadonlySet<string>;
  /** A few sound turns that belong together. */
  work: fc.Arbitrary<Turn[]>;
  setback: fc.Arbitrary<Turn>;
  framing: fc.Arbitrary<Turn["framing"]>;
  interruption: fc.Arbitrary<RunPlan["interruption"]>;
  damage: fc.Arbitrary<RunPlan["damage"]>;
}

function sometimes<Value>(wanted: boolean, value: fc.Arbitrary<Value>, oneIn: number): fc.Arbitrary<Value | undefined> {
  const never = fc.constant(undefined);
  return wanted ? fc.oneof({ weight: oneIn - 1, arbitrary: never }, value) : never;
}

function setbacks(
  calls: fc.Arbitrary<Action[]>,
  { stalls }: Abilities,
  kinds: ReadonlySet<string>,
): fc.Arbitrary<Turn> {
  const error = fc.oneof(
    {
      weight: 12,
      arbitrary: fc.constantFrom("rate-limit", "overloaded", "server").map((kind): Turn => ({ error: kind })),
    },
    { weight: 5, arbitrary: fc.constantFrom(...ERROR_KINDS).map((kind): Turn => ({ error: kind })) },
    {
      weight: 2,
      arbitrary: fc.constantFrom("1s", "3s").map((retryAfter): Turn => ({ error: { kind: "rate-limit", retryAfter } })),
    },
    fc.constant<Turn>({ error: "bad-request", times: 25 }),
  );
  const kind = fc.constantFrom(
    ...FAULT_KINDS.filter((name) => stalls || (name !== "stall" && name !== "keep-alive-only")),
  );
  const fault = fc.tuple(kind, fc.constantFrom(...FAULT_POINTS), calls, fc.nat(2)).map(([name, at, own, shape]) => {
    const say = at === "mid-text" || shape === 0 ? "Let me see to that." : undefined;
    return withCalls({ say, fault: { kind: name, at } }, at === "mid-call" || shape > 0 ? own : []) as Turn;
  });
  if (kinds.has("errors") === kinds.has("faults")) return fc.oneof(error, fault);
  return kinds.has("errors") ? error : fault;
}

export function paletteOf(abilities: Abilities, kinds: ReadonlySet<string>): Palette {
  const flaw = fc.oneof(
    fc.constantFrom(...MANGLES).map((mangle) => (call: Action) => ({ ...call, mangle })),
    fc.constant((call: Action): Action => ({ ...call, id: "call_same" })),
    fc.constant((): Action => ({ tool: { name: "no_such_tool", arguments: { x: 1 } } })),
  );
  const steps = fc
    .tuple(actionsFor(abilities, kinds), sometimes(kinds.has("bad calls"), flaw, 3))
    .map(([calls, spoil]) => calls.map((call) => (spoil && call === calls.at(-1) ? spoil(call) : call)));
  const single = steps.map((calls) => calls.slice(-1));
  const several = fc.array(single, { minLength: 2, maxLength: 3 }).map((lists) => lists.flat());
  const parallel = kinds.has("parallel calls");
  const replies = fc.oneof(
    steps.map((calls) => calls.map((call) => [call])),
    ...(parallel ? [several.map((calls) => [calls])] : []),
  );

  const framing = fc.constantFrom(...FRAMINGS);
  const manner = fc.record({
    think: sometimes(kinds.has("chatter"), fc.constant("The next step is clear."), 3),
    say: sometimes(kinds.has("chatter"), fc.constantFrom("On it.", "Voilà 😀", "\n\n"), 3),
    framing: sometimes(kinds.has("framings"), framing, 2),
  });
  const during = abilities.actions.includes("shell") ? (["request", "command"] as const) : (["request"] as const);
  return {
    kinds,
    framing,
    work: fc.tuple(replies, manner).map(([lists, style]) => lists.map((calls) => withCalls(style, calls) as Turn)),
    setback: setbacks(parallel ? fc.oneof(single, several) : single, abilities, kinds),
    interruption: fc.record({
      send: fc.constantFrom("SIGINT", "SIGINT", "SIGTERM", "SIGHUP", "SIGKILL", "SIGKILL"),
      during: fc.constantFrom(...during),
    }),
    damage: sometimes(abilities.damage, fc.constantFrom(...DAMAGES), 3),
  };
}

/** Drops the setbacks past the limit, so that the faults stop and the script ends healthy. */
export function calmed(turns: Turn[]): Turn[] {
  let setbacksSoFar = 0;
  return turns.filter((turn) => !(turn.error ?? turn.fault) || ++setbacksSoFar <= MAX_SETBACKS);
}

function runOf({ kinds, work, setback, interruption, damage }: Palette): fc.Arbitrary<RunPlan> {
  const troubled = kinds.has("errors") || kinds.has("faults");
  // One setback is drawn for the whole run and may come twice, as many bugs need the same fault again.
  const turns = setback.chain((recurring) => {
    const trouble = fc.oneof(fc.constant(recurring), setback).map((turn) => [turn]);
    const piece = troubled ? fc.oneof({ weight: 3, arbitrary: work }, { weight: 2, arbitrary: trouble }) : work;
    return fc.array(piece, { minLength: 1, maxLength: 7 }).map((pieces) => calmed(pieces.flat()));
  });
  return fc.record({ turns, interruption: sometimes(kinds.has("interruptions"), interruption, 2), damage });
}

/** Each session uses a random few of the kinds: with all at once, the first fault would hide the rest. */
export function palettes(abilities: Abilities): fc.Arbitrary<Palette> {
  return fc.subarray([...KINDS], { minLength: 1, maxLength: 6 }).map((kinds) => paletteOf(abilities, new Set(kinds)));
}

export function freshPlans(abilities: Abilities): fc.Arbitrary<Plan> {
  return palettes(abilities).chain((palette) => {
    const resumes = abilities.resume && (palette.kinds.has("resumes") || palette.kinds.has("interruptions"));
    const runs = fc.array(runOf(palette), resumes ? { minLength: 2, maxLength: 3 } : { minLength: 1, maxLength: 1 });
    return fc.record({ files: filesOf(palette.kinds.has("awkward files")), runs }).map(tidied);
  });
}

/** Nothing can be damaged before the first run. */
export function tidied(plan: Plan): Plan {
  const runs = plan.runs.map((run, index) => (index === 0 ? { ...run, damage: undefined } : run));
  return JSON.parse(JSON.stringify({ ...plan, runs }));
}

export async function drawn<Value>(arbitrary: fc.Arbitrary<Value>, seed: number): Promise<Value> {
  const [value] = await fc.sample(fc.noBias(arbitrary), { seed, numRuns: 1 });
  return value as Value;
}
