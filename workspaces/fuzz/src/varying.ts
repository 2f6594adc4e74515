import type { Case, CaseSpec } from "standin/case";
import type { Plan } from "./plan.ts";
import type { Edit } from "./shrinking/edits.ts";
import { type Shrinking, smallest } from "./shrinking/search.ts";
import { standalone } from "./shrinking/standalone.ts";
import { smallerDraws } from "./variants/draw.ts";
import { type Variant, variantOf } from "./variants/variant.ts";

// A variant goes through a campaign as a plan that holds nothing else.

export function planFor(variant: Variant): Plan {
  return { files: {}, runs: [{ turns: [] }], variant };
}

/** A control has shown what it can when the case passed as written. It stays only where the case is compared with it. */
export function specToVary(testCase: Case): CaseSpec {
  const [own, first] = testCase.sessions;
  const { control, ...spec } = standalone({ ...testCase, sessions: first ? [own, first] : [own] });
  if (!first || !/"(sameAs|growth)":/.test(JSON.stringify(spec))) return spec;
  // It would otherwise take over the varied turns.
  const { turns, runs, conversation } = first.spec;
  return JSON.parse(JSON.stringify({ ...spec, control: { turns, runs, conversation, ...(control as object) } }));
}

export function shrinkVariant(start: Plan, search: Shrinking<Plan>): Promise<Plan> {
  const stepsFrom = (from: Plan): Edit[] => {
    const { subject, draw } = from.variant as Variant;
    return smallerDraws(subject, draw).map((to) => (now) => (now === from ? planFor(variantOf(subject, to)) : now));
  };
  return smallest(start, { waves: (current) => [stepsFrom(current())], admit: (plan) => plan }, search);
}
