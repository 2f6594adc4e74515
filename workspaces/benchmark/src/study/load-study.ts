import { existsSync } from "node:fs";
import { basename, dirname, extname, join, resolve } from "node:path";
import {
  type Adapter,
  type Case,
  InvalidInput,
  listOf,
  loadCases,
  mapCollectingProblems,
  type Path,
  parseMapping,
  positionsOf,
  readSource,
  refuse,
  spanAt,
  suggest,
  validate,
} from "standin/case";
import {
  CANDIDATE_ENTRY,
  findAdapter,
  resolveUpstream,
  shippedHarnessNames,
  type Upstream,
  upstreamSchema,
} from "standin/engine";
import type { Entrant } from "standin/report";
import { PACKAGE_ROOT } from "standin/runner";
import { type BuildLimits, DEFAULT_BUILDER, DEFAULT_BUILDS, DEFAULT_LIMITS } from "../build/order.ts";
import { loadMutants, type Mutant } from "../mutants.ts";
import { type CandidateSpec, type ModelSpec, NAME, NAME_RULE, type StudySpec, studySchema } from "./study-schema.ts";

export const DEMO_STUDY = join(import.meta.dir, "../../demo/demo.yaml");

interface Declared {
  entrant: Entrant;
  /** Where the study file says so. */
  path: Path;
}

export interface StudyModel extends Declared {
  upstream: Upstream;
  builder: Adapter;
  limits: BuildLimits;
  /** The name of each build's candidate. */
  builds: string[];
}

export interface ReadyMade extends Declared {
  name: string;
  /** `reference` holds the mutant to apply, if any. */
  source: { adapter: Adapter } | { folder: string } | { reference: { mutant?: Mutant } };
}

export interface Study {
  title: string;
  description?: string;
  cases: Case[];
  models: StudyModel[];
  readyMade: ReadyMade[];
  /** Throws `InvalidInput` that points into the study file. */
  refuse(path: Path, message: string): never;
}

type Place = Pick<Study, "refuse"> & { folder: string };

function existing(given: string, path: Path, place: Place): string {
  const found = resolve(place.folder, given);
  return existsSync(found) ? found : place.refuse(path, `there is no "${given}" beside the study`);
}

function adapterAt(given: string, path: Path, place: Place): Adapter {
  const names = shippedHarnessNames();
  const isNamed = names.includes(given) || given.startsWith("sha256:");
  if (!isNamed && !existsSync(resolve(place.folder, given)))
    place.refuse(path, `"${given}" is neither a shipped harness nor a path from the study${suggest(given, names)}`);
  try {
    return findAdapter(isNamed ? given : resolve(place.folder, given));
  } catch (error) {
    const [problem] = error instanceof InvalidInput ? error.problems : [];
    if (!problem || problem.span) throw error;
    return place.refuse(path, problem.message);
  }
}

function casesOf({ cases, grep }: StudySpec, place: Place): Case[] {
  const paths = listOf(cases).map((given, index) => existing(given, ["cases", index], place));
  const all = loadCases(paths.length > 0 ? paths : [join(PACKAGE_ROOT, "cases")]);
  const wanted = new RegExp(grep ?? "");
  const selected = all.filter(({ id, title, tags }) => [id, title, ...tags].some((text) => wanted.test(text)));
  if (selected.some(({ level }) => level === "must")) return selected;
  return place.refuse([grep ? "grep" : "cases"], "this selects no must case, so there is nothing to score");
}

function modelOf(name: string, given: ModelSpec, study: StudySpec, place: Place): StudyModel {
  const path = ["models", name];
  const { builder, builds = study.builds ?? DEFAULT_BUILDS, limits: own, note, ...source } = given;
  if (source.script) existing(source.script, [...path, "script"], place);
  return {
    entrant: { name, kind: source.script ? "scripted" : "model", note },
    path,
    upstream: resolveUpstream(upstreamSchema.parse(source), place.folder),
    builder: adapterAt(builder ?? study.builder ?? DEFAULT_BUILDER, [...(builder ? path : []), "builder"], place),
    limits: { ...DEFAULT_LIMITS, ...study.limits, ...own },
    builds: Array.from({ length: builds }, (_, index) => `${name}-${index + 1}`),
  };
}

/** With the entrant that it is unless the study says otherwise. */
function sourceOf(
  { harness = "", folder, mutant }: CandidateSpec,
  path: Path,
  place: Place,
): [ReadyMade["source"], Entrant] {
  if (mutant) {
    const mutants = loadMutants();
    const hint = suggest(
      mutant,
      mutants.map(({ name }) => name),
    );
    const found =
      mutants.find(({ name }) => name === mutant) ??
      place.refuse([...path, "mutant"], `no mutant is named "${mutant}"${hint}`);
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
  const adapter = adapterAt(harness, [...path, "harness"], place);
  return [{ adapter }, { name: adapter.name, kind: "harness" }];
}

function readyMadeOf(given: CandidateSpec, path: Path, place: Place): ReadyMade {
  const [source, { kind, ...usual }] = sourceOf(given, path, place);
  const { name = usual.name, entrant = name, note = usual.note } = given;
  if (!NAME.test(name)) place.refuse(path, `give this candidate another name than "${name}": ${NAME_RULE}`);
  return { name, source, entrant: { name: entrant, kind, note }, path };
}

function requireDistinctNames({ models, readyMade, refuse }: Study): void {
  const taken = new Set(models.flatMap(({ builds }) => builds));
  const kinds = new Map(models.map(({ entrant }) => [entrant.name, entrant.kind]));
  for (const { name, entrant, path } of readyMade) {
    if (taken.has(name)) refuse(path, `two candidates are named "${name}"; give this one another name`);
    if ((kinds.get(entrant.name) ?? entrant.kind) !== entrant.kind)
      refuse(path, `"${entrant.name}" already names an entrant of another kind`);
    taken.add(name);
    kinds.set(entrant.name, entrant.kind);
  }
}

/** Paths in a study start at its own folder. Throws `InvalidInput`. */
export function loadStudy(file: string): Study {
  const input = readSource(resolve(file));
  const tree = parseMapping(input);
  const spec = validate(studySchema, tree, input);
  const place: Place = {
    folder: dirname(input.file),
    refuse: (path, message) => refuse(input, spanAt(positionsOf(tree), path), message),
  };
  const study: Study = {
    title: spec.title ?? basename(file, extname(file)),
    description: spec.description?.trim(),
    models: mapCollectingProblems(Object.entries(spec.models ?? {}), ([name, model]) =>
      modelOf(name, model, spec, place),
    ),
    readyMade: mapCollectingProblems([...(spec.candidates ?? []).entries()], ([index, given]) =>
      readyMadeOf(typeof given === "string" ? { harness: given } : given, ["candidates", index], place),
    ),
    cases: casesOf(spec, place),
    refuse: place.refuse,
  };
  if (study.models.length + study.readyMade.length === 0) place.refuse([], "a study needs models or candidates");
  requireDistinctNames(study);
  return study;
}
