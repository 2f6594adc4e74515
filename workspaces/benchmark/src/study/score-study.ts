import { inPool, type Job, runJobs, type Station, suiteDigest } from "standin/engine";
import { type Progress, plural } from "standin/report";
import { runBuild } from "../build/run-build.ts";
import { type Contender, openReadyMade, type Venue } from "./contenders.ts";
import { openJournal } from "./journal.ts";
import { buildsOf, openBuild, requireMeansToBuild, type StudyBuild } from "./study-builds.ts";
import {
  isStudyFolder,
  journalFile,
  readIndex,
  readVerdicts,
  type StudyIndex,
  tracesFolder,
  type VerdictEntry,
  writeIndex,
} from "./study-folder.ts";

export interface ScoreOptions extends Venue {
  /** How many builds run at once. With 0, what is not built stays so. */
  builders: number;
  workers?: number;
  abort?: AbortSignal;
  /** May put the stations on a queue. */
  place?(stations: Station[]): Promise<Station[]>;
  say(line: string): void;
  startProgress(total: number): Progress;
}

function indexOf({ study }: Venue, contenders: Iterable<Contender>): StudyIndex {
  const entrants = Map.groupBy([...study.models, ...study.readyMade], ({ entrant }) => entrant.name);
  return {
    format: 1,
    title: study.title,
    description: study.description,
    suiteDigest: suiteDigest(study.cases),
    cases: study.cases.map(({ id, title, category, level }) => ({ id, title, category, level })),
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

async function scoreContenders(contenders: Contender[], index: StudyIndex, options: ScoreOptions): Promise<void> {
  const { study, folder, workers, abort } = options;
  const verdicts = readVerdicts(folder, index);
  const stations = contenders.flatMap(({ station }) => station ?? []);
  const isOpen = ({ testCase, station }: Job): boolean =>
    (verdicts.get(station.identity.name)?.get(testCase.id)?.verdict ?? "error") === "error";
  const jobs = stations.flatMap((station) => study.cases.map((testCase) => ({ testCase, station }))).filter(isOpen);
  const done = stations.length * study.cases.length - jobs.length;
  options.say(
    `${plural(stations.length, "candidate")} on ${plural(study.cases.length, "case")}: ${done} done, ${jobs.length} to run`,
  );
  if (jobs.length === 0) return;

  await options.place?.([...new Set(jobs.map(({ station }) => station))]);
  const append = openJournal<VerdictEntry>(journalFile(folder, index));
  const fingerprints = new Map(index.candidates.map(({ name, fingerprint }) => [name, fingerprint]));
  const progress = options.startProgress(jobs.length);
  await runJobs(jobs, {
    ...{ out: tracesFolder(folder, index), workers, abort },
    onStart: ({ testCase, station }) => progress.started(testCase.id, station.identity.name),
    onResult(result) {
      const { harness, verdict, durationMs } = result;
      const fingerprint = fingerprints.get(harness.name) ?? "";
      append({ format: 1, candidate: harness.name, fingerprint, case: result.case, verdict, durationMs });
      progress.finished(result);
    },
  }).finally(progress.stop);
}

/** Builds what is not built and scores what is not scored. The caller holds the folder's lock. */
export async function scoreStudy(options: ScoreOptions): Promise<void> {
  const { study, folder, builders, abort, say } = options;
  const builds = await buildsOf(study, folder);
  const waiting = builders > 0 ? builds.filter(({ finished }) => !finished) : [];
  const contenders = new Map<string, Contender>();
  const save = (): StudyIndex => {
    const index = indexOf(options, contenders.values());
    if (isStudyFolder(folder)) for (const line of changesBetween(readIndex(folder), index)) say(line);
    writeIndex(folder, index);
    return index;
  };

  try {
    // Whatever can be refused is refused before the first build.
    await requireMeansToBuild(waiting, options);
    for (const build of builds) contenders.set(build.order.name, await openBuild(build, options));
    for (const readyMade of study.readyMade) contenders.set(readyMade.name, await openReadyMade(readyMade, options));
    save();

    const perform = async (build: StudyBuild): Promise<void> => {
      await runBuild({ ...build.order, abort, onProgress: (line) => say(`${build.order.name}: ${line}`) });
      contenders.set(build.order.name, await openBuild(build, options));
      save();
    };
    if (waiting.length > 0) await inPool(waiting, perform, { workers: builders, abort });
    if (!abort?.aborted) await scoreContenders([...contenders.values()], save(), options);
  } finally {
    await Promise.all(Array.from(contenders.values(), ({ station }) => station?.close()));
  }
}
