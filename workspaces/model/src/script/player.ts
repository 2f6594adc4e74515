import { existsSync } from "node:fs";
import {
  type AnswerForm,
  actionsOf,
  affectedBy,
  atUse,
  type Captured,
  type CaseSpec,
  delegates,
  errorOf,
  faultOf,
  numbersTurns,
  type Path,
  pathKey,
  type RequestMatcher,
  runsOf,
  type SideRule,
  type ToolMap,
  type Turn,
  usesResults,
  withCaptured,
} from "standin/case";
import { Obstacle, type Reply, type RequestEvent, type ScriptedCall, type Tool } from "standin/trace";
import { callId } from "../dialects/by-name.ts";
import { afterAction, type CallContext, callOf } from "./calls.ts";
import { openCaptures } from "./captures.ts";
import { demandsOf, honoured, type Setting } from "./honour.ts";
import { laneOf, lanesOf } from "./lanes.ts";
import { openResults, type ResultFinder } from "./results.ts";
import { sideForm, unscriptedText } from "./side.ts";
import { openWaits } from "./waits.ts";
import { assertWritable } from "./write-call.ts";

interface Script {
  spec: CaseSpec;
  workspace: string;
  tools: ToolMap;
  /** What the harness offers for a plain prompt, if that is known. */
  plainlyOffered?: readonly Tool[];
  sideRules: readonly SideRule[];
  answerForm?: AnswerForm;
  /** The judge's matcher, for `when`. */
  meets(matcher: RequestMatcher, request: RequestEvent, sinceReplyMs?: number): boolean;
  /** For turns that depend on a result. */
  resultOf?: ResultFinder;
}

interface Cue {
  request: RequestEvent;
  run: number;
  sinceReplyMs?: number;
  controls: Pick<CallContext, "readFile">;
}

interface NextTurn {
  turn: Turn;
  path: Path;
  use(): void;
  giveBack(): void;
}

export interface Player {
  /** Some of the script's turns are those of a sub-agent. */
  delegates: boolean;
  /** Some of them need the results of others. */
  usesResults: boolean;
  /** Some of them count their uses with {{n}}. */
  numbersTurns: boolean;
  /** The turn that would answer. It is not used up until its `use` is called. */
  next(cue: Cue): NextTurn | undefined;
  /** Any turn, from the script or not, as a reply to this request. */
  replyOf(turn: Turn, cue: Cue, path?: Path): Promise<Reply>;
  /** Uses the next turn. Undefined says that a main request found the script at its end. */
  answer(cue: Cue): Promise<{ reply: Reply; turn?: Path; captured?: Captured } | undefined>;
}

