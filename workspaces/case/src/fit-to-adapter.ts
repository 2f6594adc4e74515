import type { Case } from "./parse-case.ts";
import type { AdapterSpec } from "./schema/adapter.ts";
import type { CaseSpec, RunSpec } from "./schema/case.ts";
import type { Expectation } from "./schema/expectation.ts";

type Abilities = Pick<AdapterSpec, "provides" | "settings">;

/** The optional settings of a session that this adapter cannot apply. */
export function leftOutSettings({ optionalSettings = [] }: CaseSpec, { settings }: Abilities): string[] {
  return optionalSettings.filter((name) => !settings?.[name]);
}

function without<Data extends object>(data: Data, keys: string[]): Data {
  return Object.fromEntries(Object.entries(data).filter(([key]) => !keys.includes(key))) as Data;
}

function fittedExpectation({ any, given, ...rest }: Expectation, lacks: string[]): Expectation {
  const kept = Object.entries(without(given ?? {}, lacks)).map(([name, one]) => [name, fittedExpectation(one, lacks)]);
  return {
    ...rest,
    ...(any && { any: any.map((one) => fittedExpectation(one, lacks)) }),
    ...(kept.length > 0 && { given: Object.fromEntries(kept) }),
  };
}

function fittedSpec(spec: CaseSpec, adapter: Abilities): CaseSpec {
  const lacks = [...leftOutSettings(spec, adapter), ...(adapter.provides?.includes("contract") ? [] : ["contract"])];
  const fitted = <Part extends RunSpec>(part: Part): Part => ({
    ...part,
    ...(part.settings && { settings: without(part.settings, lacks) }),
    ...(part.expect && { expect: fittedExpectation(part.expect, lacks) }),
  });
  return { ...fitted(spec), ...(spec.runs && { runs: spec.runs.map(fitted) }) };
}

/** A case as one harness gets it: without the optional settings that its adapter lacks, or checks that are not for it. */
export function fittedTo(testCase: Case, adapter: Abilities): Case {
  const sessions = testCase.sessions.map((session) => ({ ...session, spec: fittedSpec(session.spec, adapter) }));
  return { ...testCase, sessions: sessions as Case["sessions"] };
}
