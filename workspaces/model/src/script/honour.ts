import { type AnswerForm, type Path, type PlannedAction, UNREADABLE_MANGLES } from "standin/case";
import { type Conversation, Obstacle, type Reply, type RequestEvent, type Tool } from "standin/trace";
import type { Demands } from "../codec/demands.ts";
import { DIALECTS } from "../dialects/by-name.ts";
import { parseObject } from "../json.ts";
import { routeOf } from "../routes.ts";
import { answerTool, cutShort, type Said, sayInCall, sayInForm, sayInJson } from "./answer.ts";
import { type CallContext, callOf } from "./calls.ts";
import { offersAction } from "./errands.ts";
import { matchTools } from "./match-tools.ts";
import { STOCK_TEXT } from "./side.ts";
import { namedTools } from "./tool-entry.ts";

// A model sends only what its request allows, whatever the script says.

const DO_NOTHING: PlannedAction = { name: "shell", action: { shell: "true" }, path: [] };

export interface Setting {
  demands: Demands;
  conversation?: Conversation;
  isSide: boolean;
  context: CallContext;
  /** The form that the adapter gives for the text of this reply. */
  form?: AnswerForm;
  newId(): string;
}

export function demandsOf({ dialect, conversation, side, http }: RequestEvent): Demands {
  if (!dialect || !conversation) return { reasoning: "shown", calls: "free" };
  const { codec, demandsOf } = DIALECTS[dialect];
  // The provider writes its own summary in plain text, whatever the request demands of the model.
  const compacts = side === "compaction" && codec.compactionOf?.(parseObject(http.body), routeOf(http));
  return compacts ? { reasoning: "none", calls: "free" } : demandsOf(conversation);
}

function allowedTools({ demands: { among }, conversation }: Setting): Tool[] {
  return (conversation?.tools ?? []).filter(({ name }) => among?.includes(name) ?? true);
}

/** Those that may be called with made-up arguments, since they do no action. */
function idleTools(setting: Setting): Tool[] {
  return allowedTools(setting).filter((tool) => !offersAction([tool], namedTools(setting.context.tools)));
}

function demandsCall(setting: Setting): boolean {
  return setting.demands.calls === "required" && allowedTools(setting).length > 0;
}

function hasWorked({ conversation }: Setting): boolean {
  return conversation?.messages.some(({ role }) => role === "assistant") ?? false;
}

function isAnswer({ say, calls }: Reply): boolean {
  return calls.length === 0 && Boolean(say?.trim());
}

function toolForAnswer(setting: Setting): Tool | undefined {
  const [allowed, idle] = [allowedTools(setting), idleTools(setting)];
  if (setting.isSide) return answerTool(idle) ?? idle[0] ?? allowed[0];
  // A tool that is forced before any work is done is more likely a plan's than an answer's.
  const isOnly = idle.length === 1 && (hasWorked(setting) || setting.conversation?.tools.length === 1);
  return answerTool(idle) ?? (isOnly ? idle[0] : undefined);
}

function formFor(reply: Reply, setting: Setting): AnswerForm | undefined {
  const { form, demands, isSide } = setting;
  if (isSide) return form;
  if (form === undefined || reply.calls.length > 0) return undefined;
  if (typeof form === "string") return demandsCall(setting) ? undefined : form;
  return demands.calls !== "none" && (demands.among?.includes(form.name) ?? true) ? form : undefined;
}

function said(reply: Reply, setting: Setting): Said {
  const { say } = reply;
  // A blank reply is a failure that the case stages, and no form would leave it one.
  if (!say?.trim()) return { say };
  const form = formFor(reply, setting);
  const tool = isAnswer(reply) && demandsCall(setting) ? toolForAnswer(setting) : undefined;
  const filler = setting.isSide ? say : undefined;
  if (tool && (setting.isSide || !form)) return sayInCall(tool, setting.newId(), say, filler);
  return form === undefined ? sayInJson(setting.demands, say, filler) : sayInForm(form, setting.newId, say);
}

function reasoned({ think }: Reply, { reasoning }: Demands): Pick<Reply, "think" | "withheld"> {
  if (think === undefined || reasoning === "shown" || (reasoning === "omitted" && think === "")) return { think };
  return reasoning === "omitted"
    ? { think: "", withheld: [{ key: "think", reason: "the harness did not ask for its text" }] }
    : { think: undefined, withheld: [{ key: "think", reason: "the harness asked for none" }] };
}

