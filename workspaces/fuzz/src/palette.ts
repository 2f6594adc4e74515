import * as fc from "fast-check";
import { type Action, BODY_FAULTS, DAMAGES, FAULT_POINTS, LEGAL_FRAMINGS, MANGLES, type Turn } from "standin/case";
import type { Abilities } from "./abilities.ts";
import { actionsFor, weighted } from "./actions.ts";
import { type Kind, kindSets } from "./kinds.ts";
import { type RunPlan, withCalls } from "./plan.ts";

/** The generators of one session. */
export interface Palette {
  kinds: ReadonlySet<Kind>;
  /** A few whole replies that belong together. */
  work: fc.Arbitrary<Turn[]>;
  /** What a harness may well survive. */
  setback: fc.Arbitrary<Turn>;
  /** What most harnesses give up at. */
  rejection: fc.Arbitrary<Turn>;
  framing: fc.Arbitrary<Turn["framing"]>;
  interruption: fc.Arbitrary<RunPlan["interruption"]>;
  damage: fc.Arbitrary<RunPlan["damage"]>;
}

/** More than fills the window of any model that a harness assumes. */
const FULL_CONTEXT = { input: 1_000_000 };

export function sometimes<Value>(
  wanted: boolean,
  value: fc.Arbitrary<Value>,
  oneIn: number,
): fc.Arbitrary<Value | undefined> {
  return weighted<Value | undefined>([oneIn - 1, fc.constant(undefined)], [Number(wanted), value]);
}

const rejection = fc.constantFrom<Turn>(
  { error: "bad-request" },
  { error: "auth" },
  { error: "quota" },
  { error: "bad-request", times: 25 },
);

function setbacks(calls: fc.Arbitrary<Action[]>, { stalls }: Abilities, kinds: ReadonlySet<Kind>): fc.Arbitrary<Turn> {
  const error = weighted<Turn>(
    [6, fc.constantFrom("rate-limit", "overloaded", "server").map((kind) => ({ error: kind }))],
    [1, fc.constantFrom("1s", "1s", "3s").map((retryAfter) => ({ error: { kind: "rate-limit", retryAfter } }))],
  );
  const kind = fc.constantFrom(
    ...BODY_FAULTS.filter((name) => stalls || (name !== "stall" && name !== "keep-alive-only")),
  );
  // The later the point, the more of the reply there is to leak.
  const point = fc.constantFrom(...FAULT_POINTS, "mid-call", "before-finish");
  const fault = fc.tuple(kind, point, calls, fc.nat(3)).map(([name, at, own, shape]) => {
    const say = at === "mid-text" || shape < 2 ? "Hmm, wait: let me see to that first." : undefined;
    return withCalls({ say, fault: { kind: name, at } }, at === "mid-call" || shape > 0 ? own : []) as Turn;
  });
  const any = !kinds.has("errors") && !kinds.has("faults") && !kinds.has("full context");
  return weighted<Turn>(
    [Number(any || kinds.has("errors")), error],
    [Number(any || kinds.has("faults")), fault],
    [Number(kinds.has("full context")), fc.constant({ error: "context-overflow" })],
  );
}

function oddCalls(kinds: ReadonlySet<Kind>): fc.Arbitrary<(call: Action) => Action> {
  const bad = Number(kinds.has("bad calls"));
  return weighted<(call: Action) => Action>(
    [10, fc.constant((call) => call)],
    [2 * bad, fc.constantFrom(...MANGLES).map((mangle) => (call) => ({ ...call, mangle }))],
    [bad, fc.constant(() => ({ tool: { name: "no_such_tool", arguments: { x: 1 } } }))],
    [kinds.has("reused ids") ? 14 : 0, fc.constant((call) => ({ ...call, id: "call_same" }))],
  );
}

function paletteOf(abilities: Abilities, kinds: ReadonlySet<Kind>): Palette {
  const steps = fc
    .tuple(actionsFor(abilities, kinds), oddCalls(kinds))
    .map(([calls, spoil]) => calls.map((call) => (call === calls.at(-1) ? spoil(call) : call)));
  const single = steps.map((calls) => calls.slice(-1));
  const several = fc.array(single, { minLength: 2, maxLength: 3 }).map((lists) => lists.flat());
  const parallel = Number(kinds.has("parallel calls"));
  const replies = weighted(
    [2, steps.map((calls) => calls.map((call) => [call]))],
    [parallel, several.map((calls) => [calls])],
  );

  const framing = fc.constantFrom(
    ...LEGAL_FRAMINGS,
    ...(kinds.has("wide characters") ? (["split-characters"] as const) : []),
    ...(parallel ? (["interleaved-calls"] as const) : []),
  );
  const manner = fc.record({
    think: sometimes(kinds.has("chatter"), fc.constant("The next step is clear."), 3),
    say: sometimes(kinds.has("chatter"), fc.constantFrom("On it.", "Voilà 😀", "\n\n"), 3),
    framing: sometimes(kinds.has("framings"), framing, 2),
    usage: sometimes(kinds.has("full context"), fc.constant(FULL_CONTEXT), 8),
  });
  const work = fc.tuple(replies, manner, fc.boolean()).map(([lists, style, atLimit]) =>
    lists.map((calls) => {
      const finish = atLimit && calls.at(-1)?.mangle === "truncated" ? "length" : undefined;
      return withCalls({ ...style, finish }, calls) as Turn;
    }),
  );
  const during = abilities.actions.includes("shell")
    ? (["request", "request", "command", "calls"] as const)
    : (["request"] as const);
  return {
    kinds,
    framing,
    work,
    rejection,
    setback: setbacks(weighted([1, single], [parallel, several]), abilities, kinds),
    interruption: fc.record({
      send: fc.constantFrom("SIGINT", "SIGINT", "SIGTERM", "SIGHUP", "SIGKILL", "SIGKILL", "SIGKILL"),
      during: fc.constantFrom(...during),
    }),
    damage: sometimes(abilities.damage, fc.constantFrom(...DAMAGES, "torn-tail", "torn-tail"), 2),
  };
}

export function palettes(abilities: Abilities): fc.Arbitrary<Palette> {
  return kindSets.map((kinds) => paletteOf(abilities, kinds));
}
