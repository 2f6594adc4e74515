import { basename, extname, join, resolve } from "node:path";
import { mapCollectingProblems, type Path, shapes } from "standin/case";
import { checkUpstreamKeys, upstreamShape } from "standin/gateway";
import { z } from "zod";
import { type BuildOrder, DEFAULT_BUILDER, DEFAULT_LIMITS, limitsSchema } from "../candidate/build/order.ts";
import { adapterAt, type Place, readPlace } from "../study/place.ts";
import { type ReadyMade, readyMadeOf } from "../study/ready-made.ts";
import { executor, name, readyMade, type SuiteSpec, suiteShape } from "../study/study-schema.ts";
import { suiteOf, upstreamAt } from "../study/suite.ts";
import { type NamedSet, requireApart } from "./apart.ts";

export const DEMO_EVOLUTION = join(import.meta.dir, "../../demo/evolution/evolution.yaml");

const HELD_OUT = "held-out";
const DEFAULT_EVALUATIONS = 10;
const DEFAULT_REPEATS = 3;

const { mapping, text, word } = shapes;
const building = {
  start: readyMade,
  model: mapping(upstreamShape).superRefine(checkUpstreamKeys),
  builder: word,
  evaluations: z.int().positive().max(100),
  limits: limitsSchema.partial(),
  prompt: text,
};
export const evolutionSchema = mapping({
  format: z.literal(1),
  title: word,
  description: text,
  ...building,
  executor,
  versions: z.array(readyMade).refine(({ length }) => length > 1, "a comparison needs at least two versions"),
  repeats: z.int().min(2).max(100),
  feedback: z.record(name, mapping(suiteShape)),
  heldOut: mapping(suiteShape),
})
  .partial()
  .required({ heldOut: true });

type Spec = z.infer<typeof evolutionSchema>;

/** The limits are those of each round. */
export interface Building extends Pick<BuildOrder, "upstream" | "builder" | "limits" | "prompt"> {
  evaluations: number;
}

export interface Evolution extends Place {
  file: string;
  title: string;
  description?: string;
  /** The start, or without `building` the versions to compare. */
  given: (ReadyMade & { origin: string })[];
  building?: Building;
  repeats: number;
  feedback: NamedSet[];
  heldOut: NamedSet;
}

function setOf(label: string, given: SuiteSpec, path: Path, spec: Spec, place: Place): NamedSet {
  const suite = suiteOf(given, spec.executor, path, place);
  // A `should` case is in no score.
  return { name: label, path, suite: { ...suite, items: suite.items.filter(({ level }) => level === "must") } };
}

function versionOf(given: z.infer<typeof readyMade>, number: number, path: Path, place: Place): Evolution["given"][0] {
  const made = readyMadeOf(given, path, place);
  const named = path[0] === "versions" && typeof given !== "string" && given.name;
  return { ...made, name: named || `v${number}`, origin: named ? "" : made.name };
}

function givenOf(spec: Spec, place: Place): Evolution["given"] {
  const { start, versions } = spec;
  if (!versions) {
    const first = start ?? place.refuse([], "give a start and a model to evolve it, or versions to compare");
    return [versionOf(first, 0, ["start"], place)];
  }
  const idle = Object.keys(building).find((key) => key in spec);
  if (idle) place.refuse([idle], `${idle} is for a builder, and versions are compared without one`);
  const given = mapCollectingProblems([...versions.entries()], ([at, one]) =>
    versionOf(one, at, ["versions", at], place),
  );
  const twin = given.find((one, at) => given.findIndex((other) => other.name === one.name) < at);
  return twin ? place.refuse(twin.path, `two versions are named "${twin.name}"`) : given;
}

function buildingOf({ model, builder, evaluations, limits, prompt }: Spec, place: Place): Building {
  return {
    upstream: upstreamAt(model ?? place.refuse(["start"], "give the model that is to evolve this"), ["model"], place),
    builder: adapterAt(builder ?? DEFAULT_BUILDER, ["builder"], place),
    evaluations: evaluations ?? DEFAULT_EVALUATIONS,
    limits: { ...DEFAULT_LIMITS, ...limits },
    prompt,
  };
}

/** Paths start at the file's own folder. Throws `InvalidInput`. */
export function loadEvolution(file: string): Evolution {
  const { spec, place } = readPlace(file, evolutionSchema);
  const given = givenOf(spec, place);
  const named = Object.entries(spec.feedback ?? {});
  if (named.length !== 2 && (spec.feedback || spec.start))
    place.refuse(["feedback"], "give two feedback sets, by name");
  if (spec.feedback?.[HELD_OUT]) place.refuse(["feedback", HELD_OUT], "give this feedback set another name");
  const feedback = named.map(([label, set]) => setOf(label, set, ["feedback", label], spec, place));
  const heldOut = setOf(HELD_OUT, spec.heldOut, ["heldOut"], spec, place);
  if (spec.executor && ![...feedback, heldOut].some(({ suite }) => suite.kind === "tasks"))
    place.refuse(["executor"], "an executor is for tasks; a case has its own script");
  requireApart([...feedback, heldOut], place);
  return {
    ...place,
    file: resolve(file),
    given,
    feedback,
    heldOut,
    repeats: spec.repeats ?? DEFAULT_REPEATS,
    title: spec.title ?? basename(file, extname(file)),
    description: spec.description?.trim(),
    building: spec.start ? buildingOf(spec, place) : undefined,
  };
}
