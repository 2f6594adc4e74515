import { z } from "zod";
import { LIMITS } from "../limits.ts";
import { ACTION_NAMES, actionNamesIn, actionShapes } from "./actions.ts";
import { count, groupPattern, mapping, text, word } from "./basics.ts";
import { CALL_OPTIONS, callOptions, optionsIn } from "./call-options.ts";
import { error } from "./error.ts";
import { storage } from "./machine.ts";
import { requestMatcher, textMatcher } from "./matchers.ts";

/** These break a reply at a point in its body. */
export const BODY_FAULTS = [
  "reset",
  "close",
  "end-early",
  "stall",
  "keep-alive-only",
  "error-event",
  "garbage",
  "empty",
] as const;
/** These come before any header. */
export const CONNECTION_FAULTS = ["drop", "refuse"] as const;
/** The shortest `idleTimeout` beside a `refuse`, whose refusal reaches the harness a second after it connects. */
export const OUTLASTS_REFUSAL = "2s";
export const FAULT_KINDS = [...BODY_FAULTS, ...CONNECTION_FAULTS] as const;
/** Where a reply can be cut short. */
export const FAULT_POINTS = ["start", "mid-text", "mid-call", "before-finish"] as const;
/** These can also come `after-finish`: the reply is whole, and only its HTTP body never ends. */
const LATE_FAULTS = ["reset", "close", "stall", "keep-alive-only"];
export const LEGAL_FRAMINGS = [
  "split-characters",
  "interleaved-calls",
  "one-chunk",
  "tiny-deltas",
  "empty-deltas",
  "crlf",
  "comments",
  "no-space",
] as const;
/** Framings in which gateways and compatible servers depart from the provider's own stream. */
export const QUIRKS = [
  "no-done",
  "no-usage",
  "no-index",
  "same-index",
  "repeated-ids",
  "null-fields",
  "empty-fields",
  "merged-events",
  "extra-events",
] as const;
/** Legal too, but never drawn at random: one takes seconds, and the other goes with no fault. */
const DELIVERIES = ["slow", "gzip"] as const;
export const FRAMINGS = [...LEGAL_FRAMINGS, ...DELIVERIES, ...QUIRKS] as const;
const FINISHES = ["stop", "length", "tool-calls", "filtered", "paused", "none"] as const;
/** These leave arguments that cannot be parsed. */
export const UNREADABLE_MANGLES = ["truncated", "not-json"] as const;
export const MANGLES = [...UNREADABLE_MANGLES, "missing-key", "wrong-type"] as const;

/** The task of a sub-agent, and the turns that its requests take. */
export interface Delegation {
  prompt: string;
  turns: Turn[];
}

const delegate: z.ZodType<Delegation> = actionShapes.delegate.extend({ turns: z.lazy(() => turns) });
const actions = { ...actionShapes, delegate };
const capture = z.record(
  z.string().regex(/^[A-Za-z]\w*$/, "a name begins with a letter, and takes letters, digits and underscores"),
  groupPattern,
);
const besideAction = { options: callOptions, result: textMatcher, capture, id: text, mangle: z.enum(MANGLES) };

const action = mapping({ ...actions, ...besideAction })
  .partial()
  .refine((call) => actionNamesIn(call).length === 1, {
    error: `a call takes exactly one of ${ACTION_NAMES.join(", ")}`,
    when: (payload) => payload.issues.length === 0,
  });

/** The loader of cases takes it out. It is listed for editors, and so that a misspelling is recognised. */
const anyOrder: z.ZodType = z.array(z.lazy(() => turn)).min(1);

const faultKind = z.enum(FAULT_KINDS);

const turnShape = mapping({
  compaction: word,
  think: text,
  thinkHidden: z.enum(["omitted", "redacted"]),
  say: text,
  refusal: word,
  ...actions,
  ...besideAction,
  calls: z.array(action).min(1),
  request: requestMatcher,
  when: requestMatcher,
  finish: z.enum(FINISHES),
  usage: mapping({ input: count, cached: count, output: count })
    .partial()
    .refine(
      ({ input = -1, cached }) => cached === undefined || cached <= input,
      "cached is a part of input, so give an input that is at least as large",
    ),
  error,
  fault: z.union([faultKind, mapping({ kind: faultKind, at: z.enum([...FAULT_POINTS, "after-finish"]).optional() })]),
  framing: z.enum(FRAMINGS),
  storage,
  times: z.union([z.int().positive().max(LIMITS.times), z.literal("forever")]),
  optional: z.boolean(),
  anyOrder,
}).partial();

export type Turn = z.infer<typeof turnShape>;
export type Action = z.infer<typeof action>;
export type FaultKind = (typeof FAULT_KINDS)[number];
export type FaultPoint = (typeof FAULT_POINTS)[number];
export type Framing = (typeof FRAMINGS)[number];
export type Quirk = (typeof QUIRKS)[number];
export type Finish = (typeof FINISHES)[number];
export type Mangle = (typeof MANGLES)[number];

