import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { loadMutants, type Mutant } from "standin/authoring";
import { type Adapter, type Path, suggest } from "standin/case";
import { CANDIDATE_ENTRY } from "standin/engine";
import { SEED } from "../candidate/seed.ts";
import { adapterAt, existing, type Place } from "./place.ts";
import type { Entrant } from "./report/scores.ts";
import { type CandidateSpec, NAME, NAME_RULE } from "./study-schema.ts";

export interface Declared {
  entrant: Entrant;
  /** Where the study file says so. */
  path: Path;
}

export interface ReadyMade extends Declared {
  name: string;
  /** `reference` holds the mutant to apply, if any. */
  source: { adapter: Adapter } | { folder: string } | { reference: { mutant?: Mutant } } | { seed: true };
}

/** With the entrant that it is unless the study says otherwise. */
function sourceOf(
  { harness = "", folder, mutant }: CandidateSpec,
  path: Path,
  place: Place,
): [ReadyMade["source"], Entrant] {
  if (mutant) {
    const mutants = new Map(loadMutants().map((one) => [one.name, one]));
    const hint = suggest(mutant, [...mutants.keys()]);
    const found = mutants.get(mutant) ?? place.refuse([...path, "mutant"], `no mutant is named "${mutant}"${hint}`);
    return [{ reference: { mutant: found } }, { name: mutant, kind: "mutant", note: found.defect }];
  }
  if (folder) {
    const found = existing(folder, [...path, "folder"], place);
    if (!existsSync(join(found, CANDIDATE_ENTRY)))
      place.refuse(
        [...path, "folder"],
        `a folder built from the kit has ${CANDIDATE_ENTRY}; give an adapter or a frozen folder as harness`,
      );
    return [{ folder: found }, { name: basename(found), kind: "harness" }];
  }
  if (harness === "reference") return [{ reference: {} }, { name: harness, kind: "reference" }];
  if (harness === SEED) return [{ seed: true }, { name: harness, kind: "harness" }];
  const adapter = adapterAt(harness, [...path, "harness"], place);
  return [{ adapter }, { name: adapter.name, kind: "harness" }];
}

export function readyMadeOf(spec: CandidateSpec | string, path: Path, place: Place): ReadyMade {
  const given = typeof spec === "string" ? { harness: spec } : spec;
  const [source, { kind, ...usual }] = sourceOf(given, path, place);
  const { name = usual.name, entrant = name, note = usual.note } = given;
  if (!NAME.test(name)) place.refuse(path, `give this candidate another name than "${name}": ${NAME_RULE}`);
  return { name, source, entrant: { name: entrant, kind, note }, path };
}
