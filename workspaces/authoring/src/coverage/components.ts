import type { Trace } from "standin/trace";
import { RULES, type Rule } from "./component-rules.ts";
import { scenesOf } from "./scenes.ts";

/** One trace meets one rule. */
interface Sighting {
  rule: string;
  case: string;
  trace: string;
  step: number;
}

export interface ComponentGrade {
  component: string;
  grade: Rule[0] | "never-seen";
  /** The rules that were met, each with its number of traces and its first sighting. */
  evidence: { rule: string; grade: Rule[0]; says: string; traces: number; first: Omit<Sighting, "rule"> }[];
}

export function sightingsIn(trace: Trace, file: string): Sighting[] {
  const scenes = scenesOf(trace);
  const rules = Object.values(RULES).flatMap((own) => Object.entries(own));
  return rules.flatMap(([rule, [, , find]]) => {
    const step = scenes.map(find).find((found) => found !== undefined);
    return step === undefined ? [] : [{ rule, case: trace.header.case.id, trace: file, step }];
  });
}

export function gradeComponents(sightings: readonly Sighting[]): ComponentGrade[] {
  const byRule = Map.groupBy(sightings, ({ rule }) => rule);
  return Object.entries(RULES).map(([component, rules]) => {
    const evidence = Object.entries(rules).flatMap(([rule, [grade, says]]) => {
      const seen = byRule.get(rule) ?? [];
      if (!seen[0]) return [];
      const { case: id, trace, step } = seen[0];
      return [{ rule, grade, says, traces: seen.length, first: { case: id, trace, step } }];
    });
    const best = evidence.find(({ grade }) => grade === "triggered") ?? evidence[0];
    return { component, grade: best?.grade ?? "never-seen", evidence };
  });
}
