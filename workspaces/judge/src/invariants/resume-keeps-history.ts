import { eventsOf, type ScriptedCall, wordsIn } from "standin/trace";
import { howItEnded, lastWords } from "../circumstances.ts";
import { cancelOf, deliveriesOf, isPlainAnswer, isSetback } from "../effects/deliveries.ts";
import { hookOf } from "../effects/hooks.ts";
import { failingAt, ownRequests } from "../effects/lanes.ts";
import { summariesIn } from "../effects/summaries.ts";
import { broken, type Finding } from "../finding.ts";
import { historyOf, type PairedCall } from "../history.ts";
import { canonicalJson } from "../matchers/json.ts";
import { requestText } from "../matchers/request-text.ts";
import { resultText } from "../matchers/subject.ts";
import { type Exchange, type RunView, type SessionView, stretchesIn } from "../views.ts";

const SHORT_RESULT = 500;

interface Completed {
  what: string;
  /** What a harness may store as one record has the same step. */
  step: number;
  isIn(exchange: Exchange): boolean;
}

function echoIn({ request: { conversation } }: Exchange, call: ScriptedCall): PairedCall | undefined {
  const calls = conversation ? historyOf(conversation).calls : [];
  return (
    calls.find(({ call: echo }) => !call.chosenId && echo.id === call.id) ??
    calls.find(({ call: echo }) => canonicalJson(echo.arguments) === canonicalJson(call.arguments))
  );
}

/** Of a short result only: a harness may prune long ones, and add notes to any that it does not store. */
function openingOfResult(exchange: Exchange, call: ScriptedCall): string | undefined {
  const echo = echoIn(exchange, call);
  const text = echo?.call.id === call.id && echo.result ? resultText(echo.result.text) : undefined;
  return text !== undefined && text.length <= SHORT_RESULT ? text.trim().split("\n")[0] : undefined;
}

/** What a run or a prompt had finished with, oldest first: its prompt, reported calls and answer. */
function completedIn(stretch: RunView, run: RunView, view: SessionView): Completed[] {
  const inText =
    (part: "user" | "assistant", text: string): ((exchange: Exchange) => boolean) =>
    (exchange) =>
      requestText(exchange.request, part).includes(text);
  const own = ownRequests(stretch);
  const last = own.at(-1);
  // A harness may take back the whole exchange that the provider's filter objected to.
  if (!last || last.reply?.reply?.finish === "filtered") return [];
  // A kill may come between sending the latest results and storing them.
  const killed = eventsOf(stretch, "signal").some(({ signal }) => signal === "SIGKILL");
  const unsaved = killed ? own.findLast((it) => it !== last && !isSetback(it.reply?.reply))?.request.step : undefined;
  const calls = deliveriesOf(run, view)
    .flat()
    .filter(({ exchange }) => exchange !== last && own.includes(exchange))
    .filter(({ arrival }) => arrival === "sure" || arrival === "unsure")
    .flatMap(({ call, label, exchange: origin }): Completed[] => {
      const { step } = origin.request;
      const opening = call.chosenId || step === unsaved ? undefined : openingOfResult(last, call);
      const keepsResult = (exchange: Exchange): boolean => {
        const echo = echoIn(exchange, call);
        return echo?.call.id !== call.id || resultText(echo.result?.text ?? "").includes(opening ?? "");
      };
      return [
        { what: `the call of ${label}`, step, isIn: (exchange) => echoIn(exchange, call) !== undefined },
        { what: `the result of ${label}`, step, isIn: keepsResult },
      ];
    });
  const reply = last.reply?.reply;
  const wasCut = eventsOf(stretch, "signal").length > 0 || cancelOf(stretch) !== undefined;
  const answer =
    stretch.exit?.code === 0 && !wasCut && isPlainAnswer(reply)
      ? [{ what: "the answer", step: last.request.step, isIn: inText("assistant", wordsIn(reply).trim()) }]
      : [];
  if (calls.length + answer.length === 0) return [];
  // Only what was sent to the model can be missed later.
  const what = stretch.prompt === undefined ? "the prompt" : `prompt ${stretch.prompt + 1}`;
  const prompt = { what, step: stretch.events[0]?.step ?? 0, isIn: inText("user", stretch.plan.prompt) };
  return [...[prompt, ...calls].filter(({ isIn }) => isIn(last)), ...answer];
}

/** A harness may make room without a summary. */
function ranOutOfRoom({ reply, scripted }: Exchange): boolean {
  return reply?.reply?.error?.kind === "context-overflow" || scripted?.turn.usage !== undefined;
}

function hookMayStopPrompt({ plan }: RunView): boolean {
  return hookOf(plan.settings?.hooks?.prompt ?? "exit 0")?.objects !== false;
}

function missingFrom(stretch: RunView, run: RunView, owed: Completed[]): Finding | undefined {
  const [first] = stretch.main;
  const isResumed = !stretch.prompt;
  const path = isResumed ? [...run.plan.path, "resume"] : stretch.plan.path;
  if (first) {
    const lost = owed.find(({ isIn }) => !isIn(first));
    const holder = isResumed ? "the resumed session" : `the history of prompt ${(stretch.prompt ?? 0) + 1}`;
    return lost && { ...broken(`${holder} lacks ${lost.what}`, path), step: first.request.step };
  }
  // An image, a hook or a failing folder may stop a prompt before any request.
  const mayStop = stretch.plan.images ?? run.plan.storage ?? hookMayStopPrompt(run);
  if (!isResumed || !run.exit || owed.length === 0 || mayStop) return undefined;
  const message = `the session could not be resumed: ${howItEnded(stretch)} before any request`;
  return { ...broken(message, path, lastWords(stretch)), step: run.exit.step };
}

export function lostHistory(view: SessionView): Finding[] {
  let owed: Completed[] = [];
  for (const [index, run] of view.runs.entries()) {
    const { resume, damage, setup, cwd } = run.plan;
    const summaries = summariesIn(run);
    const outlasts = (end: number) => (item: Completed) => !summaries.some((step) => step > item.step && step < end);
    // Damage may take the last record. What an empty file or a set-up leaves, nobody can say.
    if (!resume || damage === "empty" || setup || cwd !== view.runs[index - 1]?.plan.cwd) owed = [];
    else if (damage === "torn-tail") owed = owed.filter(({ step }) => step !== owed.at(-1)?.step);

    for (const stretch of stretchesIn(run)) {
      // A command may clear the conversation.
      if (stretch.prompt !== undefined && stretch.plan.prompt.startsWith("/")) owed = [];
      owed = owed.filter(outlasts(stretch.main[0]?.request.step ?? Infinity));
      const missing = missingFrom(stretch, run, owed);
      if (missing) return [missing];

      const own = ownRequests(stretch);
      const last = own.at(-1);
      if (last && own.some(ranOutOfRoom)) owed = owed.filter(({ isIn }) => isIn(last));
      const where = view.runs.length > 1 ? ` in run ${index + 1}` : "";
      owed.push(...completedIn(stretch, run, view).map((item) => ({ ...item, what: item.what + where })));
      if (last && ranOutOfRoom(last)) owed = [];
    }
    const couldSave = run.main.every((exchange) => !failingAt(exchange, run).home);
    owed = owed.filter(outlasts(Infinity)).filter(({ step }) => couldSave || step < (run.events[0]?.step ?? 0));
  }
  return [];
}
