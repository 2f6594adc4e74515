import { faultOf, type Path, type SignalSpec } from "standin/case";
import { eventsOf, type Part } from "standin/trace";
import type { Evidence } from "../check.ts";
import { howItEnded, lastWords, noRequest, whyNoRequest } from "../circumstances.ts";
import { atStep, broken, type Finding } from "../finding.ts";
import { matchRequest } from "../matchers/request.ts";
import { resultText } from "../matchers/subject.ts";
import { isOptional, type RunView, type ScriptedTurn, type SessionView } from "../views.ts";
import { excerpt, plural, quote } from "../wording.ts";
import { undoneUserStep, unexpectedQuestion } from "./user-steps.ts";

function leastUses(scripted: ScriptedTurn): number {
  const { turn } = scripted;
  if (isOptional(scripted)) return 0;
  return turn.when || turn.times === "forever" ? 1 : (turn.times ?? 1);
}

export function isOwed(scripted: ScriptedTurn): boolean {
  return scripted.uses.length < leastUses(scripted);
}

function shortfall(scripted: ScriptedTurn): string {
  const { label, uses } = scripted;
  return uses.length === 0
    ? `${label} was never used`
    : `${label} was used ${uses.length} of ${leastUses(scripted)} times`;
}

function textOf(part: Part): string[] {
  if (part.type === "result") return [resultText(part.text)];
  return part.type === "text" ? [part.text] : [];
}

function overrun(run: RunView): Finding[] {
  const [stop] = eventsOf(run, "stop");
  if (stop?.reason !== "script-ended") return [];
  const extra = run.exchanges.findLast(({ request, scripted }) => !scripted && request.side === undefined)?.request;
  const name = extra ? `request ${extra.number}` : "a request";
  // While a sub-agent's parent has turns left, it is the sub-agent's list that has run out.
  const queued = run.turns.filter(({ turn }) => !turn.when);
  const own = queued.findLast(({ parent }) => !parent);
  const last = (own?.uses.length === 0 && queued.findLast(({ parent }) => parent?.uses.length)) || own;
  const message = last ? `${name} came after the last turn, ${last.label}` : `${name} came, but no turn answers it`;
  const said = extra?.conversation?.messages.at(-1)?.parts.flatMap(textOf) ?? [];
  const evidence = excerpt(`the last message of ${name}`, said.join("\n"));
  return atStep(stop.step, [broken(message, last?.path ?? [...run.plan.path, "turns"], evidence)]);
}

/** Turns answer main requests only, which the author of a `when` may not know. */
function sideHint({ turn: { when } }: ScriptedTurn, run: RunView): Evidence[] {
  const aside = run.exchanges.filter(({ request }) => request.side !== undefined);
  const met = when && aside.find((exchange) => matchRequest(when, exchange, []).length === 0)?.request;
  if (!met) return [];
  const hint =
    `Request ${met.number} met it, but that is a side request, and turns answer only main requests.\n` +
    `To answer it, move the turn under side: { ${met.side}: [...] }`;
  return excerpt("hint", hint);
}

function unusedTurns(run: RunView): Finding[] {
  const [first, ...rest] = run.turns.filter(isOwed);
  if (!first) return [];
  if (run.main.length === 0) {
    return [
      broken(`${noRequest(run)}: ${howItEnded(run).replace("the harness", "it")}`, first.path, [
        ...sideHint(first, run),
        ...whyNoRequest(run),
      ]),
    ];
  }
  const reason = first.turn.when
    ? "no request met its when"
    : `${howItEnded(run)} after ${plural(run.main.length, "main request")}`;
  const more = rest.length > 0 ? ` (${plural(rest.length, "more turn")} left)` : "";
  return [broken(`${shortfall(first)}: ${reason}${more}`, first.path, [...sideHint(first, run), ...lastWords(run)])];
}

/** A harness that leaves at the lost connection has not met the refusal that the case is about. */
function unmetRefusals(run: RunView): Finding[] {
  const met = new Set(eventsOf(run, "refusal").map(({ request }) => request));
  return run.turns
    .filter(({ turn, uses }) => faultOf(turn)?.kind === "refuse" && !turn.optional && uses.length > 0)
    .filter(({ uses }) => !uses.some(({ request }) => met.has(request.number)))
    .map(({ label, path }) =>
      broken(`${label} refused no connection: ${howItEnded(run)} before it connected again`, path, lastWords(run)),
    );
}

function cueOf({ file, output, request, reply, side }: SignalSpec["when"]): string {
  if (output !== undefined) return `the output ${quote(output)}`;
  if (side !== undefined) return `a side request of the kind ${quote(side)}`;
  return file ?? (reply ? `main reply ${reply}` : `main request ${request}`);
}

function unsentSignal(run: RunView): Finding[] {
  const { signal, path } = run.plan;
  if (!signal || signal.optional || eventsOf(run, "signal").length > 0) return [];
  const message = `${signal.send} was never sent: ${howItEnded(run)} before ${cueOf(signal.when)} appeared`;
  return [broken(message, [...path, "signal", "when"], lastWords(run))];
}

/** The first step of the run's terminal that was not done. */
export function openTerminalStep(run: RunView): { wording: string; path: Path; screen: Evidence[] } | undefined {
  const index = eventsOf(run, "terminal").length;
  const step = run.plan.terminal?.[index];
  if (!step) return undefined;
  const screen = excerpt(
    "the end of the screen",
    eventsOf(run, "screen")[0]?.text.split("\n").slice(-12).join("\n") ?? "",
  );
  return {
    wording: `terminal step ${index + 1}, ${JSON.stringify(step)}`,
    path: [...run.plan.path, "terminal", index],
    screen,
  };
}

function undoneStep(run: RunView): Finding[] {
  const open = openTerminalStep(run);
  return open ? [broken(`${howItEnded(run)} before ${open.wording}`, open.path, open.screen)] : [];
}

function departuresOf(run: RunView): Finding[] {
  if (!run.exit) return overrun(run);
  const [undone] = [...undoneStep(run), ...undoneUserStep(run)];
  // After a step that was left out, the turns no longer fit. Those of a prompt that was never sent are not owed.
  const isOwing = run.prompts.length === 0 && (run.prompt === undefined || (!undone && run.events.length > 0));
  const left = [
    ...(undone ? [undone] : []),
    ...(isOwing ? [...unusedTurns(run), ...unmetRefusals(run)] : []),
    ...unsentSignal(run),
  ];
  const consequence = run.stop !== undefined;
  const own =
    run.prompts.length > 0 ? [...run.prompts.flatMap(departuresOf), ...unexpectedQuestion(run)] : overrun(run);
  return [...own, ...atStep(run.exit.step, left).map((finding) => ({ ...finding, consequence }))];
}

export function departuresFromScript(view: SessionView): Finding[] {
  const ofRuns = view.runs.flatMap(departuresOf);
  if (!view.end) return ofRuns;
  const ofSide = view.sideTurns.filter(isOwed).map((scripted) => broken(shortfall(scripted), scripted.path));
  return [...ofRuns, ...atStep(view.end.step, ofSide)];
}