/** Plays one session's script. It counts requests, never history, which retries repeat and compaction rewrites. */
export function playScript(script: Script): Player {
  const { spec, workspace, tools, plainlyOffered, sideRules, answerForm, meets } = script;
  const runs = runsOf(spec);
  // Each prompt of a conversation has turns of its own.
  const lanes = runs.map((run) =>
    (run.prompts.length > 0 ? run.prompts : [run]).map(({ turns, path }) => lanesOf(turns, [...path, "turns"])),
  );
  const sideLanes = new Map(
    Object.entries(spec.side ?? {}).map(([kind, turns]) => [kind, laneOf(turns, ["side", kind])]),
  );
  const needsResults = usesResults(spec) || (tools.delegate?.wait && delegates(spec));
  const results = openResults(needsResults ? script.resultOf : undefined);
  const [captures, waits] = [openCaptures(spec, tools, results), openWaits(tools, results)];
  // Counted over the session, so that a resumed harness never sees an id again.
  let callsMade = 0;
  // A compaction request repeats the history, so it must be reported as large as the script last said that was.
  let claimedInput: number | undefined;
  const usageFor = ({ side }: RequestEvent, scripted: Turn["usage"]): Turn["usage"] => {
    if (side === undefined) claimedInput = scripted?.input;
    return side === "compaction" && claimedInput ? { input: claimedInput, ...scripted } : scripted;
  };

  const settingOf = (request: RequestEvent, context: CallContext): Setting => {
    const { dialect, conversation, side } = request;
    const demands = demandsOf(request);
    const ownForm = (context.isDelegated && tools.delegate?.answer) || answerForm;
    const form = side === undefined ? ownForm : sideForm(request, sideRules);
    const newId = (): string => (demands.idless ? "" : callId(dialect, ++callsMade));
    return { demands, conversation, isSide: side !== undefined, context, form, newId };
  };
  // A harness may report the call that brought its answer, and ask for the same in words.
  let answerByCall: { run: number; prompt?: number; say?: string } | undefined;
  // The turns that have sent their summary alone, as the request wished, and still owe the rest.
  const halfPlayed = new Set<string>();

  const next: Player["next"] = ({ request, run, sinceReplyMs }) => {
    results.note({ request });
    const lane =
      request.side === undefined
        ? lanes[run]?.[request.prompt ?? 0]?.laneFor(request.conversation)
        : sideLanes.get(request.side);
    const index = lane?.queue.peek((when) =>
      meets(withCaptured(when, captures.soFar({ when })), request, sinceReplyMs),
    );
    const turn = lane?.turns[index ?? -1];
    if (!lane || !turn || index === undefined) return undefined;
    return {
      turn: atUse(turn, lane.queue.usesOf(index) + 1),
      path: [...lane.path, index],
      use: () => lane.queue.use(index),
      giveBack: () => lane.queue.use(index, -1),
    };
  };

  const replyOf: Player["replyOf"] = async (turn, { request, run, controls }, path) => {
    const { settings, args = [], conversation } = runs[run] ?? {};
    const subAgent = turn.when !== undefined;
    const isDelegated = path?.includes("delegate");
    // With a user to ask, `ask` is not why a sub-agent lacks a tool.
    const isAsked = isDelegated && conversation && settings?.approval === "ask";
    const hiding = isAsked ? { ...settings, approval: "all" as const } : settings;
    const mayBeHidden =
      affectedBy(hiding).includes("tools") || args.length > 0 || subAgent || request.side !== undefined;
    let context: CallContext = {
      tools,
      workspace,
      offered: request.conversation?.tools,
      mayBeHidden,
      isDelegated,
      plainlyOffered,
      servers: settings?.mcp,
      approval: settings?.approval,
      readFile: controls.readFile,
      ofJob: captures.ofJob,
    };
    const setting = settingOf(request, context);
    if (request.side === undefined) assertWritable(turn, tools, Boolean(context.offered?.length), path);
    const summary = path && halfPlayed.delete(pathKey(path)) ? undefined : turn.compaction;
    if (path && summary !== undefined && setting.demands.compaction === "pauses") {
      halfPlayed.add(pathKey(path));
      return { summary, calls: [], finish: "paused" };
    }
    const calls: ScriptedCall[] = [];
    for (const planned of actionsOf(turn)) {
      try {
        calls.push(await callOf(planned, setting.newId(), context));
      } catch (error) {
        if (!(error instanceof Obstacle) || !path) throw error;
        throw new Obstacle(error.verdict, error.message, [...path, ...planned.path, planned.name], error.yields);
      }
      context = afterAction(planned, context);
    }
    if (faultOf(turn)?.kind === "refuse" && !existsSync("/proc/net/tcp"))
      throw new Obstacle("unsupported", "only on Linux can Standin see that a connection was refused", path);
    const { thinkHidden, think = thinkHidden && "", say, refusal, framing } = turn;
    const finish = refusal ? "filtered" : turn.finish;
    const content = { summary, think, redacted: thinkHidden && thinkHidden === "redacted", say, calls };
    const usage = turn.error && !turn.fault ? undefined : usageFor(request, turn.usage);
    const reply = { ...content, refusal, finish, usage, framing, error: errorOf(turn), fault: faultOf(turn) };
    return honoured(reply, setting, path);
  };

  const answer: Player["answer"] = async (cue) => {
    const { request, run } = cue;
    const found = next(cue);
    if (!found && request.side !== undefined)
      return { reply: await replyOf({ say: unscriptedText(request, sideRules) }, cue) };
    const earlier = answerByCall;
    if (!found) {
      answerByCall = undefined;
      const repeats = earlier?.run === run && earlier.prompt === request.prompt;
      return repeats ? { reply: await replyOf({ say: earlier.say }, cue) } : undefined;
    }
    const awaiting = waits.before(found.path, () => callId(request.dialect, ++callsMade));
    if (awaiting.length > 0) {
      const reason = "a sub-agent's answer must be waited for by a call of its own";
      const reply: Reply = { calls: awaiting, withheld: [{ key: "turn", reason, path: found.path }] };
      results.note({ request, reply });
      return { reply };
    }
    // Used at once, so that a request which comes while this reply is made gets the next turn.
    found.use();
    const values = captures.neededBy(found.turn, found.path);
    const captured = Object.keys(values).length > 0 ? values : undefined;
    const reply = await replyOf(captured ? withCaptured(found.turn, captured) : found.turn, cue, found.path);
    if (request.side === undefined)
      answerByCall = reply.sayAs && !reply.fault ? { run, prompt: request.prompt, say: reply.say } : undefined;
    const isPutOff = halfPlayed.has(pathKey(found.path)) || reply.withheld?.some(({ key }) => key === "turn");
    if (isPutOff) {
      found.giveBack();
      return { reply };
    }
    lanes[run]?.[request.prompt ?? 0]?.start(found.turn, found.path, reply, captured);
    results.note({ request, reply });
    for (const watcher of [captures, waits]) watcher.note(found.turn, found.path, reply);
    return { reply, turn: found.path, captured };
  };

  return {
    delegates: delegates(spec),
    usesResults: usesResults(spec),
    numbersTurns: numbersTurns(spec),
    next,
    replyOf,
    answer,
  };
}
