import { actionsOf, type PlannedRun } from "../long-forms.ts";
import type { Path } from "../position.ts";
import { listOf } from "../schema/basics.ts";
import type { CaseSpec } from "../schema/case.ts";
import { expectationsOf } from "../schema/expectation.ts";
import { fixtureBytes } from "../schema/fixture.ts";
import type { FileMatcher, RequestMatcher } from "../schema/matchers.ts";
import type { Turn } from "../schema/turn.ts";

function textsIn(value: unknown): string[] {
  if (typeof value === "object" && value !== null) return Object.values(value).flatMap(textsIn);
  return typeof value === "string" ? [value] : [];
}

/** The arguments of the calls that come back in the history, whatever became of them. */
function argumentsOf(turns: Turn[]): string[] {
  const healthy = turns.filter(({ fault, when }) => !fault && !when);
  return healthy.flatMap(actionsOf).flatMap(({ name, action }) => textsIn(action.delegate?.prompt ?? action[name]));
}

/** Each request matcher that reads a whole request, with the turns that come before that request. */
function* wholeRequestMatchers({ turns, expect, path }: PlannedRun): Generator<[RequestMatcher, Turn[], Path]> {
  for (const [index, { request }] of turns.entries())
    if (request) yield [request, turns.slice(0, index), [...path, "turns", index, "request"]];
  for (const [{ requests }, at] of expectationsOf(expect, [...path, "expect"]))
    for (const key of ["last", "some"] as const)
      if (requests?.[key]) yield [requests[key], turns.slice(0, -1), [...at, "requests", key]];
}

function fixtureTexts({ files = {} }: CaseSpec): string[] {
  return Object.values(files).map((fixture) => fixtureBytes(fixture).toString());
}

/** Texts that a request holds even if no tool has worked, since the harness sends the script back. */
export function* echoedByHistory(run: PlannedRun, spec: CaseSpec): Generator<[Path, string]> {
  for (const [{ contains }, before, path] of wholeRequestMatchers(run)) {
    for (const wanted of listOf(contains)) {
      const holds = (text: string): boolean => text.includes(wanted);
      const inCall = argumentsOf(before).some(holds);
      // To look for the prompt itself is a fair test. It is a slip only where a file was meant.
      const meansFile = (): boolean => before.length > 0 && fixtureTexts(spec).some(holds);
      if (!inCall && !(holds(run.prompt) && meansFile())) continue;
      const [supplier, part] = inCall ? ["an earlier call", "assistant"] : ["the prompt", "user"];
      const advice = `put this under results, or under ${part} if that is what you mean`;
      yield [[...path, "contains"], `${supplier} holds ${JSON.stringify(wanted)}, so a request does too; ${advice}`];
    }
  }
}

function isMetBy(
  text: string,
  { equals = text, contains, exists = true, ...rest }: Exclude<FileMatcher, string>,
): boolean {
  const holdsAll = listOf(contains).every((wanted) => text.includes(wanted));
  return Object.keys(rest).length === 0 && exists && equals === text && holdsAll;
}

/** Files that a call is to change, but whose expectation their fixture meets as it is. */
export function* metByFixture({ turns, expect, path }: PlannedRun, spec: CaseSpec): Generator<[Path, string]> {
  const targets = turns.flatMap(actionsOf).flatMap(({ action }) => (action.edit ?? action.write)?.path ?? []);
  for (const [name, matcher] of Object.entries(expect?.files ?? {})) {
    const fixture = spec.files?.[name];
    if (fixture === undefined || !targets.includes(name)) continue;
    if (!isMetBy(fixtureBytes(fixture).toString(), typeof matcher === "string" ? { equals: matcher } : matcher))
      continue;
    const advice = "expect what the call changes, or add a control in which it does";
    yield [[...path, "expect", "files", name], `the fixture meets this before the harness starts; ${advice}`];
  }
}