/** Why the request leaves no room for this reply. */
function objectionTo(reply: Reply, setting: Setting): string | undefined {
  const { calls, among } = setting.demands;
  if (reply.calls.length > 0 && calls === "none") return "the request forbids calls";
  const barred = among && reply.calls.find(({ name }) => !among.includes(name));
  if (barred) return `the request allows no call to "${barred.name}"`;
  if (isAnswer(reply) && demandsCall(setting) && !formFor(reply, setting) && !toolForAnswer(setting))
    return "the request demands a call, and no tool is known to take an answer (the adapter's answer can name one)";
  return undefined;
}

/** What a model would send in the meantime, while the turn waits for a request that has room for it. */
async function stopgap(reason: string, setting: Setting, path?: Path): Promise<Reply> {
  const withheld = [{ key: "turn", reason, path } as const];
  if (setting.demands.calls === "none") return { ...sayInJson(setting.demands, STOCK_TEXT), calls: [], withheld };
  const allowed = demandsCall(setting) ? allowedTools(setting) : [];
  const [forced] = allowed.length === 1 ? idleTools(setting) : [];
  if (forced) return { calls: [sayInCall(forced, setting.newId(), STOCK_TEXT, STOCK_TEXT).sayAs], withheld };
  // Some harnesses demand a call of their first request alone.
  const context = { ...setting.context, tools: { ...matchTools(allowed), ...setting.context.tools } };
  if (!hasWorked(setting) && allowed.some(({ name }) => name === context.tools.shell?.name))
    return { calls: [await callOf(DO_NOTHING, setting.newId(), context)], withheld };
  throw new Obstacle("unsupported", `this turn cannot be played: ${reason}`, path);
}

/** Why no request of this harness could get such a reply. */
function obstacleTo({ calls, summary, redacted, finish, error }: Reply, demands: Demands): string | undefined {
  if (demands.singleCall && calls.length > 1)
    return "this turn makes several calls at once, and the harness asks for one at a time";
  if (demands.idless && calls.some(({ chosenId }) => chosenId))
    return "this turn chooses a call's id, and the harness asks for calls without one";
  if (demands.parsesArguments && calls.some(({ mangle }) => UNREADABLE_MANGLES.some((kind) => kind === mangle)))
    return "this turn sends arguments that are not JSON, and the harness speaks an API that sends them parsed";
  if (redacted !== undefined && (!demands.hidesReasoning || demands.reasoning === "none"))
    return "this turn hides its reasoning, and the harness does not ask for Anthropic's thinking";
  if (summary !== undefined && !demands.compaction)
    return "this turn compacts the history, and the harness does not ask Anthropic to do that";
  if (finish === "paused" && !demands.pauses)
    return "this turn pauses, and the harness offers none of the tools that Anthropic runs itself";
  if (error?.http && "choices" in parseObject(error.http.body) && !demands.readsChoices)
    return "this turn's error is a chunk of Chat Completions, and the harness speaks another API";
  return undefined;
}

/** The reply as the request would have it. Throws where the case cannot go on with this harness. */
export async function honoured(reply: Reply, setting: Setting, path?: Path): Promise<Reply> {
  if (reply.error && !reply.fault) return reply;
  const { demands, isSide, newId } = setting;
  if (demands.waitTool && !isSide && demands.calls !== "none") {
    const calls = [{ id: newId(), name: demands.waitTool, arguments: "{}" }];
    return { calls, withheld: [{ key: "turn", reason: "a call is still running", path }] };
  }
  const objection = objectionTo(reply, setting);
  if (objection) return stopgap(objection, setting, path);
  const obstacle = obstacleTo(reply, demands);
  if (obstacle) throw new Obstacle("unsupported", obstacle, path);
  const [thought, whole] = [reasoned(reply, demands), said(reply, setting)];
  const text = reply.finish === "length" && reply.say && isAnswer(reply) ? cutShort(whole, reply.say) : whole;
  const withheld = [...(thought.withheld ?? []), ...(text.withheld ?? [])];
  const isFormed = !isSide && text.say !== reply.say && !text.withheld;
  const words = isFormed ? { words: reply.say } : undefined;
  return { ...reply, ...thought, ...text, ...words, withheld: withheld.length > 0 ? withheld : undefined };
}
