import { actionsOf, type Case, type CaseSpec, type Path, runsOf, type Span, spanAt, type ToolMap } from "standin/case";
import { unmatchedAction } from "standin/model";
import { unmetWishes } from "standin/runner";
import { probeOf } from "./probe.ts";
import type { Station } from "./station.ts";

/** `blind` says that a needed tool is unknown, because the harness made no request when it was probed. */
type Support = { tools: ToolMap; blind: boolean } | { unsupported: string; span?: Span };

function* portableActions(spec: CaseSpec): Generator<{ name: keyof ToolMap; path: Path }> {
  const scripts = [
    ...runsOf(spec).map(({ turns, path }) => ({ turns, path: [...path, "turns"] })),
    ...Object.entries(spec.side ?? {}).map(([kind, turns]) => ({ turns, path: ["side", kind] })),
  ];
  for (const script of scripts) {
    for (const [index, turn] of script.turns.entries()) {
      for (const { name, path } of actionsOf(turn)) {
        if (name !== "tool") yield { name, path: [...script.path, index, ...path, name] };
      }
    }
  }
}

/** Whether a harness can be given this case and its controls at all, and if so with which tools. */
export async function supportFor({ sessions }: Case, station: Station): Promise<Support> {
  const { adapter } = station.harness();
  for (const { spec, positions } of sessions) {
    for (const { wish, path } of unmetWishes(spec, adapter)) {
      return { unsupported: `the adapter of ${adapter.name} has no ${wish}`, span: spanAt(positions, path) };
    }
  }

  let tools = adapter.tools ?? {};
  let blind = false;
  for (const { spec, positions } of sessions) {
    for (const { name, path } of portableActions(spec)) {
      const span = spanAt(positions, path);
      if (tools[name] === null) return { unsupported: `${adapter.name} has no tool for ${name}`, span };
      if (tools[name]) continue;
      const probe = await probeOf(station);
      tools = probe.tools;
      blind = probe.offered === undefined;
      // A harness that never asks the model lacks more than a tool: it runs, and fails.
      if (!tools[name] && probe.offered) return { unsupported: unmatchedAction(name, probe.offered), span };
    }
  }
  return { tools, blind };
}
