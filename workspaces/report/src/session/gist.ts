import { actionsOf, errorName, errorOf, faultOf, outlineOf, type Turn, type UserStep, valueAt } from "standin/case";
import { type Call, cachedPercent, type Part, type ReplyEvent, type Session } from "standin/trace";
import { type Segment, segment, type Tone } from "../line.ts";
import { plural } from "../wording.ts";
import { lostCache } from "./cache.ts";
import { addedMessages, historyChange } from "./history.ts";
import type { Exchange, Step, Story } from "./story.ts";

const MAX_LENGTH = 200;

/** A step in a few words. `odd` marks what the script broke on purpose, or the harness rewrote. */
interface Gist {
  kind: string;
  words: Segment;
  odd: boolean;
}

function gist(kind: string, text: string, tone?: Tone): Gist {
  return { kind, words: segment(text.slice(0, MAX_LENGTH), tone), odd: tone === "warning" };
}

/** A turn as the case wrote it: `edit menu.txt`, `"Done."`, `close: shell ls`. */
export function turnGist(turn: Turn): string {
  const calls = actionsOf(turn).map(({ name, action }) => `${name} ${outlineOf(action).subject}`);
  const error = errorOf(turn);
  const said =
    turn.say === undefined ? ((turn.think ?? turn.thinkHidden) === undefined ? "" : "thinks") : `"${turn.say}"`;
  const content = error ? `error ${errorName(error)}` : calls.join(", ") || (turn.refusal ? "refuses" : said);
  return [faultOf(turn)?.kind, content].filter(Boolean).join(": ");
}

/** A user's step as the case wrote it: `approve`, `await file started`. */
export function userStepGist(step: UserStep | object): string {
  if (typeof step !== "object") return step;
  return Object.entries(step)
    .map(([key, value]) => `${key} ${userStepGist(value)}`)
    .join(", ");
}

/** A call by its name and the first text among its arguments, which is mostly a path or a command. */
function callGist({ name, arguments: text, freeform }: Call): string {
  const first = freeform ? text : /"\s*:\s*\[?\s*"((?:[^"\\]|\\.){1,200})/.exec(text.slice(0, 1000))?.[1];
  return first ? `${name} ${first}` : name;
}

function unscriptedGist({ reply, http, upstreamFailure }: ReplyEvent, ofModel: boolean): Gist {
  if (upstreamFailure) return gist("reply", upstreamFailure, "warning");
  if (!reply) return gist("reply", `HTTP ${http.status}`, "dim");
  if (reply.error) return gist("reply", `error ${reply.error.kind}`, "warning");
  return gist("reply", reply.calls.map(callGist).join(", ") || `"${reply.say ?? ""}"`, ofModel ? undefined : "dim");
}

function replyGist(event: ReplyEvent, session: Session | undefined, ofModel: boolean): Gist {
  const { reply } = event;
  const turn = event.turn && (valueAt(session?.spec, event.turn) as Turn | undefined);
  if (!turn) return unscriptedGist(event, ofModel);
  return gist("reply", turnGist(turn), reply?.error || reply?.fault ? "warning" : undefined);
}

function partWord(part: Part, role: string): string {
  if (part.type === "result") return part.isError ? "error" : "result";
  return part.type === "text" && role !== "assistant" ? role : part.type;
}

function requestGist(exchange: Exchange): Gist {
  const { number, side, http, conversation, cache } = exchange.request;
  const kind = `req ${number}`;
  if (!conversation) return gist(kind, `${http.method} ${http.path}`, "dim");
  if (side) return gist(kind, `side: ${side}`, "dim");
  const history = historyChange(exchange, conversation);
  if (history.kind === "first") return gist(kind, `prompt, ${plural(conversation.tools.length, "tool")}`);
  if (history.kind === "repeated") return gist(kind, "the same again");
  if (history.kind === "separate") return gist(kind, "a separate conversation");
  if (history.kind !== "extended") return gist(kind, `history ${history.kind}`, "warning");
  const words = addedMessages(history).flatMap(({ role, parts }) => parts.map((part) => partWord(part, role)));
  const counts = [...Map.groupBy(words, (word) => word)];
  const added = counts.map(([word, { length }]) => `+${length > 1 ? plural(length, word) : word}`).join(" ");
  return gist(kind, cache && lostCache(cache) ? `${cachedPercent(cache)}% cached, ${added}` : added);
}

function makeGist({ trace }: Story, { event, exchange, session }: Step): Gist {
  const played = trace.sessions[session];
  if (event.type === "request" && exchange) return requestGist(exchange);
  switch (event.type) {
    case "run": {
      const run = played?.spec.runs?.[event.index];
      const where = event.via === "acp" ? "as an ACP agent" : "on a terminal";
      return gist(run?.resume ? "resume" : "start", (!event.via && (run ?? played?.spec)?.prompt) || where);
    }
    case "user":
      if (event.action === "approve-always") return gist("approve", "always");
      return gist(event.action, event.text ?? "", event.action === "cancel" ? "warning" : undefined);
    case "question":
      return gist("asks", event.text.replace(/\s+/g, " ").trim(), "accent");
    case "prompt-end":
      return gist("ends", event.ends);
    case "reply":
      return replyGist(event, played, trace.header.model !== undefined && !exchange?.request.side);
    case "signal":
      return gist("signal", `${event.signal} to the ${event.to}`, "warning");
    case "terminal":
      return gist(event.action, event.text);
    case "stop":
      return gist("stop", event.reason, "bad");
    case "exit": {
      const left = event.leftovers.length > 0 ? `, ${plural(event.leftovers.length, "leftover")}` : "";
      return gist("exit", `${event.code ?? "stopped by the bench"}${left}`);
    }
    case "verify":
      return gist("verify", `${event.code ?? "timed out"}: ${event.command}`);
    case "follow-up":
      return gist(event.reason === "reminder" ? "remind" : event.reason, event.note ?? event.prompt);
    case "conclusion":
      return gist("end", event.message, event.failed ? "bad" : undefined);
    case "unsupported":
      return gist("n/a", event.message, "dim");
    default:
      return gist(event.type, "message" in event ? event.message : "", "bad");
  }
}

const gists = new WeakMap<Step, Gist>();

export function gistOf(story: Story, step: Step): Gist {
  try {
    gists.set(step, gists.get(step) ?? makeGist(story, step));
  } catch {
    gists.set(step, gist(step.event.type, "damaged, or of a newer format", "warning"));
  }
  return gists.get(step) as Gist;
}
