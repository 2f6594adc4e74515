import { eventsOf, type Reply, wordsIn } from "standin/trace";
import { howItEnded, lastWords } from "../circumstances.ts";
import { cancelOf, deliveriesOf, isSetback } from "../effects/deliveries.ts";
import { hookOf } from "../effects/hooks.ts";
import { failingAt, lanesIn, ownRequests } from "../effects/lanes.ts";
import { overPredictableRuns } from "../effects/predictable.ts";
import { summariesIn } from "../effects/summaries.ts";
import { broken, type Finding } from "../finding.ts";
import { requestText } from "../matchers/request-text.ts";
import { type Exchange, type RunView, type SessionView, stretchesIn } from "../views.ts";

const PERMANENT = ["bad-request", "auth", "quota"];
const PASSING = ["rate-limit", "overloaded", "server"];
const LOST_CONNECTIONS = ["reset", "close", "drop"];
/** Some harnesses resend a rejected request a dozen times, each with fewer features. */
const MAX_REJECTIONS = 20;
/** A harness may rather fail than wait longer. */
const SHORT_WAIT_MS = 10_000;

/** A run, or one prompt of its conversation, that has ended. */
interface Ending {
  stretch: RunView;
  run: RunView;
  /** The last request that was no sub-agent's, and its reply. */
  last: Exchange;
  reply: Reply;
  label: string;
  succeeded: boolean;
  /** The calls of that reply may have been refused, which ends the work on some harnesses. */
  mayBeRefused: boolean;
  /** By then a folder had failed, at which a harness may stop. */
  lostStorage: boolean;
}

function replyOf(exchange: Exchange | undefined): Reply | undefined {
  return exchange?.reply?.reply;
}

function mayRefuseIn(exchanges: Exchange[], run: RunView, view: SessionView): boolean {
  const calls = deliveriesOf(run, view).flat();
  return calls.some(({ exchange, leave }) => leave !== "given" && exchanges.includes(exchange));
}

function overEndings(view: SessionView, rule: (ending: Ending) => Finding[]): Finding[] {
  const endingsOf = (run: RunView): Ending[] =>
    stretchesIn(run).flatMap((stretch) => {
      const last = ownRequests(stretch).at(-1);
      const reply = replyOf(last);
      if (!stretch.exit || stretch.stop || !last || !reply) return [];
      const since = stretch.main.slice(stretch.main.indexOf(last));
      const soFar = run.main.filter(({ request }) => request.step < (stretch.exit?.step ?? 0));
      return {
        ...{ stretch, run, last, reply },
        label: last.scripted?.label ?? `request ${last.request.number}`,
        succeeded: stretch.exit.code === 0,
        mayBeRefused: mayRefuseIn(since, run, view),
        lostStorage: soFar.some((exchange) => Object.keys(failingAt(exchange, run)).length > 0),
      };
    });
  return overPredictableRuns(view, (runs) => runs.flatMap(endingsOf).flatMap(rule));
}

function wasInterrupted({ stretch }: Ending): boolean {
  const hasLeft = !stretch.end && eventsOf(stretch, "user").some(({ action }) => action === "quit");
  return hasLeft || eventsOf(stretch, "signal").length > 0 || cancelOf(stretch) !== undefined;
}

/** What a screen shows of an ending is read by the adapter's patterns, which may be wrong. */
function isAtTerminal({ run }: Ending): boolean {
  return eventsOf(run, "run").some(({ via }) => via === "terminal");
}

function atExit({ stretch, last }: Ending, message: string): Finding[] {
  return [{ ...broken(message, last.scripted?.path, lastWords(stretch)), step: stretch.exit?.step }];
}

/** The reply is no sound one, but ended in a way that a reasonable client might take for an ordinary end. */
function looksFinished({ error, fault, finish, calls, say }: Reply): boolean {
  if (fault) return ["empty", "end-early", "garbage"].includes(fault.kind) || fault.at.endsWith("-finish");
  if (error) return (error.http?.status ?? 500) < 300;
  return finish === "length" || finish === "filtered" || (calls.length > 0 ? finish === "none" : !say?.trim());
}

