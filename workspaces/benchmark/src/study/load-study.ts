import { basename, extname, join } from "node:path";
import { mapCollectingProblems } from "standin/case";
import { type BuildOrder, DEFAULT_BUILDER, DEFAULT_BUILDS, DEFAULT_LIMITS } from "../candidate/build/order.ts";
import { adapterAt, type Place, readPlace } from "./place.ts";
import { type Declared, type ReadyMade, readyMadeOf } from "./ready-made.ts";
import { type ModelSpec, type StudySpec, studySchema } from "./study-schema.ts";
import { type Suite, suiteOf, upstreamAt } from "./suite.ts";

export const DEMO_STUDY = join(import.meta.dir, "../../demo/demo.yaml");

export interface StudyModel extends Declared, Pick<BuildOrder, "upstream" | "builder" | "limits"> {
  /** As the study file has it. */
  start?: string;
  /** The name of each build's candidate. */
  builds: string[];
}

export interface Study extends Place {
  title: string;
  description?: string;
  suite: Suite;
  models: StudyModel[];
  readyMade: ReadyMade[];
}

function modelOf(name: string, given: ModelSpec, study: StudySpec, place: Place): StudyModel {
  const path = ["models", name];
  const { builder, builds = study.builds ?? DEFAULT_BUILDS, limits: own, start = study.start, note, ...source } = given;
  return {
    entrant: { name, kind: source.script ? "scripted" : "model", note },
    path,
    upstream: upstreamAt(source, path, place),
    start,
    builder: adapterAt(builder ?? study.builder ?? DEFAULT_BUILDER, [...(builder ? path : []), "builder"], place),
    limits: { ...DEFAULT_LIMITS, ...study.limits, ...own },
    builds: Array.from({ length: builds }, (_, index) => `${name}-${index + 1}`),
  };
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
  const { spec, place } = readPlace(file, studySchema);
  if (spec.executor && !spec.tasks) place.refuse(["executor"], "an executor is for tasks; a case has its own script");
  const study: Study = {
    ...place,
    title: spec.title ?? basename(file, extname(file)),
    description: spec.description?.trim(),
    models: mapCollectingProblems(Object.entries(spec.models ?? {}), ([name, model]) =>
      modelOf(name, model, spec, place),
    ),
    readyMade: mapCollectingProblems([...(spec.candidates ?? []).entries()], ([index, given]) =>
      readyMadeOf(given, ["candidates", index], place),
    ),
    suite: suiteOf(spec, spec.executor, [], place),
  };
  if (study.models.length + study.readyMade.length === 0) place.refuse([], "a study needs models or candidates");
  requireDistinctNames(study);
  return study;
}
