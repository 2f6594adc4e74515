import { actionsOf, type Path, type PlannedAction } from "standin/case";
import { eventsOf, type Reply, type ScriptedCall } from "standin/trace";
import { callsOf } from "../sent-calls.ts";
import { type Exchange, type RunView, type SessionView, turnAt } from "../views.ts";
import { nextInLane } from "./lanes.ts";
import { type Leave, leaveOf } from "./leave.ts";
import { summariesIn } from "./summaries.ts";

/**
 * How a call reached the harness.
 * - `sure`: whole, in a sound reply, and the harness came back for more.
 * - `unsure`: whole, but the harness had a reason to leave it.
 * - `in-broken-reply`: whole, in a reply that then broke.
 * - `after-cancel`: whole, but after the signal.
 * - `spoilt`: cut off, damaged or never sent.
 */
type Arrival = "sure" | "unsure" | "in-broken-reply" | "after-cancel" | "spoilt";

export interface Delivery extends PlannedAction {
  call: ScriptedCall;
  exchange: Exchange;
  arrival: Arrival;
  leave: Leave;
  /** How often the run had summarised its history by then. */
  summaries: number;
  /** In the case. */
  place: Path;
  label: string;
}

const CANCELS = ["SIGINT", "SIGTERM", "SIGHUP"];

/** The first interrupt of a run, or of one prompt of its conversation. */
export function cancelOf(run: RunView, prompt = run.prompt): { step: number; signal: string } | undefined {
  const cancel = eventsOf(run, "user").find((event) => event.action === "cancel" && event.prompt === prompt);
  if (cancel) return { step: cancel.step, signal: "the user cancelled" };
  return eventsOf(run, "signal").find(({ signal }) => CANCELS.includes(signal));
}

/** The model failed to give a whole reply. */
export function isSetback(reply: Reply | undefined): boolean {
  return Boolean(reply?.error ?? reply?.fault);
}

/** A whole reply in words, which every harness takes for the answer. */
export function isPlainAnswer(reply: Reply | undefined): boolean {
  const isWhole = !isSetback(reply) && (reply?.finish ?? "stop") === "stop";
  return isWhole && reply?.calls.length === 0 && Boolean(reply.say?.trim());
}

function arrivalOf(call: ScriptedCall, exchange: Exchange, run: RunView): Arrival {
  const { reply, step = Infinity } = exchange.reply ?? {};
  const calls = callsOf(exchange);
  if (call.mangle) return "spoilt";
  if (reply?.fault) {
    const { kind, at } = reply.fault;
    if (at === "after-finish") return "unsure";
    const whole = kind !== "empty" && (at === "before-finish" || (at === "mid-call" && call !== calls.at(-1)));
    return whole ? "in-broken-reply" : "spoilt";
  }
  const cancel = cancelOf(run, exchange.request.prompt);
  if (step > (cancel?.step ?? Infinity)) return "after-cancel";
  const cameBack = nextInLane(exchange, run) !== undefined;
  const hungUp = eventsOf(run, "hang-up").some(({ request }) => request === exchange.request.number);
  const odd = calls.some(({ mangle, chosenId, raw }) => mangle || chosenId || raw);
  const finished = [undefined, "stop", "tool-calls"].includes(reply?.finish) && reply?.framing !== "no-done";
  return cameBack && finished && !hungUp && !odd ? "sure" : "unsure";
}

function deliveriesIn(exchange: Exchange, run: RunView, view: SessionView): Delivery[] {
  const { scripted } = exchange;
  if (!scripted) return [];
  const summaries = summariesIn(run).filter((step) => step < exchange.request.step).length;
  const all = actionsOf(turnAt(scripted, exchange)).flatMap((planned, index): Delivery[] => {
    const call = callsOf(exchange)[index];
    if (!call) return [];
    const sent = { ...planned, call, exchange, summaries, label: scripted.label };
    const place = [...scripted.path, ...planned.path, planned.name];
    return [{ ...sent, place, arrival: arrivalOf(call, exchange, run), leave: leaveOf(sent, run, view) }];
  });
  // A harness may drop the rest of a reply along with a call that it refuses.
  const isClear = all.every(({ leave }) => leave === "given");
  return isClear ? all : all.map((each) => (each.leave === "given" ? { ...each, leave: "doubtful" } : each));
}

const known = new WeakMap<RunView, Delivery[][]>();

/** The scripted calls of a whole run, a list for each main request. */
export function deliveriesOf(run: RunView, view: SessionView): Delivery[][] {
  const replies = known.get(run) ?? run.main.map((exchange) => deliveriesIn(exchange, run, view));
  known.set(run, replies);
  return replies;
}

/** Nothing excuses leaving it out. */
export function isDue({ arrival, leave }: Delivery): boolean {
  return arrival === "sure" && leave === "given";
}
