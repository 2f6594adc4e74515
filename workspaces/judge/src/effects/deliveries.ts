import { actionsOf, type Path, type PlannedAction } from "standin/case";
import { eventsOf, type Reply, type ScriptedCall } from "standin/trace";
import { callsOf } from "../sent-calls.ts";
import { type Exchange, type RunView, turnAt } from "../views.ts";
import { summariesIn } from "./summaries.ts";

/**
 * How a call reached the harness.
 * - `sure`: whole, in a sound reply, and the harness came back for more. Nothing excuses leaving it out.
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

function arrivalOf(call: ScriptedCall, exchange: Exchange, run: RunView): Arrival {
  const { reply, step = Infinity } = exchange.reply ?? {};
  const calls = callsOf(exchange);
  if (call.mangle) return "spoilt";
  if (reply?.fault) {
    const { kind, at } = reply.fault;
    const whole = kind !== "empty" && (at === "before-finish" || (at === "mid-call" && call !== calls.at(-1)));
    return whole ? "in-broken-reply" : "spoilt";
  }
  const { prompt } = exchange.request;
  const cancel = cancelOf(run, prompt);
  if (step > (cancel?.step ?? Infinity)) return "after-cancel";
  const cameBack = run.main.some(({ request }) => request.step > step && request.prompt === prompt);
  const hungUp = eventsOf(run, "hang-up").some(({ request }) => request === exchange.request.number);
  const odd = calls.some(({ mangle, chosenId, raw }) => mangle || chosenId || raw);
  const finished = [undefined, "stop", "tool-calls"].includes(reply?.finish) && reply?.framing !== "no-done";
  return cameBack && finished && !hungUp && !odd ? "sure" : "unsure";
}

/** The scripted calls of a run, a list for each reply. */
export function deliveriesOf(run: RunView): Delivery[][] {
  return run.main.map((exchange) => {
    const { scripted } = exchange;
    if (!scripted) return [];
    return actionsOf(turnAt(scripted, exchange)).flatMap((planned, index) => {
      const call = callsOf(exchange)[index];
      if (!call) return [];
      const place = [...scripted.path, ...planned.path, planned.name];
      const arrival = arrivalOf(call, exchange, run);
      const summaries = summariesIn(run).filter((step) => step < exchange.request.step).length;
      return [{ ...planned, call, exchange, arrival, summaries, place, label: scripted.label }];
    });
  });
}
