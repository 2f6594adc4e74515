import * as fc from "fast-check";
import {
  type Action,
  DAMAGES,
  LEGAL_FRAMINGS,
  MANGLES,
  type Storage,
  type Turn,
  UNREADABLE_MANGLES,
} from "standin/case";
import type { Abilities } from "./abilities.ts";
import { actionsFor, callsTo, LONG_ENDING, mark, serverSets, weighted, writesBack } from "./actions.ts";
import { guardSets, trespasses } from "./guards.ts";
import { type Kind, kindSets } from "./kinds.ts";
import { type Guards, type Interruption, type RunPlan, withCalls } from "./plan.ts";
import { oddAnswers, rejections, setbacks } from "./setbacks.ts";

/** What holds for a whole session. */
interface Setting {
  abilities: Abilities;
  kinds: ReadonlySet<Kind>;
  guards: Guards;
  servers: readonly string[];
}

/** The generators of one session. */
export interface Palette extends Setting {
  /** A few replies that belong together. */
  work: fc.Arbitrary<Turn[]>;
  /** What a harness may well survive. */
  setback: fc.Arbitrary<Turn>;
  /** What most harnesses give up at. */
  rejection: fc.Arbitrary<Turn>;
  framing: fc.Arbitrary<Turn["framing"]>;
  interruption: fc.Arbitrary<RunPlan["interruption"]>;
  answers: fc.Arbitrary<RunPlan["answers"]>;
  damage: fc.Arbitrary<RunPlan["damage"]>;
}

/** More than fills the window of any model that a harness assumes. */
const FULL_CONTEXT = { input: 1_000_000 };
/** A home folder that is gone would take the harness's own settings along. */
const FAILURES: Storage[] = [
  { workspace: "full" },
  { workspace: "read-only" },
  { home: "full" },
  { home: "read-only" },
  { temporary: "full" },
  { temporary: "gone" },
];

export function sometimes<Value>(
  wanted: boolean,
  value: fc.Arbitrary<Value>,
  oneIn: number,
): fc.Arbitrary<Value | undefined> {
  return weighted<Value | undefined>([oneIn - 1, fc.constant(undefined)], [Number(wanted), value]);
}

function oddCalls({ getsParsed }: Abilities, kinds: ReadonlySet<Kind>): fc.Arbitrary<(call: Action) => Action> {
  const bad = Number(kinds.has("bad calls"));
  const mangles = getsParsed ? [...new Set(MANGLES).difference(new Set(UNREADABLE_MANGLES))] : MANGLES;
  return weighted<(call: Action) => Action>(
    [10, fc.constant((call) => call)],
    [2 * bad, fc.constantFrom(...mangles).map((mangle) => (call) => ({ ...call, mangle }))],
    // This is by far the commonest damage, as the output limit brings it about.
    [getsParsed ? 0 : 2 * bad, fc.constant((call) => ({ ...call, mangle: "truncated" }))],
    [bad, fc.constant(() => ({ tool: { name: "no_such_tool", arguments: { x: 1 } } }))],
    [kinds.has("reused ids") ? 14 : 0, fc.constant((call) => ({ ...call, id: "call_same" }))],
  );
}

function stepsOf({ abilities, kinds, guards, servers }: Setting): fc.Arbitrary<Action[]> {
  const others = [...trespasses(guards, abilities), ...(servers.length > 0 ? [callsTo(servers)] : [])];
  const steps = fc.oneof(
    { weight: 3, arbitrary: actionsFor(abilities, kinds) },
    ...others.map((call) => fc.tuple(call)),
  );
  return fc
    .tuple(steps, oddCalls(abilities, kinds))
    .map(([calls, spoil]) => calls.map((call) => (call === calls.at(-1) ? spoil(call) : call)));
}

function inStyle(
  replies: fc.Arbitrary<Action[][]>,
  framing: Palette["framing"],
  kinds: ReadonlySet<Kind>,
): Palette["work"] {
  const manner = fc.record({
    think: sometimes(kinds.has("chatter"), fc.constant("The next step is clear."), 3),
    say: sometimes(kinds.has("chatter"), fc.constantFrom("On it.", "Voilà 😀", "\n\n"), 3),
    framing: sometimes(kinds.has("framings"), framing, 2),
    usage: sometimes(kinds.has("full context"), fc.constant(FULL_CONTEXT), 8),
    finish: sometimes(
      kinds.has("finish reasons"),
      fc.constantFrom<Turn["finish"]>("stop", "stop", "stop", "none", "length", "filtered"),
      4,
    ),
  });
  return fc.tuple(replies, manner, fc.boolean()).map(([lists, style, atLimit]) =>
    lists.map((calls) => {
      const finish = atLimit && calls.at(-1)?.mangle === "truncated" ? "length" : style.finish;
      return withCalls({ ...style, finish }, calls) as Turn;
    }),
  );
}

