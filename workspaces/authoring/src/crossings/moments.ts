import {
  actionsOf,
  awaitedBy,
  type CaseSpec,
  errorOf,
  faultOf,
  type PlannedPrompt,
  type PlannedRun,
  runsOf,
  type Settings,
  type SignalSpec,
  subAgentsOf,
  type Turn,
  type UserStep,
} from "standin/case";
import { CONTENTLESS, FEATURES, type Feature } from "./features.ts";

/** From this share of the window on, a reply's `usage` asks for a compaction. */
const FULL_SHARE = 0.8;
const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];

/** One reply that must be played, with the features that are at work while it is dealt with. */
interface Moment {
  turn: Turn;
  features: Feature[];
  isSummary?: boolean;
}

/** What holds for a list of turns. */
interface Scene {
  settings: Settings;
  /** At work in each of its turns. */
  standing: Feature[];
  /** The turns for summary requests, if the case fails without such a request. */
  summaries?: Turn[];
}

type Cue = SignalSpec["when"];

function present(candidates: Partial<Record<Feature, unknown>>): Feature[] {
  return FEATURES.filter((feature) => candidates[feature]);
}

function endingsOf(turn: Turn): Feature[] {
  const fault = faultOf(turn)?.kind;
  if (fault) return [`fault:${fault}`];
  const error = errorOf(turn)?.kind;
  if (error === "context-overflow") return ["error:overflow"];
  if (error) return [["rate-limit", "overloaded", "server"].includes(error) ? "error:passing" : "error:lasting"];
  return FEATURES.filter((feature) => feature === `finish:${turn.finish}`);
}

function featuresOf(turn: Turn, { approval = "all", allow, deny, hooks = {} }: Settings, opens: boolean): Feature[] {
  const endings = endingsOf(turn);
  const hasContent = !endings.some((one) => CONTENTLESS.includes(one)) && faultOf(turn)?.at !== "start";
  const calls = hasContent ? actionsOf(turn) : [];
  return [
    ...endings,
    ...present({
      permissions: calls.length > 0 && (approval !== "all" || allow || deny),
      hooks: (opens && hooks.prompt) || (calls.length > 0 ? (hooks.beforeTool ?? hooks.afterTool) : hooks.stop),
      mcp: calls.some(({ name }) => name === "mcp"),
      "parallel-calls": calls.length > 1,
      "bad-calls": calls.some(({ action }) => action.mangle),
      reasoning: hasContent && (turn.think ?? turn.thinkHidden),
    }),
  ];
}

function fillsWindow(turn: Turn, { contextWindow = Number.POSITIVE_INFINITY }: Settings): boolean {
  return errorOf(turn)?.kind === "context-overflow" || (turn.usage?.input ?? 0) >= contextWindow * FULL_SHARE;
}

/** In the order of play. A sub-agent's follow the turn that starts it, and the summaries the one that fills the window. */
function momentsIn(turns: readonly Turn[], scene: Scene): Moment[] {
  const { settings, standing, summaries } = scene;
  const full = summaries ? turns.findIndex((turn) => fillsWindow(turn, settings)) : -1;
  return turns.flatMap((turn, index) => {
    const isCompacted = turn.compaction || (full >= 0 && index >= full);
    const opens = index === 0 && !standing.includes("sub-agents");
    const features = [...standing, ...featuresOf(turn, settings, opens), ...present({ compaction: isCompacted })];
    const delegated = subAgentsOf(turn, []).flatMap((own) =>
      momentsIn(own.turns, { ...scene, standing: [...standing, "sub-agents"] }),
    );
    const summarized = (index === full ? (summaries ?? []) : []).map(
      (summary): Moment => ({
        turn: summary,
        features: [...standing, "compaction", ...endingsOf(summary)],
        isSummary: true,
      }),
    );
    return [...(turn.optional ? [] : [{ turn, features }, ...delegated]), ...summarized];
  });
}

/** The moment at which a wait ends. One for a file or a question ends in the last call, or in a hook around it. */
function awaitedIn(moments: Moment[], { side, request, reply }: Cue): Moment | undefined {
  if (side) return side === "compaction" ? moments.find(({ isSummary }) => isSummary) : undefined;
  const main = moments.filter(({ isSummary, turn }) => !isSummary && !turn.when);
  let left = request ?? reply;
  if (left === undefined) return main.findLast(({ turn }) => actionsOf(turn).length > 0) ?? main.at(-1);
  for (const moment of main) {
    left -= moment.turn.times === "forever" ? left : (moment.turn.times ?? 1);
    if (left <= 0) return moment;
  }
  return undefined;
}

/** What the user's deeds meet. At a request they come before the reply, and so do not meet the way in which it ends. */
function meetingAt(moments: Moment[], cue: Cue, deeds: Feature[]): Feature[][] {
  const moment = awaitedIn(moments, cue);
  if (!moment || deeds.length === 0) return [];
  const unseen = (cue.side ?? cue.request) ? endingsOf(moment.turn) : [];
  return [[...moment.features.filter((feature) => !unseen.includes(feature)), ...deeds]];
}

function meetingsOfUser({ user }: PlannedPrompt, moments: Moment[]): Feature[][] {
  return user.flatMap((step, index) => {
    const done = user.slice(0, index + 1);
    const awaited = done.map(awaitedBy).findLast(Boolean);
    const deeds = present({ cancel: step === "cancel", steering: done.some(steers) });
    return step === "cancel" || steers(step)
      ? meetingAt(moments, typeof awaited === "object" ? awaited : {}, deeds)
      : [];
  });
}

function steers(step: UserStep): boolean {
  return typeof step === "object" && step.steer !== undefined;
}

function summariesOf({ side }: CaseSpec, run: PlannedRun): Turn[] | undefined {
  const scripted = side?.compaction?.filter(({ optional }) => !optional) ?? [];
  if (scripted.length > 0) return scripted;
  const count = run.expect?.requests?.side?.compaction;
  return (typeof count === "object" ? count.min : count) ? [{ say: "" }] : undefined;
}

function meetingsOfRun(spec: CaseSpec, run: PlannedRun, isResumed: boolean): Feature[][] {
  const { settings = {}, signal } = run;
  const standing = present({
    "turn-limit": settings.maxTurns,
    resume: run.resume || isResumed,
    instructions: settings.instructions,
    "json-output": settings.output === "json",
  });
  const scene = { settings, standing, summaries: summariesOf(spec, run) };
  const prompts = run.prompts.map((prompt) => ({ prompt, moments: momentsIn(prompt.turns, scene) }));
  const moments = [...momentsIn(run.turns, scene), ...prompts.flatMap((one) => one.moments)];
  const sent = signal?.optional ? undefined : signal?.send;
  const stops = present({ kill: sent === "SIGKILL", interrupt: sent && ENDING_SIGNALS.includes(sent) });
  return [
    ...moments.map(({ features }) => features),
    ...prompts.flatMap((one) => meetingsOfUser(one.prompt, one.moments)),
    ...meetingAt(moments, signal?.when ?? {}, stops),
  ];
}

/** The features that meet, at each reply that a session must play and at each deed of its user. */
export function meetingsOf(spec: CaseSpec): Feature[][] {
  const runs = runsOf(spec);
  return runs.flatMap((run, index) => meetingsOfRun(spec, run, runs[index + 1]?.resume === true));
}
