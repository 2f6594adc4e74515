import { eventsOf } from "standin/trace";
import { howItEnded, lastWords } from "../circumstances.ts";
import { deliveriesOf, isSetback } from "../effects/deliveries.ts";
import { broken, type Finding } from "../finding.ts";
import { historyOf } from "../history.ts";
import { canonicalJson } from "../matchers/json.ts";
import { requestText } from "../matchers/request-text.ts";
import type { Exchange, RunView, SessionView } from "../views.ts";

interface Completed {
  what: string;
  isIn(exchange: Exchange): boolean;
}

/** What a run had finished with, oldest first: its prompt, the calls that it reported, and its answer. */
function completedIn(run: RunView): Completed[] {
  const inText = (part: "user" | "assistant", text: string) => (exchange: Exchange) =>
    requestText(exchange.request, part).includes(text);
  const last = run.main.at(-1);
  if (!last) return [];
  const calls = deliveriesOf(run)
    .flat()
    .filter(({ arrival }) => arrival === "sure")
    .map(
      ({ call, label }): Completed => ({
        what: `the call of ${label}`,
        isIn: ({ request: { conversation } }) =>
          conversation !== undefined &&
          historyOf(conversation).calls.some(
            ({ call: echo }) => echo.id === call.id || canonicalJson(echo.arguments) === canonicalJson(call.arguments),
          ),
      }),
    );
  const reply = last.reply?.reply;
  const answered =
    run.exit?.code === 0 && eventsOf(run, "signal").length === 0 && !isSetback(reply) && reply?.calls.length === 0;
  const answer = answered && reply.say ? [{ what: "the answer", isIn: inText("assistant", reply.say.trim()) }] : [];
  if (calls.length + answer.length === 0) return [];
  // Only what the run itself sent to the model can be missed later.
  const sent = [{ what: "the prompt", isIn: inText("user", run.plan.prompt) }, ...calls].filter(({ isIn }) =>
    isIn(last),
  );
  return [...sent, ...answer];
}

export function lostHistory(view: SessionView): Finding[] {
  let owed: Completed[] = [];
  for (const [index, run] of view.runs.entries()) {
    const { resume, damage, path, setup } = run.plan;
    const compacted = run.exchanges.some(({ request }) => request.side === "compaction" || request.side === "other");
    // Damage may take the last record. What an empty file or a set-up leaves, nobody can say.
    if (!resume || damage === "empty" || setup || compacted) owed = [];
    else if (damage === "torn-tail") owed = owed.slice(0, -1);

    const [first] = run.main;
    const lost = first && owed.find(({ isIn }) => !isIn(first));
    if (first && lost) {
      return [{ ...broken(`the resumed session lacks ${lost.what}`, [...path, "resume"]), step: first.request.step }];
    }
    if (!first && run.exit && owed.length > 0) {
      const message = `the session could not be resumed: ${howItEnded(run)} before any request`;
      return [{ ...broken(message, [...path, "resume"], lastWords(run)), step: run.exit.step }];
    }
    const own = completedIn(run).map((item) => ({ ...item, what: `${item.what} in run ${index + 1}` }));
    owed = compacted ? [] : [...owed, ...own];
  }
  return [];
}
