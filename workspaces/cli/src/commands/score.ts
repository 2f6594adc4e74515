import { resolve } from "node:path";
import { buildsOf, DEMO_STUDY, loadStudy, type Study, scoreStudy } from "standin/benchmark";
import type { SandboxChoice, Station } from "standin/engine";
import { plural } from "standin/report";
import { EXIT, UsageError } from "../exit.ts";
import { type ReportOptions, studyReporters, writeReports } from "../folder-reports.ts";
import { onQueue, type QueueOptions, requireQueue, sandboxHere } from "../queue.ts";
import { table } from "../table.ts";
import { print } from "../terminal.ts";
import { withTimeScale } from "../time-scale.ts";
import { usualFolder, workIn } from "../work-folder.ts";

export interface ScoreOptions extends ReportOptions, QueueOptions {
  timeScale?: number;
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
  const suite = `${plural(study.suite.items.length, study.suite.kind === "cases" ? "case" : "task")}, ${study.suite.digest}`;
  return `${suite}\n${table([...builds, ...study.readyMade.map(({ name }) => [name, "ready-made"])], "  ")}`;
}

export async function score(given: string | undefined, options: ScoreOptions): Promise<number> {
  if (Boolean(given) === Boolean(options.demo)) throw new UsageError("give either a study file or --demo");
  const study = loadStudy(given ?? DEMO_STUDY);
  if (options.queue && study.suite.kind === "tasks")
    throw new UsageError("tasks run on this machine, which holds the executor's key; leave out --queue");
  const usual = usualFolder("studies", given ?? "demo");
  if (options.dryRun) {
    print(await planOf(study, resolve(options.out ?? usual)));
    return EXIT.held;
  }

  const reporters = studyReporters(options);
  await requireQueue(options);
  const builders = options.build ? options.builders : 0;
  const place = (stations: Station[]): Promise<Station[]> =>
    onQueue(withTimeScale(stations, options.timeScale), options);
  return workIn(
    { what: "study", out: options.out, usual, reporters },
    (setting) =>
      scoreStudy({ ...setting, study, builders, place, sandbox: sandboxHere(options), workers: options.jobs }),
    (folder) => writeReports([folder], options),
  );
}
