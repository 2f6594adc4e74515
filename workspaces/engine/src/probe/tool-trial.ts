import type { CaseSpec, ToolMap, ToolMapping } from "standin/case";
import { doubtsAbout, isMatched, type MatchedAction, SIGNS, TRIAL_FILES, unmatchedAction } from "standin/model";
import { Obstacle, type Trace } from "standin/trace";
import type { Station } from "../station/station.ts";
import { NAMED_TRIALS, type NamedAction } from "./named-trials.ts";
import { hasProvenAdapter, type Probe, probeOf, surveyOf } from "./probe.ts";
import { missedEffect, once, playTrial } from "./trial.ts";
import { faultOfWrittenTrial } from "./written-trial.ts";

const MOST_ALTERNATIVES = 6;

type TriedAction = MatchedAction | NamedAction;

function trialOf(action: TriedAction, { read }: ToolMap): Omit<CaseSpec, "title"> {
  if (!isMatched(action))
    return { prompt: "Try the tool.", turns: [...NAMED_TRIALS[action], { say: "Done.", times: "forever" }] };
  const { turn, ...more } = SIGNS[action].trial;
  const turns = [...(turn.edit && read ? [{ read: turn.edit.path }] : []), turn, { say: "Done." }];
  return { files: TRIAL_FILES, prompt: "Try the tool.", turns, ...more };
}

async function tryMapping(station: Station, action: TriedAction, mapping: ToolMapping): Promise<Trace> {
  const probe = await surveyOf(station);
  const tools = { ...probe.tools, [action]: mapping };
  return playTrial(station, trialOf(action, tools), { ...probe, tools });
}

async function missOf(station: Station, action: TriedAction, mapping: ToolMapping): Promise<string | undefined> {
  return missedEffect(await tryMapping(station, action, mapping));
}

async function assertWritten(station: Station, action: MatchedAction, mapping: ToolMapping): Promise<void> {
  await probeOf(station);
  const ask = async (): Promise<Obstacle | undefined> =>
    faultOfWrittenTrial(action, await tryMapping(station, action, mapping));
  const fault = await once(station, ["written", action], ask);
  if (fault) throw fault;
}

/** A plain match whose trial fails is kept: the tool is then broken, and cases must say so. */
async function settleMatch(station: Station, action: MatchedAction, probe: Probe): Promise<ToolMapping | string> {
  const { offered = [] } = probe;
  const mapping = probe.tools[action];
  const tool = offered.find(({ name, namespace }) => name === mapping?.name && namespace === mapping.namespace);
  if (!mapping || !tool) return unmatchedAction(action, offered);
  const { isGuess, alternatives } = doubtsAbout(action, mapping, tool);
  if (!isGuess && alternatives.length === 0) return mapping;
  const miss = await missOf(station, action, mapping);
  if (!miss) return mapping;
  for (const other of alternatives.slice(0, MOST_ALTERNATIVES))
    if (!(await missOf(station, action, other))) return other;
  return isGuess ? `${unmatchedAction(action, offered)}\nIn a trial of ${tool.name}, ${miss}.` : mapping;
}

/** No request shows a deferred tool, so only a call can tell that its name is right. */
async function assertReaches(station: Station, action: TriedAction, mapping: ToolMapping): Promise<void> {
  const { offered } = await surveyOf(station);
  if (!offered || offered.some(({ name }) => name === mapping.name)) return;
  const miss = await once(station, ["deferred", action], () => missOf(station, action, mapping));
  if (miss)
    throw new Obstacle("error", `the adapter's deferred tool "${mapping.name}" does not work: in a trial, ${miss}`);
}

/** A built-in tool need not create a file that exists. Where it will not, the file's text is replaced. */
async function settleOverwrite(
  station: Station,
  probe: Probe,
  overwrite: ToolMapping,
): Promise<ToolMapping | undefined> {
  const write = await toolFor(station, "write");
  if (typeof write !== "object") return undefined;
  const [path = ""] = Object.keys(TRIAL_FILES);
  const turns = [
    ...(probe.tools.read ? [{ read: path }] : []),
    { write: { path, content: "otter\n" } },
    { say: "Done." },
  ];
  const spec = { files: TRIAL_FILES, prompt: "Try the tool.", turns, expect: { files: { [path]: "otter\n" } } };
  const trace = await playTrial(station, spec, { ...probe, tools: { ...probe.tools, write, overwrite: null } });
  return missedEffect(trace) ? overwrite : undefined;
}

/** How this harness does an action: the adapter's entry, or a match that holds. Text says why it cannot. */
export async function toolFor(station: Station, action: keyof ToolMap): Promise<ToolMapping | string | undefined> {
  const { adapter, missingPrograms } = station.harness();
  const given = adapter.tools?.[action];
  if (given === null) return `${adapter.name} has no tool for ${action}`;
  const missing = missingPrograms.find((name) => given?.programs?.[name]);
  if (missing) return `${adapter.name} runs ${missing} for ${action}, and that is not on PATH`;
  const isTried = isMatched(action);
  // These three have trials of their own.
  const isTriedHere = action !== "fetch" && action !== "mcp" && action !== "overwrite";
  if (given?.deferred && isTriedHere && !hasProvenAdapter(adapter)) await assertReaches(station, action, given);
  if (given?.text && isTried && isTriedHere) await assertWritten(station, action, given);
  if (given) return given;
  const probe = await probeOf(station);
  // `noop` lacks more than a tool: it runs, and fails.
  if (!probe.offered) return undefined;
  const { overwrite } = probe.tools;
  if (action === "overwrite" && overwrite && !adapter.tools?.write)
    return once(station, ["match", action], () => settleOverwrite(station, probe, overwrite));
  if (!isTried) return unmatchedAction(action, probe.offered);
  return once(station, ["match", action], () => settleMatch(station, action, probe));
}
