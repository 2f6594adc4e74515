import type { Conversation } from "standin/trace";
import type { Finding } from "../finding.ts";
import type { RunView, SessionView } from "../views.ts";
import { difference, sharedLength } from "../wording.ts";
import { type Breach, groupRepeats } from "./repeats.ts";

/** Part by part, as a harness may add to the last message. */
function piecesOf({ messages }: Conversation): { message: number; text: string }[] {
  return messages.flatMap(({ role, parts }, index) =>
    parts.map((part) => ({ message: index + 1, text: `${role} ${JSON.stringify(part)}` })),
  );
}

function firstChange(old: Conversation, now: Conversation): [what: string, old: string, now: string] | undefined {
  if (old.system !== now.system) return ["the system text", old.system, now.system];
  const [oldTools = "", tools = ""] = [old, now].map((each) => JSON.stringify(each.tools, null, 1));
  if (oldTools !== tools) return ["the tool list", oldTools, tools];
  const [oldPieces, pieces] = [piecesOf(old), piecesOf(now)];
  const kept = sharedLength(
    oldPieces.map(({ text }) => text),
    pieces.map(({ text }) => text),
  );
  const lost = oldPieces[kept];
  return lost && [`message ${lost.message}`, lost.text, pieces[kept]?.text ?? ""];
}

/** The runs of one conversation: a first run, and those that resume it. */
function* breachesIn(runs: RunView[]): Generator<Breach> {
  let previous: Conversation | undefined;
  let previousNumber = 0;
  const hasSubAgents = runs.some((run) => run.turns.some(({ turn }) => turn.when));
  for (const exchange of runs.flatMap((run) => run.exchanges)) {
    const { side, conversation, number } = exchange.request;
    if (side === "compaction") previous = undefined;
    // What a `when` turn answers may be another conversation, and until the reply there is no telling.
    if (side !== undefined || !conversation || exchange.scripted?.turn.when || (hasSubAgents && !exchange.reply))
      continue;
    const change = previous && firstChange(previous, conversation);
    if (change) {
      const [what, old, now] = change;
      const evidence = difference(`${what}, in requests ${previousNumber} and ${number}`, old, now);
      const message = `${what} is not as in request ${previousNumber}`;
      yield { key: what.startsWith("message") ? "messages" : what, status: "broken", message, evidence, exchange };
    }
    [previous, previousNumber] = [conversation, number];
  }
}

export function unstablePrefixes(view: SessionView): Finding[] {
  const conversations: RunView[][] = [];
  for (const run of view.runs) {
    const resumed = run.plan.resume ? conversations.at(-1) : undefined;
    if (resumed) resumed.push(run);
    else conversations.push([run]);
  }
  return groupRepeats(
    conversations.flatMap((runs) => [...breachesIn(runs)]),
    view.exchanges,
  );
}
