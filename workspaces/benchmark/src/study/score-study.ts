import { inPool } from "standin/engine";
import { runBuild } from "../candidate/build/run-build.ts";
import { type Contender, openReadyMade, type Venue } from "./contenders.ts";
import type { Study } from "./load-study.ts";
import { openJobs, requireExecutor, type Scoring, scoreSuite } from "./score-suite.ts";
import { buildsOf, openBuild, requireMeansToBuild, type StudyBuild } from "./study-builds.ts";
import { isStudyFolder, readIndex, type StudyIndex, writeIndex } from "./study-folder.ts";
import { scoresFolder } from "./verdicts.ts";

export interface ScoreOptions extends Venue, Scoring {
  study: Study;
  /** How many builds run at once. With 0, what is not built stays so. */
  builders: number;
}

function indexOf(study: Study, contenders: Iterable<Contender>): StudyIndex {
  const entrants = Map.groupBy([...study.models, ...study.readyMade], ({ entrant }) => entrant.name);
  return {
    format: 1,
    title: study.title,
    description: study.description,
    suiteDigest: study.suite.digest,
    tasks: study.suite.kind === "tasks" ? study.suite.conditions : undefined,
    cases: study.suite.items,
    entrants: [...entrants.values()].flatMap(([first]) => first?.entrant ?? []),
    candidates: Array.from(contenders, ({ candidate }) => candidate),
  };
}

function changesBetween(before: StudyIndex, now: StudyIndex): string[] {
  if (before.suiteDigest !== now.suiteDigest)
    return [
      `The suite has changed from ${before.suiteDigest} to ${now.suiteDigest}, so its earlier verdicts are set aside.`,
    ];
  const earlier = new Map(before.candidates.map(({ name, fingerprint }) => [name, fingerprint]));
  return now.candidates
    .filter(({ name, fingerprint }) => fingerprint && (earlier.get(name) ?? fingerprint) !== fingerprint)
    .map(({ name }) => `${name} has changed, so it is scored again.`);
}

/** Builds what is not built and scores what is not scored. The caller holds the folder's lock. */
export async function scoreStudy(options: ScoreOptions): Promise<void> {
  const { study, folder, builders, abort, say } = options;
  const scores = scoresFolder(folder, study.suite.digest);
  const builds = await buildsOf(study, folder);
  const waiting = builders > 0 ? builds.filter(({ finished }) => !finished) : [];
  const contenders = new Map<string, Contender>();
  const save = (): void => {
    const index = indexOf(study, contenders.values());
    if (isStudyFolder(folder)) for (const line of changesBetween(readIndex(folder), index)) say(line);
    writeIndex(folder, index);
  };

  try {
    // Whatever can be refused is refused before the first build.
    await requireMeansToBuild(waiting, options);
    for (const build of builds) contenders.set(build.order.name, await openBuild(build, options));
    for (const readyMade of study.readyMade) contenders.set(readyMade.name, await openReadyMade(readyMade, options));
    if (waiting.length + openJobs(study.suite, [...contenders.values()], scores).length > 0)
      await requireExecutor(study.suite, options.sandbox, study.refuse);
    save();

    const perform = async (build: StudyBuild): Promise<void> => {
      await runBuild({ ...build.order, abort, onProgress: (line) => say(`${build.order.name}: ${line}`) });
      contenders.set(build.order.name, await openBuild(build, options));
      save();
    };
    if (waiting.length > 0) await inPool(waiting, perform, { workers: builders, abort });
    if (!abort?.aborted) await scoreSuite(study.suite, [...contenders.values()], scores, options);
  } finally {
    await Promise.all(Array.from(contenders.values(), ({ station }) => station?.close()));
  }
}