/** A summary could take away the prompt by which a sub-agent is known, so its context never fills. */
function delegations(setting: Setting): Palette["work"] {
  const kinds = setting.kinds.difference(new Set(["sub-agents", "full context", "failing storage", "finish reasons"]));
  const { work, setback, rejection } = paletteOf({ ...setting, kinds });
  const troubled = Number(kinds.has("errors") || kinds.has("faults"));
  const piece = weighted<Turn[]>([12, work], [3 * troubled, fc.tuple(setback)], [troubled, fc.tuple(rejection)]);
  const whole = fc.tuple(mark, fc.array(piece, { maxLength: 3 }), mark).map(([task, pieces, found]) => {
    const turns = [...pieces.flat().map(({ times: _times, ...turn }) => turn), { say: `It comes to ${found}.` }];
    return [{ delegate: { prompt: `Look into part ${task}.`, turns } }];
  });
  // Its prompt never arrives whole, so a sub-agent that starts all the same takes its parent's turns, and they run out.
  const damaged = fc.tuple(mark, fc.constantFrom(...UNREADABLE_MANGLES)).map(([task, mangle]) => {
    const delegate = { prompt: `Look into part ${task}${LONG_ENDING}.`, turns: [{ say: "All well." }] };
    return [{ delegate, mangle }];
  });
  // One that works apart would have to be waited for.
  const { subAgents, getsParsed } = setting.abilities;
  const mayDamage = kinds.has("bad calls") && subAgents === "within" && !getsParsed;
  return weighted<Turn[]>([5, whole], [Number(mayDamage), damaged]);
}

/** A folder fails for some work, and recovers with the last reply of it. */
function outages(work: Palette["work"]): Palette["work"] {
  return fc.tuple(fc.constantFrom(...FAILURES), work, work).map(([failure, during, after]) => {
    const recovery = Object.fromEntries(Object.keys(failure).map((store) => [store, "ok" as const]));
    const from = (turns: Turn[], at: number, storage: Storage): Turn[] => turns.with(at, { storage, ...turns.at(at) });
    return [...from(during, -1, failure), ...from(after, 0, recovery)];
  });
}

function interruptions({ abilities: { actions, via }, guards }: Setting): fc.Arbitrary<Interruption> {
  const inCalls = actions.includes("shell")
    ? (["command", "command", "calls", "calls", "reply", "reply"] as const)
    : [];
  const atQuestion = via && guards.approval === "ask" ? (["question", "question", "question"] as const) : [];
  const sends = via
    ? (["cancel", "cancel", "cancel", "SIGKILL"] as const)
    : (["SIGINT", "SIGINT", "SIGTERM", "SIGHUP", "SIGKILL", "SIGKILL", "SIGKILL"] as const);
  return fc.record({
    send: fc.constantFrom(...sends),
    during: fc.constantFrom("request", "request", "request", "back-off", ...inCalls, ...atQuestion),
  });
}

function paletteOf(setting: Setting): Palette {
  const { abilities, kinds, guards } = setting;
  const when = (kind: Kind, able: unknown, weight: number): number => (able && kinds.has(kind) ? weight : 0);
  const steps = stepsOf(setting);
  const single = steps.map((calls) => calls.slice(-1));
  const several = fc.array(single, { minLength: 2, maxLength: 3 }).map((lists) => lists.flat());
  const parallel = Number(kinds.has("parallel calls"));
  const apart = (calls: Action[]): Action[][] => calls.map((call) => [call]);
  const canWriteBack = abilities.actions.includes("write") && abilities.actions.includes("shell");
  const replies = weighted(
    [8, steps.map(apart)],
    [4 * parallel, several.map((calls) => [calls])],
    [when("old bytes", canWriteBack, 1), writesBack(abilities).map(apart)],
  );
  const framing = fc.constantFrom(
    ...LEGAL_FRAMINGS,
    ...(kinds.has("wide characters") ? (["split-characters"] as const) : []),
    ...(parallel ? (["interleaved-calls"] as const) : []),
  );
  const plain = inStyle(replies, framing, kinds);
  const delegating = when("sub-agents", abilities.subAgents, 5);
  const answer = fc.constantFrom("approve" as const, "approve" as const, "refuse" as const);
  return {
    ...setting,
    framing,
    work: weighted(
      [20, plain],
      [delegating, delegating ? delegations(setting) : plain],
      [when("failing storage", abilities.storage, 4), outages(plain)],
      [when("finish reasons", true, 1), fc.tuple(oddAnswers)],
    ),
    rejection: rejections(kinds),
    setback: setbacks(weighted([1, single], [parallel, several]), abilities, kinds),
    interruption: interruptions(setting),
    answers:
      abilities.via && guards.approval === "ask"
        ? fc.array(answer, { minLength: 1, maxLength: 5 })
        : fc.constant(undefined),
    damage: sometimes(abilities.damage, fc.constantFrom(...DAMAGES, "torn-tail", "torn-tail"), 2),
  };
}

/** What is left of a harness's abilities under these settings. */
function ableUnder({ approval }: Guards, able: Abilities): Abilities {
  const barred = (approval === "ask" && able.notWhenAsking) || [];
  const actions = able.actions.filter((name) => !barred.includes(name));
  return { ...able, actions, subAgents: barred.includes("delegate") ? undefined : able.subAgents };
}

/** With `guards`, for a session that has its settings already. */
export function palettes(abilities: Abilities, guards?: Guards): fc.Arbitrary<Palette> {
  const possible = kindSets.map((kinds) => kinds.difference(new Set(abilities.barred)));
  return possible.chain((kinds) =>
    fc
      .record({
        guards: guards ? fc.constant(guards) : guardSets(abilities, kinds),
        servers: kinds.has("mcp") ? serverSets(abilities, kinds) : fc.constant([]),
      })
      .map((drawn) => paletteOf({ abilities: ableUnder(drawn.guards, abilities), kinds, ...drawn })),
  );
}
