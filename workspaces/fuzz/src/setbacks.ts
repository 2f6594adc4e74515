import * as fc from "fast-check";
import { type Action, BODY_FAULTS, FAULT_POINTS, type Turn } from "standin/case";
import type { Abilities } from "./abilities.ts";
import { weighted } from "./actions.ts";
import type { Kind } from "./kinds.ts";
import { withCalls } from "./plan.ts";

type TurnError = NonNullable<Turn["error"]>;

const PASSING_STATUSES = [408, 500, 502, 503, 504, 520, 522, 524, 529];
const PASSING_WORDS: TurnError[] = [
  { kind: "server", message: "Network connection lost." },
  { kind: "server", message: "Unable to forward upstream stream" },
  { kind: "server", message: "An error occurred while processing your request. You can retry your request." },
  { kind: "overloaded", message: "Selected model is at capacity." },
  { kind: "rate-limit", message: "Provider returned error" },
  { kind: "rate-limit", message: "The system is currently experiencing high demand and cannot process your request." },
];
const OVERFLOW_WORDS = [
  "This model's maximum context length is 262144 tokens. However, your prompt contains 262145 input tokens.",
  "request (124071 tokens) exceeds the available context size (123904 tokens)",
  "Prompt too long",
];
const OPENING = "Hmm, wait: let me see to that first.";

/** A proxy's own reply: bare, or as a page. */
function fromProxy(statuses: number[]): fc.Arbitrary<TurnError> {
  return fc
    .tuple(fc.constantFrom(...statuses), fc.boolean())
    .map(([status, isPage]) => ({ status, ...(isPage && { body: "<html><body><h1>Sorry</h1></body></html>" }) }));
}

/** What most harnesses give up at. */
export function rejections(kinds: ReadonlySet<Kind>): fc.Arbitrary<Turn> {
  return weighted<Turn>(
    [3, fc.constantFrom<Turn>({ error: "bad-request" }, { error: "auth" }, { error: "quota" })],
    [1, fc.constant({ error: "bad-request", times: 25 })],
    [kinds.has("gateways") ? 2 : 0, fromProxy([400, 403, 404, 422]).map((error) => ({ error }))],
  );
}

/** What a harness may well survive. */
export function setbacks(calls: fc.Arbitrary<Action[]>, able: Abilities, kinds: ReadonlySet<Kind>): fc.Arbitrary<Turn> {
  const gateways = Number(kinds.has("gateways"));
  // Where there are to be many, none may cost a wait of our own making.
  const slow = Number(!kinds.has("many faults"));
  const words = fc.constantFrom(...PASSING_WORDS);
  const error = weighted<TurnError>(
    [6, fc.constantFrom("rate-limit", "overloaded", "server")],
    [
      slow * (1 + gateways),
      fc.constantFrom("1s", "1s", "3s").map((retryAfter) => ({ kind: "rate-limit", retryAfter })),
    ],
    [8 * gateways, fromProxy(PASSING_STATUSES)],
    [2 * gateways, words],
  );
  const kind = fc.constantFrom(
    ...BODY_FAULTS.filter((name) => (able.stalls && slow) || (name !== "stall" && name !== "keep-alive-only")),
  );
  // The later the point, the more of the reply there is to leak.
  const point = fc.constantFrom(...FAULT_POINTS, "mid-call", "before-finish");
  const broken = (fault: fc.Arbitrary<Pick<Turn, "error"> & { name: (typeof BODY_FAULTS)[number] }>) =>
    fc.tuple(fault, point, calls, fc.nat(3)).map(([{ name, error }, at, own, shape]) => {
      const say = at === "mid-text" || shape < 2 ? OPENING : undefined;
      return withCalls({ say, error, fault: { kind: name, at } }, at === "mid-call" || shape > 0 ? own : []) as Turn;
    });
  const fault = weighted<Turn>(
    [24, broken(fc.record({ name: kind }))],
    [12 * gateways, broken(fc.record({ name: fc.constant("error-event" as const), error: words }))],
    [2, fc.constant({ fault: "drop" })],
    [able.refuses ? slow : 0, fc.constant({ fault: "refuse" })],
  );
  const overflow = weighted<TurnError>(
    [2, fc.constant("context-overflow")],
    [
      gateways,
      fc
        .constantFrom(...OVERFLOW_WORDS)
        .map((message) => ({ kind: "context-overflow", status: 400, body: { error: { message } } })),
    ],
  );
  const any = !kinds.has("errors") && !kinds.has("faults") && !kinds.has("full context");
  return weighted<Turn>(
    [Number(any || kinds.has("errors")), fc.record({ error })],
    [Number(any || kinds.has("faults")), fault],
    [Number(kinds.has("full context")), fc.record({ error: overflow })],
  );
}

/** Replies without a call that are no sound answer. A harness may stop at one, or ask again. */
export const oddAnswers: fc.Arbitrary<Turn> = fc.oneof(
  fc.record({
    say: fc.constant("So far, the work has"),
    finish: fc.constantFrom("length" as const, "filtered" as const, "tool-calls" as const, "none" as const),
  }),
  fc.constant({ think: "There may be more to do." }),
);