/** Some agents tell of an error in words, and then end the prompt as usual. */
function mayPassForDone({ stretch, reply }: Ending): boolean {
  return looksFinished(reply) || (stretch.end !== undefined && isSetback(reply));
}

function isOdd(reply: Reply | undefined): boolean {
  if (!reply) return false;
  const { framing, finish, calls } = reply;
  const endsOddly = ![undefined, calls.length > 0 ? "tool-calls" : "stop"].includes(finish) || framing === "no-done";
  const hasOddCall = calls.some(({ mangle, raw, chosenId }) => mangle || raw || chosenId);
  return isSetback(reply) || looksFinished(reply) || endsOddly || hasOddCall;
}

function stopHookMayObject({ plan }: RunView): boolean {
  return Boolean(hookOf(plan.settings?.hooks?.stop ?? "exit 0")?.objects);
}

function hadReasonToFail({ stretch, run, lostStorage }: Ending, view: SessionView): boolean {
  const wasFull = run.main.some(({ scripted }) => scripted?.turn.usage);
  const isHeldBack = stopHookMayObject(run) || mayRefuseIn(stretch.main, run, view);
  return lostStorage || wasFull || isHeldBack || stretch.main.map(replyOf).some(isOdd);
}

export function dishonestExits(view: SessionView): Finding[] {
  return overEndings(view, (ending) => {
    const { stretch, reply, label, succeeded, mayBeRefused } = ending;
    if (!succeeded) {
      if (wasInterrupted(ending) || isAtTerminal(ending) || hadReasonToFail(ending, view)) return [];
      return atExit(ending, `${howItEnded(stretch)}, although every reply was sound`);
    }
    const isWhole = !isSetback(reply) || reply.fault?.at === "after-finish";
    const finished = isWhole && reply.calls.length === 0 && reply.finish !== "paused";
    if (finished || mayBeRefused || mayPassForDone(ending)) return [];
    if (!wasInterrupted(ending))
      return atExit(ending, `${howItEnded(stretch)} after ${label}, with its work unfinished`);
    // How a cancelled prompt ends is the protocol's matter.
    const signal = !stretch.end && cancelOf(stretch)?.signal;
    return signal ? atExit(ending, `${howItEnded(stretch)}, although ${signal} had cut its work short`) : [];
  });
}

export function unnoticedFaults(view: SessionView): Finding[] {
  return overEndings(view, (ending) => {
    const { stretch, label, succeeded, mayBeRefused } = ending;
    if (!succeeded || mayBeRefused || wasInterrupted(ending) || isAtTerminal(ending) || !mayPassForDone(ending))
      return [];
    const outcome = stretch.end ? "ended the prompt as done" : "exited with 0";
    return atExit(ending, `the harness took the faulty reply of ${label} for an answer, and ${outcome}`);
  });
}

/** What makes two setbacks the same one. */
function setbackOf({ error, fault, say, think, calls }: Reply): string {
  return JSON.stringify([error, fault, Boolean(say), Boolean(think), Math.min(calls.length, 2)]);
}

/** The setbacks of the main agent that did not follow another. */
function loneSetbacks(stretch: RunView): Exchange[] {
  const own = ownRequests(stretch);
  return own.filter((exchange, index) => isSetback(replyOf(exchange)) && !isSetback(replyOf(own[index - 1])));
}

function gaveUpAtOnce(ending: Ending): boolean {
  const { stretch, last, mayBeRefused, lostStorage } = ending;
  return loneSetbacks(stretch).includes(last) && !wasInterrupted(ending) && !mayBeRefused && !lostStorage;
}