const REPLY_KEYS = [
  "think",
  "thinkHidden",
  "say",
  "refusal",
  "compaction",
  ...ACTION_NAMES,
  "calls",
  "finish",
  "usage",
  "fault",
  "framing",
] as const;

export function isConnectionFault(kind: FaultKind | undefined): boolean {
  return CONNECTION_FAULTS.some((name) => name === kind);
}

export function isQuirk(framing: Framing | undefined): framing is Quirk {
  return QUIRKS.some((name) => name === framing);
}

function* contradictions(turn: Turn): Generator<[key: string | undefined, message: string]> {
  if (turn.anyOrder) return yield ["anyOrder", "only the main turns of a case take anyOrder; list these one by one"];
  const [first, second] = actionNamesIn(turn);
  const replyKey = REPLY_KEYS.find((key) => turn[key] !== undefined);
  const { kind: fault, at: faultPoint } = typeof turn.fault === "object" ? turn.fault : { kind: turn.fault };
  const { headers, retryAfter, status, body } = typeof turn.error === "object" ? turn.error : {};

  if (second) yield [second, `a turn takes one action; to send ${first} and ${second} together, list them under calls`];
  if (first && turn.calls) yield [first, `move ${first} into calls, which this turn already has`];
  for (const key of ["options", "result", "capture", "id", "mangle"] as const) {
    if (!first && turn[key] !== undefined) yield [key, `${key} belongs beside an action, such as shell or read`];
  }
  for (const call of turn.calls ?? (first ? [turn] : [])) {
    for (const option of optionsIn(call.options)) {
      const { action } = CALL_OPTIONS[option];
      if (call[action] === undefined) yield [turn.calls ? "calls" : "options", `${option} is an option of ${action}`];
    }
  }
  const tasks = (turn.calls ?? []).flatMap((call) => call.delegate?.prompt ?? []);
  if (new Set(tasks).size < tasks.length)
    yield ["calls", "a sub-agent is known by its prompt, so give each of one reply its own"];
  if (fault === "error-event") {
    if (headers || retryAfter) yield ["error", "an error inside a stream comes too late for headers or retryAfter"];
    if (status && !body) yield ["error", "an error inside a stream needs a body, since its status is not sent"];
  } else if (turn.error && replyKey) {
    const inside = "to send it inside the reply, add fault: error-event";
    yield [replyKey, `an error takes the place of the reply, so it cannot have ${replyKey}; ${inside}`];
  }
  if (isConnectionFault(fault) && faultPoint && faultPoint !== "start")
    yield ["fault", `${fault} comes before the reply, so it cannot be at ${faultPoint}`];
  else if (fault && faultPoint === "after-finish" && !LATE_FAULTS.includes(fault))
    yield ["fault", `after the finish, a fault is one of ${LATE_FAULTS.join(", ")}`];
  if (fault && turn.framing === "gzip")
    yield ["framing", "a compressed reply is sent whole, so it cannot have a fault"];
  if (turn.refusal && (first || turn.calls || turn.finish || turn.say !== undefined))
    yield ["refusal", "a refusal takes the place of say, calls and finish"];
  if (replyKey === "compaction" && REPLY_KEYS.filter((key) => turn[key] !== undefined).length === 1)
    yield ["compaction", "a compaction comes before a reply, so add say or an action"];
  if (turn.think !== undefined && turn.thinkHidden) yield ["thinkHidden", "thinkHidden takes the place of think"];
  if (turn.finish === "paused" && (first || turn.calls)) yield ["finish", "a paused reply has no call for the harness"];
  if (!turn.error && !replyKey) yield [undefined, "a turn needs a reply: say, think, an action, calls, error or fault"];
  if (faultPoint === "mid-call" && !first && !turn.calls) yield ["fault", "a fault at mid-call needs a call to cut"];
  if (faultPoint === "mid-text" && !turn.say) yield ["fault", "a fault at mid-text needs a say to cut"];
}

const turn = turnShape.superRefine(
  (value, context) => {
    for (const [key, message] of contradictions(value)) {
      context.addIssue({ code: "custom", message, path: key ? [key] : [] });
    }
  },
  { when: (payload) => payload.issues.length === 0 },
);

export const turns: z.ZodType<Turn[]> = z.array(turn).superRefine((list, context) => {
  const endless = list.findIndex((item) => item.times === "forever" && !item.when);
  const unreachable = list.findIndex((item, index) => endless >= 0 && index > endless && !item.when);
  if (unreachable >= 0) {
    const message = "this turn can never be reached: an earlier one has times: forever";
    context.addIssue({ code: "custom", message, path: [unreachable] });
  }
});
