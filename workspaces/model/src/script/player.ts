import {
  actionsOf,
  affectedBy,
  type CaseSpec,
  errorOf,
  faultOf,
  type Path,
  type RequestMatcher,
  runsOf,
  type SideRule,
  type ToolMap,
  type Turn,
} from "standin/case";
import { Obstacle, type Reply, type RequestEvent, type ScriptedCall, type Tool } from "standin/trace";
import { callId } from "../dialects/by-name.ts";
import { afterAction, type CallContext, callOf } from "./calls.ts";
import { turnQueue } from "./queue.ts";
import { forcedCall, sideText } from "./side.ts";

interface Script {
  spec: CaseSpec;
  workspace: string;
  tools: ToolMap;
  /** What the harness offers for a plain prompt, if that is known. */
  plainlyOffered?: readonly Tool[];
  sideRules: readonly SideRule[];
  /** The judge's matcher, for `when`. */
  meets(matcher: RequestMatcher, request: RequestEvent, sinceReplyMs?: number): boolean;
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
}

export interface Player {
  /** The turn that would answer. It is not used up until its `use` is called. */
  next(cue: Cue): NextTurn | undefined;
  /** Any turn, from the script or not, as a reply to this request. */
  replyOf(turn: Turn, cue: Cue, path?: Path): Promise<Reply>;
  /** Uses the next turn. Undefined says that a main request found the script at its end. */
  answer(cue: Cue): Promise<{ reply: Reply; turn?: Path } | undefined>;
}

/** Plays one session's script. It counts requests, never history, which retries repeat and compaction rewrites. */
export function playScript({ spec, workspace, tools, plainlyOffered, sideRules, meets }: Script): Player {
  const runs = runsOf(spec);
  const lanes = runs.map(({ turns, path }) => ({ turns, path: [...path, "turns"], queue: turnQueue(turns) }));
  const sideLanes = new Map(
    Object.entries(spec.side ?? {}).map(([kind, turns]) => [
      kind,
      { turns, path: ["side", kind], queue: turnQueue(turns) },
    ]),
  );
  // Counted over the session, so that a resumed harness never sees an id again.
  let callsMade = 0;
  // A compaction request repeats the history, so it must be reported as large as the script last said that was.
  let claimedInput: number | undefined;
  const usageFor = ({ side }: RequestEvent, scripted: Turn["usage"]): Turn["usage"] => {
    if (side === undefined) claimedInput = scripted?.input;
    return side === "compaction" && claimedInput ? { input: claimedInput, ...scripted } : scripted;
  };

  const next: Player["next"] = ({ request, run, sinceReplyMs }) => {
    const lane = request.side === undefined ? lanes[run] : sideLanes.get(request.side);
    const index = lane?.queue.peek((matcher) => meets(matcher, request, sinceReplyMs));
    const turn = lane?.turns[index ?? -1];
    if (!lane || !turn || index === undefined) return undefined;
    return { turn, path: [...lane.path, index], use: () => lane.queue.use(index) };
  };

  const replyOf: Player["replyOf"] = async (turn, { request, run, controls }, path) => {
    const { settings, args = [] } = runs[run] ?? {};
    const subAgent = turn.when !== undefined;
    const mayBeHidden =
      affectedBy(settings).includes("tools") || args.length > 0 || subAgent || request.side !== undefined;
    let context: CallContext = {
      tools,
      workspace,
      offered: request.conversation?.tools,
      mayBeHidden,
      plainlyOffered,
      servers: settings?.mcp,
      readFile: controls.readFile,
    };
    const calls: ScriptedCall[] = [];
    for (const planned of actionsOf(turn)) {
      try {
        calls.push(await callOf(planned, callId(request.dialect, ++callsMade), context));
      } catch (error) {
        if (!(error instanceof Obstacle) || !path) throw error;
        throw new Obstacle(error.verdict, error.message, [...path, ...planned.path, planned.name]);
      }
      context = afterAction(planned, context);
    }
    const { think, finish, framing } = turn;
    const usage = turn.error ? undefined : usageFor(request, turn.usage);
    const say = request.side !== undefined && turn.say ? sideText(request, sideRules, turn.say) : turn.say;
    return { think, say, calls, finish, usage, framing, error: errorOf(turn), fault: faultOf(turn) };
  };

  const answer: Player["answer"] = async (cue) => {
    const found = next(cue);
    found?.use();
    if (found) return { reply: await replyOf(found.turn, cue, found.path), turn: found.path };
    const { request } = cue;
    if (request.side === undefined) return undefined;
    const [forced, usage] = [forcedCall(request), usageFor(request, undefined)];
    if (!forced) return { reply: { say: sideText(request, sideRules), calls: [], usage } };
    return { reply: { calls: [{ id: callId(request.dialect, ++callsMade), ...forced }], usage } };
  };

  return { next, replyOf, answer };
}