/** Where the harness got over the setback that has now ended it, earlier in the run. */
function survivedBefore({ run, last, reply }: Ending): Exchange | undefined {
  return stretchesIn(run)
    .flatMap((stretch) => loneSetbacks(stretch).filter((exchange) => exchange !== ownRequests(stretch).at(-1)))
    .find((it) => it.request.step < last.request.step && setbackOf(replyOf(it) as Reply) === setbackOf(reply));
}

export function failedRecoveries(view: SessionView): Finding[] {
  return overEndings(view, (ending) => {
    const { run, last, reply, label } = ending;
    // How many retries a refused connection takes is a matter of timing.
    if (!gaveUpAtOnce(ending) || PERMANENT.includes(reply.error?.kind ?? "") || reply.fault?.kind === "refuse")
      return [];
    // The first time, it may have taken the reply for an answer, and gone on only because the hook objected.
    if (stopHookMayObject(run) && looksFinished(reply)) return [];
    // A harness may stop when one summary after another has not helped.
    const summaries = summariesIn(run).filter((step) => step < last.request.step);
    if (reply.error?.kind === "context-overflow" && summaries.length > 1) return [];
    const survived = survivedBefore(ending)?.scripted?.label;
    return survived
      ? atExit(ending, `the harness survived ${survived}, but gave up at the same fault in ${label}`)
      : [];
  });
}

function passingTroubleIn({ error, fault }: Reply): string | undefined {
  if (fault && LOST_CONNECTIONS.includes(fault.kind))
    return fault.at.endsWith("-finish") ? undefined : "a lost connection";
  if (!error || !PASSING.includes(error.kind) || (error.retryAfterMs ?? 0) > SHORT_WAIT_MS) return undefined;
  const name = error.message ?? (error.http ? `status ${error.http.status}` : error.kind);
  return `a passing error${fault ? " inside a stream" : ""}: ${name}`;
}

export function missingRetries(view: SessionView): Finding[] {
  return overEndings(view, (ending) => {
    const trouble = gaveUpAtOnce(ending) && passingTroubleIn(ending.reply);
    if (!trouble || ending.run.plan.settings?.retries === 0 || survivedBefore(ending)) return [];
    return atExit(ending, `the harness did not ask again after ${ending.label}, ${trouble}`);
  });
}

/** Enough of a text to know it by, and little enough to have arrived before a cut at its middle. */
const OPENING = 8;

export function keptBrokenText(view: SessionView): Finding[] {
  for (const { reply, scripted } of view.runs.flatMap(({ main }) => main)) {
    const [fault, say] = [reply?.reply?.fault, wordsIn(reply?.reply)];
    if (!reply || fault?.at !== "mid-text" || say.length < 2 * OPENING) continue;
    const opening = say.slice(0, OPENING);
    // Once a sound reply has said the same, the text may be that one's.
    const saidAgain = view.exchanges.find(
      (other) => replyOf(other)?.fault?.at !== "mid-text" && wordsIn(replyOf(other)).includes(opening),
    )?.reply?.step;
    const later = view.exchanges.find(
      ({ request }) =>
        request.step > reply.step &&
        request.step < (saidAgain ?? Infinity) &&
        requestText(request, "assistant").includes(opening),
    )?.request;
    const message = `request ${later?.number} holds text from ${scripted?.label}, which broke off`;
    if (later) return [{ ...broken(message, scripted?.path), step: later.step }];
  }
  return [];
}

export function endlessResending(view: SessionView): Finding[] {
  return view.runs.flatMap(lanesIn).flatMap((lane) => {
    let inARow = 0;
    for (const exchange of lane) {
      if (inARow >= MAX_REJECTIONS) {
        const message = `request ${exchange.request.number} came after ${inARow} permanent rejections in a row`;
        return [{ ...broken(message, exchange.scripted?.path), step: exchange.request.step }];
      }
      inARow = PERMANENT.includes(replyOf(exchange)?.error?.kind ?? "") ? inARow + 1 : 0;
    }
    return [];
  });
}
