import { errorName, type FaultKind, isConnectionFault, type Path } from "standin/case";
import type { Reply, ReplyEvent, Usage } from "standin/trace";
import { segment } from "../line.ts";
import { duration } from "../wording.ts";
import { abridged, fold, type Lines, label } from "./fold.ts";
import { headerLines, type Layout, rowLimit } from "./request.ts";
import type { Exchange } from "./story.ts";

export const FAULT_MEANINGS: Record<FaultKind, string> = {
  reset: "the connection is reset",
  close: "the socket closes mid-body",
  "end-early": "the reply ends without its final event",
  stall: "nothing more is sent",
  "keep-alive-only": "only keep-alive comments follow",
  "error-event": "an error arrives inside the stream",
  garbage: "something that is not JSON follows",
  empty: "the reply has no content",
  drop: "the socket closes before any header",
  refuse: "the socket closes, and the next is refused",
};

/** `turn 2`, or for a side request `compaction turn 1`. */
export function turnName(path: Path): string {
  const owner = path[0] === "side" ? `${path[1]} ` : path.includes("delegate") ? "sub-agent " : "";
  return `${owner}turn ${Number(path.at(-1)) + 1}`;
}

export function tokenWords({ input = 0, cached, output = 0, estimated }: Usage): string {
  const count = (tokens: number): string => tokens.toLocaleString("en-US");
  const words = `${count(input)} in${cached ? ` (${count(cached)} cached)` : ""}, ${count(output)} out`;
  return estimated ? `${words}, estimated` : words;
}

function* contentLines(reply: Reply, layout: Layout): Lines {
  const { think, say, sayAs, calls, error, fault, finish, framing, withheld = [] } = reply;
  const row = (name: string, text: string): Lines => abridged(fold(label(name), text, layout.width), rowLimit(layout));
  if (error) {
    const wait = error.retryAfterMs === undefined ? "" : `, retry after ${duration(error.retryAfterMs)}`;
    yield* fold(label("error"), errorName(error) + wait + (error.asDate ? ", as a date" : ""), layout.width, "warning");
    const words = error.message ?? error.http?.body;
    if (words) yield* row("", words);
  }
  if (reply.summary !== undefined) yield* row("summary", reply.summary);
  if (think !== undefined) yield* row("thinks", think || (reply.redacted ? "(redacted)" : "(without its text)"));
  if (say !== undefined) yield* row("says", say);
  if (reply.refusal) yield* row("refuses", reply.refusal);
  if (sayAs) yield* row("", `as a call to ${sayAs.name}: ${sayAs.arguments}`);
  for (const { key, reason } of withheld) yield* fold(label("unsent"), `${key}: ${reason}`, layout.width, "warning");
  for (const call of calls) {
    yield* fold(label("calls"), `${call.name}  ${call.id}`, layout.width, "accent");
    yield* row("", call.arguments);
    if (call.mangle) yield* fold(label(""), `arguments damaged on purpose: ${call.mangle}`, layout.width, "warning");
  }
  if (finish) yield* row("finish", finish);
  if (framing) yield* row("framing", framing);
  if (fault) {
    const meaning = FAULT_MEANINGS[fault.kind] ?? "a kind that this version does not know";
    const place = isConnectionFault(fault.kind) ? "" : ` at ${fault.at}`;
    yield* fold(label("fault"), `${fault.kind}${place}: ${meaning}`, layout.width, "warning");
  }
}

function statusWords(status: number): string {
  return status === 0 ? "no HTTP reply" : `HTTP ${status}`;
}

export function* rawReply({ http }: ReplyEvent, width: number): Lines {
  yield [segment(statusWords(http.status), "strong")];
  yield* headerLines(http.headers, width);
  yield [];
  yield* fold([], http.body, width);
  if (http.ending !== "end") yield [segment(`~ then: ${http.ending}`, "warning")];
}

export function* replyLines({ request, reply }: Exchange, layout: Layout): Lines {
  if (!reply) yield [segment(`request ${request.number} has no reply`, "dim")];
  else if (!reply.reply || layout.view === "raw") yield* rawReply(reply, layout.width);
  else {
    const facts = [reply.turn && turnName(reply.turn), statusWords(reply.http.status)].filter(Boolean).join("  ");
    yield [segment(`reply to request ${request.number}  `, "strong"), segment(facts, "dim")];
    for (const [name, value] of Object.entries(reply.captured ?? {}))
      yield* abridged(fold(label("captured"), `{{${name}}} is ${value}`, layout.width, "dim"), rowLimit(layout));
    yield* contentLines(reply.reply, layout);
    const { usage, error } = reply.reply;
    // What a script's turn states is in the case.
    if (reply.turn) return;
    if (usage?.output !== undefined) yield* fold(label("tokens"), tokenWords(usage), layout.width, "dim");
    if (error && !reply.upstreamFailure)
      yield* abridged(fold(label("body"), reply.http.body, layout.width), rowLimit(layout));
  }
  if (reply?.upstreamFailure) yield* fold(label("upstream"), reply.upstreamFailure, layout.width, "warning");
}
