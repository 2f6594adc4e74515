import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { applyPatch, parsePatch } from "diff";
import { InvalidInput, staysInside } from "standin/case";
import { findAdapter, openStation, type Station, withScratch } from "standin/engine";
import type { SandboxChoice } from "standin/runner";

const MUTANTS = join(import.meta.dir, "../../../reference/mutants");
/** Defects for the fuzzer to find. Each names the rule that it breaks, in place of a case. */
export const FUZZ_MUTANTS = join(MUTANTS, "fuzz");

/** A small defect of the reference: a sentence, `Fails: CASE`, a blank line and a unified diff. */
export interface Mutant {
  name: string;
  file: string;
  defect: string;
  /** The id of the case that must catch it. */
  fails: string;
  diff: string;
}

function readMutant(file: string): Mutant {
  const [, defect, fails, diff] = /^(.+)\nFails: (.+)\n\n([\s\S]+)$/.exec(readFileSync(file, "utf8")) ?? [];
  if (defect && fails && diff) return { name: basename(file, ".patch"), file, defect, fails, diff };
  throw new InvalidInput([{ file, message: 'a mutant is a sentence, a line "Fails: CASE", a blank line and a diff' }]);
}

export function loadMutants(folder = MUTANTS): Mutant[] {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(".patch")) : [];
  return names.sort().map((name) => readMutant(join(folder, name)));
}

/** The files under `root` that a mutant changes. Throws if its diff does not apply. */
export function changesOf(root: string, { diff }: Mutant): { path: string; before: string; after: string }[] {
  const patches = parsePatch(diff).filter(({ hunks }) => hunks.length > 0);
  if (patches.length === 0) throw new Error("its diff changes nothing");
  const changes = new Map<string, { path: string; before: string; after: string }>();
  for (const patch of patches) {
    const path = (patch.oldFileName ?? "").replace(/^a\//, "");
    if (!staysInside(path) || !existsSync(join(root, path))) throw new Error(`the reference has no ${path}`);
    const before = readFileSync(join(root, path), "utf8");
    const after = applyPatch(changes.get(path)?.after ?? before, patch);
    if (after === false) throw new Error(`its diff no longer applies to ${path}`);
    // A mutant that cannot be parsed would fail any case that loads it, and prove nothing.
    new Bun.Transpiler({ loader: "ts" }).transformSync(after);
    changes.set(path, { path, before, after });
  }
  return [...changes.values()];
}

export function applyMutant(root: string, mutant: Mutant): void {
  for (const { path, after } of changesOf(root, mutant)) writeFileSync(join(root, path), after);
}

/** Runs a patched copy of the reference. Throws if the patch does not apply. */
export async function withMutant<Value>(
  mutant: Mutant,
  sandbox: SandboxChoice,
  use: (station: Station) => Promise<Value>,
): Promise<Value> {
  const reference = findAdapter("reference");
  return withScratch(async (root) => {
    cpSync(reference.root, root, { recursive: true });
    applyMutant(root, mutant);
    const station = await openStation(
      { adapter: { ...reference, name: mutant.name, root }, selector: [] },
      { sandbox },
    );
    return use(station).finally(station.close);
  });
}
