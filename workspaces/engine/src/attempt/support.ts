import {
  type Action,
  actionsOf,
  type Case,
  type CaseSpec,
  flattenExpectation,
  mainTurnsOf,
  optionsIn,
  type Path,
  placedTurns,
  runsOf,
  type Span,
  spanAt,
  stretchesOf,
  type ToolMap,
} from "standin/case";
import { writesCalls } from "standin/model";
import { unmetWishes, whyNotVia } from "standin/runner";
import { eventsOf } from "standin/trace";
import { whyNoFetch } from "../probe/fetch-trial.ts";
import { assertMcpWorks } from "../probe/mcp-trial.ts";
import { hasProvenAdapter, surveyOf } from "../probe/probe.ts";
import { toolFor } from "../probe/tool-trial.ts";
import type { Manner } from "../recording/player.ts";
import type { Station } from "../station/station.ts";

type Support = (Manner & { tools: ToolMap }) | { unsupported: string; span?: Span };

function* portableActions(spec: CaseSpec): Generator<{ name: keyof ToolMap; action: Action; path: Path }> {
  const ofSide = Object.entries(spec.side ?? {}).flatMap(([kind, turns]) => placedTurns(turns, ["side", kind]));
  for (const placed of [...mainTurnsOf(spec), ...ofSide]) {
    for (const { name, action, path } of actionsOf(placed.turn)) {
      if (name !== "tool") yield { name, action, path: [...placed.path, ...path, name] };
    }
  }
}

function checksToolList(spec: CaseSpec): boolean {
  const ofRuns = stretchesOf(spec).flatMap(({ turns, expect }) => [
    ...placedTurns(turns).flatMap(({ turn }) => [turn.request, turn.when]),
    ...flattenExpectation(expect).flatMap(({ requests: of = {} }) => [of.first, of.last, of.every, of.some, of.none]),
  ]);
  return ofRuns.some((matcher) => matcher?.tools !== undefined);
}

/** A case may give a harness what it needs to start, and so be worth playing where a plain prompt hangs. */
function maySetUp({ env, args, home }: CaseSpec): boolean {
  return (env ?? args ?? home) !== undefined;
}

/** Whether a harness can be given this case and its controls at all, and if so how. */
export async function supportFor({ sessions }: Case, station: Station): Promise<Support> {
  const { adapter } = station.harness();
  for (const { spec, positions } of sessions) {
    const lack = whyNotVia(spec, adapter);
    if (lack) return { unsupported: lack.message, span: spanAt(positions, lack.path) };
    for (const { wish, path } of unmetWishes(spec, adapter)) {
      return { unsupported: `the adapter of ${adapter.name} has no ${wish}`, span: spanAt(positions, path) };
    }
  }

  const probe = hasProvenAdapter(adapter) ? undefined : await surveyOf(station);
  const isHopeless = probe && (probe.trace.obstacles.length > 0 || eventsOf(probe.trace, "stop").length > 0);
  if (probe?.failure && isHopeless && !maySetUp(sessions[0].spec)) throw probe.failure;
  if (writesCalls(adapter.tools) && probe?.offered?.length === 0 && checksToolList(sessions[0].spec))
    return { unsupported: `the case checks the list of tools, and ${adapter.name} has its calls written as text` };
  const tools = { ...adapter.tools };
  for (const { spec, positions } of sessions) {
    for (const { name, action, path } of portableActions(spec)) {
      const tool = await toolFor(station, name);
      if (typeof tool === "string") return { unsupported: tool, span: spanAt(positions, path) };
      const option = tool && optionsIn(action.options).find((one) => !tool.options?.[one]);
      if (option)
        return {
          unsupported: `the adapter of ${adapter.name} has no tools.${name}.options.${option}`,
          span: spanAt(positions, path),
        };
      tools[name] = tool;
      if (tool?.wait && runsOf(spec).some(({ prompts }) => prompts.some(({ user }) => user.length > 0))) {
        const unsupported = `the sub-agents of ${adapter.name} run apart from the prompt, which is all that its user acts on`;
        return { unsupported, span: spanAt(positions, path) };
      }
      const unreached = name === "fetch" && tool && probe && !probe.failure && (await whyNoFetch(station, tool, spec));
      if (unreached) return { unsupported: unreached, span: spanAt(positions, path) };
      const overwrite = name === "write" && probe?.tools.overwrite && (await toolFor(station, "overwrite"));
      if (overwrite && typeof overwrite === "object") tools.overwrite = overwrite;
      if (name === "mcp" && adapter.settings?.mcp && probe && !probe.failure) await assertMcpWorks(station, spec);
    }
  }
  return { ...probe, tools };
}
