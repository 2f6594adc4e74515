import { isUtf8 } from "node:buffer";
import { isSurelyServed } from "standin/case";
import { eventsOf, wordsIn } from "standin/trace";
import { fileCommandsOf, SELF_KILL, simpleCommandsOf } from "../effects/commands.ts";
import { type Delivery, deliveriesOf, isDue, isPlainAnswer } from "../effects/deliveries.ts";
import { overPredictableRuns } from "../effects/predictable.ts";
import { resolved } from "../effects/world.ts";
import { broken, type Finding } from "../finding.ts";
import type { ResultPart } from "../history.ts";
import { leavesOf } from "../matchers/json.ts";
import { resultText } from "../matchers/subject.ts";
import { finalReport } from "../reports.ts";
import { callsOf } from "../sent-calls.ts";
import type { Exchange, RunView, SessionView } from "../views.ts";
import { excerptAround, quote } from "../wording.ts";
import { worldOf } from "./files-as-modelled.ts";
import { marksOf } from "./traced-calls.ts";

/** No harness cuts a text as short as this. */
const SHORT_FILE = 1000;

/** The first complaint about the result of a call that arrived soundly. */
function objection(
  runs: RunView[],
  view: SessionView,
  complain: (delivery: Delivery, text: string, run: RunView, result: ResultPart) => [string, number?] | undefined,
): Finding[] {
  const calls = runs.flatMap((run) =>
    deliveriesOf(run, view).flatMap((reply) => reply.map((it) => [it, run] as const)),
  );
  for (const [delivery, run] of calls) {
    // A sub-agent that has answered was evidently let start.
    const isOwed = delivery.action.delegate ? delivery.arrival === "sure" : isDue(delivery);
    const report = isOwed && finalReport(delivery.call, delivery.exchange, view);
    if (!report) continue;
    const text = resultText(report.result.text);
    const [complaint, index = 0] = complain(delivery, text, run, report.result) ?? [];
    if (!complaint) continue;
    const evidence = excerptAround("the result", text, index);
    const { step } = report.exchange.request;
    return [{ ...broken(`the result of ${delivery.label} ${complaint}`, delivery.place, evidence), step }];
  }
  return [];
}

/** The bytes of the file that a call reads, unless another call of its reply could be changing them. */
function bytesRead({ action: { read }, exchange }: Delivery, view: SessionView): Buffer | undefined {
  if (read === undefined || callsOf(exchange).length > 1) return undefined;
  const changes = view.runs
    .flatMap((run) => eventsOf(run, "files"))
    .flatMap(({ step, changes }) => (step < (exchange.reply?.step ?? 0) ? changes : []));
  const world = worldOf(new Map(changes.map(({ path, after }) => [path, after])));
  const bytes = world[resolved(world, read)]?.bytes;
  return bytes ? Buffer.from(bytes, "latin1") : undefined;
}

/** What a sub-agent or a healthy MCP server answered to a call, in pieces that no harness rewords. */
function answerTo({ action: { delegate, mcp }, exchange }: Delivery, run: RunView): string[] {
  if (delegate) {
    const isOwn = (other: Exchange): boolean => other.scripted?.parent === exchange.scripted;
    const reply = exchange.scripted?.uses.length === 1 ? run.main.findLast(isOwn)?.reply?.reply : undefined;
    return isPlainAnswer(reply) ? [wordsIn(reply)] : [];
  }
  const server = mcp && run.plan.settings?.mcp?.[mcp.server];
  const tool = server && isSurelyServed(mcp.tool, server) ? server.tools?.[mcp.tool] : undefined;
  const result = typeof tool === "string" ? tool : tool?.repeat || tool?.structured ? undefined : tool?.result;
  const pieces = result?.split("{{arguments}}") ?? [];
  return pieces.length > 1 ? [...pieces, ...leavesOf(mcp?.arguments ?? {})] : pieces;
}

/** How a failure is told is the harness's choice, but the bare output is just what a success would give. */
function hidesFailure({ action: { shell = "" } }: Delivery, { text, isError }: ResultPart): boolean {
  const [last = "", before] = simpleCommandsOf(shell).reverse();
  const fails = fileCommandsOf(shell) && (last === SELF_KILL || /^exit [1-9]$/.test(last));
  return Boolean(fails) && !isError && before === `echo ${text.trim()}`;
}

export function untrueResults(view: SessionView): Finding[] {
  const marks = marksOf(view);
  return overPredictableRuns(view, (runs) =>
    objection(runs, view, (delivery, text, run, result) => {
      const answer = answerTo(delivery, run).join(" ");
      const lost = answer.length <= SHORT_FILE && answer.match(/[\w-]+/g)?.find((word) => !text.includes(word));
      if (lost) return [`lacks ${quote(lost)}, which the ${delivery.action.mcp ? "server" : "sub-agent"} answered`];

      const [, line, printed] =
        /^echo (\w+) >> [\w.-]+; echo ([\w-]+)(; exit \d+)?$/.exec(delivery.action.shell ?? "") ?? [];
      const ran = marks.some((mark) => mark.line === line && mark.count >= mark.deliveries.length);
      if (printed && ran && !text.includes(printed)) return [`lacks ${quote(printed)}, which the command printed`];
      if (hidesFailure(delivery, result)) return ["does not say that the command failed"];

      const bytes = bytesRead(delivery, view);
      const words =
        bytes && bytes.length <= SHORT_FILE && isUtf8(bytes) ? (bytes.toString().match(/\w{5,}/g) ?? []) : [];
      const missing = words.filter((word) => !text.includes(word));
      // A refusal, or a note that the file is as it was, shows none of it.
      const showsFile = words.length - missing.length >= 2;
      return showsFile && missing[0]
        ? [`shows the file without ${quote(missing[0])}, which it held by then`]
        : undefined;
    }),
  );
}

export function splitCharacters(view: SessionView): Finding[] {
  return overPredictableRuns(view, (runs) =>
    objection(runs, view, (delivery, text) => {
      const { shell = "" } = delivery.action;
      const index = text.indexOf("\uFFFD");
      if (index < 0) return undefined;
      const bytes = bytesRead(delivery, view);
      const printsText =
        /^(printf '\w*'; )?yes [^;\uFFFD]+ head -n [^;]+$/.test(shell) && fileCommandsOf(shell) !== undefined;
      const isSound = printsText || (bytes !== undefined && isUtf8(bytes) && !bytes.includes("\uFFFD"));
      return isSound ? ["holds a replacement mark where a character was cut", index] : undefined;
    }),
  );
}
