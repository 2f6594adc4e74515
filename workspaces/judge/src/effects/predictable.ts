import { actionsOf, affectedBy, type CaseSpec, type RunSpec, type Settings } from "standin/case";
import type { Finding } from "../finding.ts";
import { answersPrevious } from "../threads.ts";
import type { Exchange, RunView, SessionView } from "../views.ts";
import { hookOf } from "./hooks.ts";

/** Nothing in the case gives the harness a reason to refuse a call or to stop early, or changes files behind it. */
export function isPlainRun({ env }: CaseSpec, { settings, args = [], terminal, conversation }: RunSpec): boolean {
  return affectedBy(settings).length === 0 && args.length === 0 && !env && !terminal && !conversation;
}

function knowsSettings(settings: Settings = {}): boolean {
  const { approval: _approval, allow: _allow, deny: _deny, hooks = {}, mcp = {}, ...others } = settings;
  // An objection to a prompt or to a result may take its place.
  const isKnown = ([event, script]: [string, string]): boolean => {
    const hook = hookOf(script);
    return hook !== undefined && (!hook.objects || event === "beforeTool" || event === "stop");
  };
  const leavesFiles = Object.values(mcp).some(({ log, transcript, launcher }) => log ?? transcript ?? launcher);
  return affectedBy(others).length === 0 && Object.entries(hooks).every(isKnown) && !leavesFiles;
}

/** Its sub-agent may be at work at the same time as something else. */
function delegatesAside({ scripted }: Exchange): boolean {
  const actions = scripted ? actionsOf(scripted.turn) : [];
  return actions.some(({ name }) => name === "delegate") && (actions.length > 1 || scripted?.turn.fault !== undefined);
}

/** Why the rules that predict what a run does cannot speak for it, if they cannot. */
export function whyUnpredictable(run: RunView, view: SessionView): string | undefined {
  const { settings, args = [], terminal, reader, client, prompts } = run.plan;
  if (args.length > 0 || view.session.spec.env || terminal || reader || client || !knowsSettings(settings))
    return "the run has settings whose effect the rule does not know";
  if (prompts.some(({ user }) => user.some((step) => typeof step === "object" && step.steer)))
    return "the user sends a message while the harness is busy";
  const aside = run.main.find(
    (exchange, index) =>
      delegatesAside(exchange) || (index > 0 && exchange.scripted?.turn.when && !answersPrevious(exchange, run)),
  );
  return aside && `request ${aside.request.number} may belong to another conversation, or start one`;
}

/** Gives a rule the runs that can be predicted. With none, it is skipped. */
export function overPredictableRuns(view: SessionView, rule: (runs: RunView[]) => Finding[]): Finding[] {
  const reasons = view.runs.map((run) => whyUnpredictable(run, view));
  const runs = view.runs.filter((_, index) => !reasons[index]);
  return runs.length > 0 ? rule(runs) : [{ status: "skipped", message: reasons[0] ?? "" }];
}
