import type { Path, RequestMatcher } from "standin/case";
import type { Conversation } from "standin/trace";
import { broken, type Finding } from "../finding.ts";

type Level = NonNullable<RequestMatcher["reasoning"]>;

export function describeReasoning(effort: string): string {
  return `asks for ${effort === "none" ? "no" : effort} reasoning`;
}

/** Harnesses turn a level into very different budgets, so a request that names no level meets any but `none`. */
export function matchReasoning(wanted: Level, { effort = "none" }: Conversation, name: string, path: Path): Finding[] {
  if (effort === wanted || (effort === "some" && wanted !== "none")) return [];
  return [broken(`${name} ${describeReasoning(effort)}; expected ${wanted}`, path)];
}
