import type { Case } from "standin/case";
import { isPortable } from "../portable.ts";
import { APART, type Apart, FEATURES, type Feature } from "./features.ts";
import { meetingsOf } from "./moments.ts";

/** Two features, with the cases in which they meet. */
export interface Crossing {
  features: [Feature, Feature];
  cases: Case[];
  /** Why it needs no case. */
  apart?: Apart;
}

export function crossingsOf(cases: readonly Case[]): Crossing[] {
  // A control only shows that its case can fail.
  const played = cases.map((testCase) => ({ testCase, meetings: meetingsOf(testCase.sessions[0].spec) }));
  return FEATURES.flatMap((a, index) =>
    FEATURES.slice(index + 1).map((b) => ({
      features: [a, b],
      cases: played.flatMap(({ testCase, meetings }) =>
        meetings.some((at) => at.includes(a) && at.includes(b)) ? testCase : [],
      ),
      apart: APART.find(
        ({ these, those }) => (these.includes(a) && those.includes(b)) || (these.includes(b) && those.includes(a)),
      ),
    })),
  );
}

/** The pairs that can interact, and have no portable case. */
export function gapsAmong(crossings: readonly Crossing[]): Crossing[] {
  return crossings.filter(({ apart, cases }) => !apart && !cases.some(isPortable));
}

/** Each pair once: a feature, with the names of its partners. */
export function byFeature(crossings: readonly Crossing[]): [feature: Feature, partners: string][] {
  return [...Map.groupBy(crossings, ({ features: [first] }) => first)].map(([feature, own]) => [
    feature,
    own.map(({ features: [, second] }) => second).join(", "),
  ]);
}
