import { isUtf8 } from "node:buffer";
import { type Action, type Fixture, fileOf, fixtureBytes, type Turn } from "standin/case";
import { callsIn, ingredientsOf, ORDINARY_FILE, type Plan, type RunPlan } from "./plan.ts";
import { playable } from "./shrink.ts";

// A trait is something that a plan has. The cause of a finding is the traits that its shrunk plan could not do without.

const HUGE_BYTES = 4096;
const WIDE = /[^\0-\x7f\uFEFF\uFFFD]/;

function namesOf(table: Record<string, unknown>): string[] {
  return Object.keys(table).filter((name) => table[name]);
}

function fileTraits(fixture: Fixture): string[] {
  const { symlink, hardlink, mode } = typeof fixture === "object" ? fixture : ({} as Exclude<Fixture, string>);
  const bytes = fixtureBytes(fixture);
  const text = bytes.toString();
  const [crlf, lf] = [text.includes("\r\n"), /(?<!\r)\n/.test(text)];
  return namesOf({
    "a link": symlink ?? hardlink,
    [`a file of mode ${mode}`]: mode,
    "a huge file": bytes.length > HUGE_BYTES,
    "a file with CRLF": crlf && !lf,
    "a file with mixed line endings": crlf && lf,
    "a file with a byte-order mark": text.startsWith("\uFEFF"),
    "a file without a final newline": /[^\n]$/.test(text),
    "a file with wide characters": WIDE.test(text),
    "a file that is not UTF-8": !isUtf8(bytes),
  });
}

function textTraits(call: Action): string[] {
  const written = call.edit?.new ?? call.write?.content ?? "";
  return namesOf({
    "awkward text": /[$\\<&%`]/.test(written),
    "wide text": WIDE.test(written),
    "an awkward path": /[^\w.-]/.test(fileOf(call) ?? ""),
    "huge output": /\b(yes|seq) /.test(call.shell ?? ""),
    "binary output": /\\0/.test(call.shell ?? ""),
    "a failing command": /\bexit [1-9]/.test(call.shell ?? ""),
    "a killed command": /\bkill /.test(call.shell ?? ""),
  });
}

const verbOf = (call: Action): string => Object.keys(call)[0] ?? "";

/** For each call, the change of its file that came last before it. */
function successions(calls: Action[]): string[] {
  const lastChange = new Map<string | undefined, string>();
  return calls.flatMap((call) => {
    const file = fileOf(call) ?? call.shell?.match(/\w+\.txt/g)?.at(-1);
    const before = lastChange.get(file);
    if (call.read === undefined) lastChange.set(file, verbOf(call));
    return before ? `${verbOf(call)} after ${before}` : [];
  });
}

function traitsByKind(plan: Plan): Record<"disruptions" | "files" | "texts" | "verbs" | "order", string[]> {
  const calls = plan.runs.flatMap(({ turns }) => turns.flatMap(callsIn));
  return {
    disruptions: [...ingredientsOf({ ...plan, files: {} })],
    files: Object.values(plan.files).flatMap(fileTraits),
    texts: calls.flatMap(textTraits),
    verbs: calls.map(verbOf),
    order: successions(calls),
  };
}

export function traitsOf(plan: Plan): Set<string> {
  return new Set(Object.values(traitsByKind(plan)).flat());
}

/** Beside a disruption any call would most often do. Without one, the calls are all that tells two defects apart. */
export function causeOf(plan: Plan): string[] {
  const { disruptions, files, texts, verbs, order } = traitsByKind(plan);
  const changes = verbs.filter((verb) => verb !== "read");
  const calls = changes.length > 0 ? changes : verbs;
  const [data, last] = [[...files, ...texts], order.slice(-1)];
  const quiet = data.length === 0 && last.length > 0 ? last : [...data, ...calls];
  return [...new Set(disruptions.length > 0 ? [...disruptions, ...files] : quiet)].sort();
}

export function hasAll(traits: ReadonlySet<string>, cause: string[]): boolean {
  return cause.every((trait) => traits.has(trait));
}

/** Builds the plan anew, part by part, and leaves out each part that would bring the trait. */
function without(plan: Plan, trait: string): Plan | undefined {
  const { files, runs, origin, ...settings } = plan;
  // The checks that a given case keeps rest on its files.
  let built: Plan = { files: origin ? files : {}, runs: [], origin };
  const adopt = (...choices: Plan[]): boolean => {
    const choice = choices.find((each) => !traitsOf(each).has(trait));
    built = choice ?? built;
    return choice !== undefined;
  };
  const inLastRun = (change: Partial<RunPlan>): Plan => ({
    ...built,
    runs: built.runs.with(-1, { ...(built.runs.at(-1) as RunPlan), ...change }),
  });
  const withTurn = (turn: Turn): Plan => inLastRun({ turns: [...(built.runs.at(-1)?.turns ?? []), turn] });

  for (const [key, value] of Object.entries(settings)) adopt({ ...built, [key]: value });
  for (const [path, fixture] of Object.entries(files))
    adopt(...[fixture, ORDINARY_FILE].map((each) => ({ ...built, files: { ...built.files, [path]: each } })));
  for (const { turns, ...rest } of runs) {
    const starts = [{}, rest].map((start) => ({ ...built, runs: [...built.runs, { ...start, turns: [] }] }));
    if (!adopt(...starts)) break;
    for (const turn of turns) if (!adopt(withTurn(turn))) for (const call of callsIn(turn)) adopt(withTurn(call));
    for (const [key, value] of Object.entries(rest)) adopt(inLastRun({ [key]: value }));
  }
  return built.runs.length > 0 ? playable(built) : undefined;
}

/** The plan without each trait of a cause in turn. A defect that does not need the whole cause is left in one of them. */
export function variantsWithout(plan: Plan, cause: string[]): Plan[] {
  // Other draws of its case come without the cause anyway.
  if (plan.variant) return [];
  const variants = cause
    .flatMap((trait) => without(plan, trait) ?? [])
    .map((variant) => ({ variant, traits: traitsOf(variant) }))
    .sort((a, b) => b.traits.size - a.traits.size);
  return variants
    .filter(({ traits }, index) => !variants.slice(0, index).some((richer) => traits.isSubsetOf(richer.traits)))
    .map(({ variant }) => variant);
}
