import { eventsOf } from "standin/trace";
import { type Delivery, deliveriesOf } from "../effects/deliveries.ts";
import { nextInLane } from "../effects/lanes.ts";
import { overPredictableRuns } from "../effects/predictable.ts";
import { isModelled, pathsOf } from "../effects/world.ts";
import { broken, type Finding } from "../finding.ts";
import { firstReport } from "../reports.ts";
import { sentBefore } from "../sent-calls.ts";
import type { RunView, SessionView } from "../views.ts";
import { TELLING_WORD } from "./refusals.ts";
import { marksOf } from "./traced-calls.ts";

function about({ label, place }: Delivery, deed: string, step: number): Finding {
  return { ...broken(`a call of ${label} ${deed}, although it was damaged`, place), step };
}

/** Its result has words that only the server knows. Arguments that can be read are the server's to check. */
function served(delivery: Delivery, run: RunView, view: SessionView): Finding[] {
  const { action, call, exchange } = delivery;
  const tool = action.mcp && run.plan.settings?.mcp?.[action.mcp.server]?.tools?.[action.mcp.tool];
  if (!tool || call.mangle === "missing-key" || call.mangle === "wrong-type") return [];
  const report = firstReport(call, exchange, view);
  // Only an id of its own shows that the result is not that of a whole call.
  if (report?.result.id !== call.id || sentBefore(report.exchange, view, call.id).length !== 1) return [];
  const { result = "", ...listed } = typeof tool === "string" ? { result: tool } : tool;
  const told = JSON.stringify([action.mcp, listed]);
  const word = result.match(TELLING_WORD)?.find((each) => !told.includes(each));
  const isServed = word && report.result.text.includes(word);
  return isServed ? [about(delivery, "reached its server", report.exchange.request.step)] : [];
}

/** The model of files knows only whole names, and a cut may leave the start of one. */
function strayFiles(delivery: Delivery, run: RunView, named: string[]): Finding[] {
  const { action, exchange } = delivery;
  const [from, to] = [exchange.reply?.step ?? Infinity, nextInLane(exchange, run)?.request.step ?? Infinity];
  const isCutName = (path: string): boolean =>
    !named.includes(path) && pathsOf({}, action).some((whole) => whole.startsWith(path));
  return eventsOf(run, "files")
    .filter(({ step }) => step >= from && step < to)
    .filter(({ changes }) => changes.some((it) => !it.before && it.after?.kind === "file" && isCutName(it.path)))
    .map(({ step }) => about(delivery, "made a file with part of its name", step));
}

export function damagedCallsRun(view: SessionView): Finding[] {
  return overPredictableRuns(view, (runs) => {
    const calls = view.runs.flatMap((run) => deliveriesOf(run, view).flat());
    const named = calls.every(({ action }) => isModelled(action)) && calls.flatMap(({ action }) => pathsOf({}, action));
    const ofSpoilt = runs.flatMap((run) =>
      deliveriesOf(run, view)
        .flat()
        .filter(({ arrival }) => arrival === "spoilt")
        .flatMap((delivery) => [...served(delivery, run, view), ...(named ? strayFiles(delivery, run, named) : [])]),
    );
    const ofMarks = marksOf(view)
      .filter(({ deliveries }) => named && deliveries.every(({ call }) => call.mangle))
      .map(({ deliveries, step }) => about(deliveries[0] as Delivery, "ran", step));
    return [...ofSpoilt, ...ofMarks].sort((a, b) => (a.step ?? 0) - (b.step ?? 0)).slice(0, 1);
  });
}
