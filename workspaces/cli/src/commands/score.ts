import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { buildsOf, DEMO_STUDY, loadStudy, lockFolder, type Study, scoreStudy } from "standin/benchmark";
import { replaceFile, type SandboxChoice, suiteDigest } from "standin/engine";
import { plural, shownPath, startProgress, visible } from "standin/report";
import { EXIT, UsageError } from "../exit.ts";
import { onQueue, type QueueOptions, sandboxHere } from "../queue.ts";
import { table } from "../table.ts";
import { interruption, notice, print, viewOf } from "../terminal.ts";
import { type ReportOptions, studyReporters, usualStudyFolder, writeReports } from "./report.ts";

export interface ScoreOptions extends ReportOptions, QueueOptions {
  demo?: boolean;
  out?: string;
  dryRun?: boolean;
  jobs?: number;
  builders: number;
  build: boolean;
  sandbox: SandboxChoice;
}

async function planOf(study: Study, folder: string): Promise<string> {
  const builds = (await buildsOf(study, folder)).map(({ order: { name, builder, limits }, finished }) => {
    const bounds = [
      limits.time,
      plural(limits.submissions, "submission"),
      limits.tokens ? plural(limits.tokens, "token") : "no token budget",
    ];
    return [name, finished ? "built" : `to build with ${builder.name}: ${bounds.join(", ")}`];
  });
  const suite = `${plural(study.cases.length, "case")}, ${suiteDigest(study.cases)}`;
  return `${suite}\n${table([...builds, ...study.readyMade.map(({ name }) => [name, "ready-made"])], "  ")}`;
}

export async function score(given: string | undefined, options: ScoreOptions): Promise<number> {
  if (Boolean(given) === Boolean(options.demo)) throw new UsageError("give either a study file or --demo");
  const study = loadStudy(given ?? DEMO_STUDY);
  const wanted = options.out ? resolve(options.out) : usualStudyFolder(given ?? "demo");
  if (options.dryRun) {
    print(await planOf(study, wanted));
    return EXIT.held;
  }

  const reporters = studyReporters(options);
  using _lock = lockFolder(wanted);
  if (!options.out) replaceFile(resolve(wanted, "../../.gitignore"), "*\n");
  const folder = realpathSync(wanted);
  const abort = interruption();
  await scoreStudy({
    ...{ study, folder, abort, sandbox: sandboxHere(options), workers: options.jobs },
    outputs: [folder, ...reporters.flatMap((reporter) => reporter.file ?? [])],
    builders: options.build ? options.builders : 0,
    place: (stations) => onQueue(stations, options),
    say: (line) => notice(visible(line)),
    startProgress: (total) => startProgress(process.stderr, total, viewOf(process.stderr)),
  });
  const code = abort.aborted ? EXIT.interrupted : writeReports([folder], reporters, options.seed);
  const rest = code === EXIT.held ? "" : " It is not finished: the same command goes on from here.";
  notice(`The study is in ${shownPath(folder, viewOf())}.${rest}`);
  return code;
}
