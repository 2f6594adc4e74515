import { eventsOf, type Trace, tokensOf } from "standin/trace";
import { howItEnded, lastWords } from "./circumstances.ts";
import { atStep, broken, type Finding, type NamedFinding, named, pending, settle, throughout } from "./finding.ts";
import type { SessionView } from "./views.ts";
import { plural } from "./wording.ts";

function modelAnswered({ exchanges, runs, closed }: SessionView): Finding[] {
  const question = { message: "the harness gets a whole reply from the model" };
  const answered = exchanges.find(({ reply }) => reply?.reply && !reply.reply.error && reply.reply.finish !== "none");
  if (answered?.reply) return settle(question, answered.reply.step, []);
  const last = runs.at(-1);
  if (!closed || !last?.exit) return pending(question);
  const message = `${howItEnded(last)} without a whole reply from the model`;
  return atStep(last.exit.step, [broken(message, undefined, lastWords(last))]);
}

function withinBudget(view: SessionView, trace: Trace, budget: number): Finding[] {
  const stop = view.runs.find((run) => run.stop?.reason === "token-budget")?.stop;
  const spent = (): Finding => broken(`the run was stopped at ${tokensOf(trace).total} of ${plural(budget, "token")}`);
  const question = { message: `the budget of ${plural(budget, "token")} does not stop the run` };
  return throughout(question, stop ? atStep(stop.step, [spent()]) : [], view.end);
}

function conclusion(trace: Trace): Finding[] {
  const [event] = eventsOf(trace, "conclusion");
  if (!event) return pending({ message: "the session comes to a good end" });
  return [{ status: event.failed ? "broken" : "held", message: event.message, step: event.step }];
}

/** What takes the place of a script's checks where the model is live. */
export function checkLive(view: SessionView, trace: Trace): NamedFinding[] {
  const { model } = trace.header;
  if (!model) return [];
  return [
    ...named("model-answered", modelAnswered(view)),
    ...(model.tokenBudget === undefined ? [] : named("token-budget", withinBudget(view, trace, model.tokenBudget))),
    ...named("conclusion", conclusion(trace)),
  ];
}
