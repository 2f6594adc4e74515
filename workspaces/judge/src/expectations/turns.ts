import { actionsOf, type TextMatcher } from "standin/case";
import {
  atStep,
  broken,
  type Finding,
  isBroken,
  type NamedFinding,
  named,
  pending,
  type Question,
  settle,
  unjudged,
} from "../finding.ts";
import { describeRequest, matchRequest } from "../matchers/request.ts";
import { unwrap } from "../matchers/subject.ts";
import { matchText } from "../matchers/text.ts";
import { describeText } from "../matchers/text-phrases.ts";
import { finalReport } from "../reports.ts";
import { callsOf } from "../sent-calls.ts";
import { type Exchange, isOptional, type ScriptedTurn, type SessionView, turnAt } from "../views.ts";

/** The exit after which a turn can no longer be used. */
type End = { step: number } | undefined;

/** One finding for all the uses of a turn: the first that fails, or else the last. */
function overUses(
  question: Question,
  scripted: ScriptedTurn,
  end: End,
  check: (use: Exchange) => Finding[],
): Finding[] {
  const { turn, label, uses } = scripted;
  if (uses.length === 0 && end) {
    const unused = { message: `${label} was never used, so this could not be checked`, path: question.path };
    return [{ ...unused, status: isOptional(scripted) ? "skipped" : "broken", step: end.step, consequence: true }];
  }
  const each: Finding[][] = [];
  for (const use of uses) {
    const findings = check(use);
    if (findings.some(isBroken)) return findings;
    each.push(findings);
  }
  const open = each.find((findings) => findings.some(({ status }) => status !== "held"));
  const usedUp = !turn.when && uses.length === (turn.times ?? 1);
  if (usedUp) return open ?? each.at(-1) ?? [];
  return end ? (open ?? settle(question, Math.max(end.step, each.at(-1)?.[0]?.step ?? 0), [])) : pending(question);
}

function checkResult(
  matcher: TextMatcher,
  index: number,
  scripted: ScriptedTurn,
  view: SessionView,
  end: End,
): Finding[] {
  const actions = actionsOf(scripted.turn);
  const callName = actions.length > 1 ? `call ${index + 1} of ${scripted.label}` : scripted.label;
  const name = `the result of ${callName}`;
  const path = [...scripted.path, ...(actions[index]?.path ?? []), "result"];
  const question = { message: describeText(name, matcher), path };
  return overUses(question, scripted, end, (use) => {
    const call = callsOf(use)[index];
    if (!call) return atStep(use.request.step, [unjudged(`the trace does not hold the call of ${callName}`, path)]);
    const report = finalReport(call, use, view);
    if (report) {
      const { step, number } = report.exchange.request;
      const subject = { ...unwrap(report.result.text), name, caption: `${name}, in request ${number}` };
      const wanted = actionsOf(turnAt(scripted, use))[index]?.action.result ?? matcher;
      return settle(question, step, matchText(wanted, subject, path));
    }
    if (!view.end) return pending(question);
    const followed = view.exchanges.some(({ request }) => request.step > (use.reply?.step ?? 0));
    const message = `the harness never reported ${name}${followed ? "" : ": no request followed"}`;
    return settle(question, view.end.step, [broken(message, path)]);
  });
}

function unofferedTools({ uses, label, path }: ScriptedTurn): Finding[] {
  const use = uses.find((one) => callsOf(one).some(({ unoffered }) => unoffered));
  const call = use && callsOf(use).find(({ unoffered }) => unoffered);
  if (!use || !call) return [];
  const message = `request ${use.request.number} does not offer "${call.name}", the tool of a configured MCP server that ${label} calls`;
  return atStep(use.request.step, [broken(message, path)]);
}

/** The `request` and `result` matchers of one turn. */
export function checkTurn(scripted: ScriptedTurn, view: SessionView, end: End): NamedFinding[] {
  const ofResults = actionsOf(scripted.turn).flatMap(({ action }, index) =>
    action.result === undefined ? [] : checkResult(action.result, index, scripted, view, end),
  );
  const ofCalls = [...named("mcp", unofferedTools(scripted)), ...named("result", ofResults)];
  const matcher = scripted.turn.request;
  if (!matcher) return ofCalls;
  const path = [...scripted.path, "request"];
  const question = { message: describeRequest(`the request for ${scripted.label}`, matcher), path };
  const ofRequest = overUses(question, scripted, end, (use) =>
    settle(question, use.request.step, matchRequest(turnAt(scripted, use).request ?? matcher, use, path)),
  );
  return [...named("request", ofRequest), ...ofCalls];
}
