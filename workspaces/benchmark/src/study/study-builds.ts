import { join } from "node:path";
import { InvalidInput } from "standin/case";
import { checkUpstream } from "standin/gateway";
import { openBuilder } from "../candidate/build/builder.ts";
import type { BuildOrder } from "../candidate/build/order.ts";
import { buildFolder, candidateOf, readBuild } from "../candidate/build/record.ts";
import { finishedBuild } from "../candidate/build/run-build.ts";
import { findStart } from "../candidate/build/start.ts";
import { type Contender, openContender, type Venue } from "./contenders.ts";
import type { Study, StudyModel } from "./load-study.ts";

export interface StudyBuild {
  model: StudyModel;
  order: BuildOrder;
  /** A failed form check is a result too: building until one passes would flatter the model. */
  finished: boolean;
}

/** Throws if a finished build was made under other conditions than the study now gives. */
export function buildsOf({ models, suite, folder: base }: Study, out: string): Promise<StudyBuild[]> {
  const shared = { suite: suite.digest, hidden: [...suite.secrets, out] };
  const builds = models.flatMap((model) =>
    model.builds.map(async (name, index) => {
      const { entrant, upstream, builder, limits } = model;
      const folder = buildFolder(join(out, "builds"), entrant.name, index + 1);
      const start = model.start && (await findStart(model.start, base));
      const order = { folder, name, upstream, builder, limits, start, ...shared };
      return { model, order, finished: (await finishedBuild(order)) !== undefined };
    }),
  );
  return Promise.all(builds);
}

/** Each endpoint answers, and each builder starts. */
export async function requireMeansToBuild(
  builds: { model: Pick<StudyModel, "upstream" | "builder" | "path">; order: Pick<BuildOrder, "hidden"> }[],
  { study, outputs = [] }: Venue,
): Promise<void> {
  for (const [{ upstream, builder, path }, { hidden }] of new Map(builds.map(({ model, order }) => [model, order]))) {
    try {
      await checkUpstream(upstream);
      await (await openBuilder(builder, outputs, hidden)).close();
    } catch (error) {
      if (error instanceof InvalidInput) throw error;
      study.refuse(path, (error as Error).message);
    }
  }
}

export async function openBuild({ model, order: { name, folder } }: StudyBuild, venue: Venue): Promise<Contender> {
  const identity = { name, entrant: model.entrant.name };
  const record = readBuild(folder);
  if (!record || record.status === "error")
    return { candidate: { ...identity, state: "unbuilt", reason: record?.message } };
  const { tokens, durationMs, submissions, message, kit, builder } = record;
  const cost = { tokens: tokens.input + tokens.output, durationMs, submissions: submissions.length };
  const facts = { kit, builder: `${builder.name} ${builder.version}`, cost };
  if (record.status === "failed")
    return { candidate: { ...identity, state: "form-failed", reason: message, ...facts } };
  const frozen =
    candidateOf(folder) ?? venue.study.refuse(model.path, `the candidate of ${name} is gone from ${folder}`);
  const { candidate, station } = await openContender({ ...identity, path: model.path }, frozen, venue);
  return { candidate: { ...candidate, ...facts }, station };
}
