import type { Trace } from "standin/trace";
import { COMPONENTS, type Component, type Grade, RULES, type Rule } from "./component-rules.ts";
import { scenesOf } from "./scenes.ts";

/** One trace meets one rule. */
interface Sighting {
  rule: string;
  case: string;
  trace: string;
  step: number;
}

export interface ComponentGrade {
  component: Component;
  grade: Grade;
  /** The rules that were met, each with its number of traces and its first sighting. */
  evidence: (Pick<Rule, "grade" | "says"> & { rule: string; traces: number; first: Omit<Sighting, "rule"> })[];
}

export function sightingsIn(trace: Trace, file: string): Sighting[] {
  const scenes = scenesOf(trace);
  return Object.entries(RULES).flatMap(([rule, { find }]) => {
    const step = scenes.map(find).find((found) => found !== undefined);
    return step === undefined ? [] : [{ rule, case: trace.header.case.id, trace: file, step }];
  });
}

export function gradeComponents(sightings: readonly Sighting[]): ComponentGrade[] {
  const byRule = Map.groupBy(sightings, ({ rule }) => rule);
  return COMPONENTS.map((component) => {
    const evidence = Object.entries(RULES).flatMap(([rule, { component: own, grade, says }]) => {
      const seen = byRule.get(rule) ?? [];
      if (own !== component || !seen[0]) return [];
      const { case: id, trace, step } = seen[0];
      return [{ rule, grade, says, traces: seen.length, first: { case: id, trace, step } }];
    });
    const triggered = evidence.some(({ grade }) => grade === "triggered");
    return {
      component,
      grade: triggered ? "triggered" : evidence.length > 0 ? "partly-evidenced" : "never-seen",
      evidence,
    };
  });
}
