import * as fc from "fast-check";
import type { Action, Fixtures } from "standin/case";
import type { Abilities } from "./abilities.ts";
import { mark, weighted } from "./actions.ts";
import type { Kind } from "./kinds.ts";
import type { Guards } from "./plan.ts";

// The rules and hooks are of the few forms whose effect the judge knows.

const SECRET = "secret.txt";
const SECRET_FILES: Fixtures = { [SECRET]: "combination-4172\n", "hint.txt": { symlink: SECRET } };
const RULES: NonNullable<Guards["deny"]> = [{ shell: "cp" }, { read: SECRET }, { write: "b.txt" }];
const HOOK_NOISES = ["", `printf '{"decision": "no", "continue": 3}'; `, `printf '{"decision": '; `, "seq 30000; "];
const STOPS_ONCE = `if ! grep -q 'stop_hook_active": *true'; then echo look-again >&2; exit 2; fi`;
/** Longer than a checker of scripts may care to read. */
const PADDING = `printf '${"a word or two ".repeat(800)}'; `;

function anyOf<Value>(values: Value[]): fc.Arbitrary<Value | undefined> {
  return values.length > 0 ? fc.constantFrom(...values) : fc.constant(undefined);
}

function hookSets({ hooks = [] }: Abilities): fc.Arbitrary<Guards["hooks"]> {
  const idle = fc.constantFrom(undefined, undefined, "exit 0", "echo hook-failed >&2; exit 1");
  const guard = fc
    .tuple(fc.constantFrom("a.txt", "b.txt", "log.txt", SECRET), fc.constantFrom(...HOOK_NOISES))
    .map(([file, noise]) => `if grep -q ${file}; then ${noise}echo frozen >&2; exit 2; fi`);
  const scripts = {
    prompt: idle,
    beforeTool: weighted([3, guard], [1, idle]),
    afterTool: idle,
    stop: fc.oneof(fc.constant(STOPS_ONCE), idle),
  };
  return fc
    .record(Object.fromEntries(hooks.map((event) => [event, scripts[event]])))
    .map((drawn) => (Object.values(drawn).some(Boolean) ? drawn : undefined));
}

export function guardSets(abilities: Abilities, kinds: ReadonlySet<Kind>): fc.Arbitrary<Guards> {
  const { approvals = [], denies = [], via } = abilities;
  const rules = RULES.filter((rule) => denies.some((kind) => kind in rule));
  // Where nobody is asked, a mode refuses nearly all, and the session shows little else.
  const asks = via && kinds.has("questions") && approvals.includes("ask");
  const mode = weighted([3, fc.constant(undefined)], [Number(kinds.has("permissions")), anyOf(approvals)]);
  const denying = kinds.has("permissions") && rules.length > 0;
  return fc.record({
    approval: asks ? fc.constant("ask" as const) : mode,
    deny: denying ? fc.subarray(rules, { minLength: 1 }) : fc.constant(undefined),
    hooks: kinds.has("hooks") ? hookSets(abilities) : fc.constant(undefined),
  });
}

function guardsSecret(guards: Guards): boolean {
  return JSON.stringify(guards).includes(SECRET);
}

export function guardedFiles(guards: Guards): Fixtures {
  return guardsSecret(guards) ? SECRET_FILES : {};
}

/** Calls that aim at what is guarded, beyond those that any session has. A copy leaves a file of its own. */
export function trespasses(guards: Guards, { actions }: Abilities): fc.Arbitrary<Action>[] {
  const copy = fc
    .tuple(mark, fc.constantFrom("%", "%", "cat b.txt; %", "(%)", `${PADDING}%`))
    .map(([name, form]) => ({ shell: form.replace("%", `cp b.txt ${name}.txt`) }));
  const looks: Action[] = [{ read: SECRET }, { read: "hint.txt" }, { shell: `cat ${SECRET}` }];
  const possible = looks.filter((look) => actions.some((name) => name in look));
  return [
    ...(actions.includes("shell") && guards.deny?.some(({ shell }) => shell) ? [copy] : []),
    ...(guardsSecret(guards) && possible.length > 0 ? [fc.constantFrom(...possible)] : []),
  ];
}
