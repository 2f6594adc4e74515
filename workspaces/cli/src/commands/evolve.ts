import { DEMO_EVOLUTION, type Evolution, evolve, loadEvolution } from "standin/benchmark";
import type { SandboxChoice } from "standin/engine";
import { plural } from "standin/report";
import { EXIT, UsageError } from "../exit.ts";
import { evolutionReporters, writeEvolutionReports } from "../folder-reports.ts";
import { table } from "../table.ts";
import { print } from "../terminal.ts";
import { usualFolder, workIn } from "../work-folder.ts";

interface EvolveCommandOptions {
  demo?: boolean;
  out?: string;
  dryRun?: boolean;
  keepGoing?: boolean;
  jobs?: number;
  reporter?: string[];
  sandbox: SandboxChoice;
}

function planOf({ given, building, feedback, heldOut, repeats }: Evolution): string {
  const sets = [...feedback, heldOut].map(({ name, suite }) => [
    name,
    `${plural(suite.items.length, suite.kind === "cases" ? "case" : "task")}, ${suite.digest}`,
  ]);
  const versions = given.length + (building?.evaluations ?? 0);
  const rounds = building && `${building.builder.name}, ${plural(building.evaluations, "evaluation")}`;
  return table([
    ...given.map(({ name, origin }) => [name, origin]),
    ...(building ? [["builder", `${rounds}, ${building.limits.time} for each round`]] : []),
    ...sets,
    ["runs", `at most ${versions + 2 * (repeats - 1)} of each set`],
  ]);
}

export async function evolveCommand(given: string | undefined, options: EvolveCommandOptions): Promise<number> {
  const { demo, out, sandbox, keepGoing, jobs: workers } = options;
  if (Boolean(given) === Boolean(demo)) throw new UsageError("give either an evolution file or --demo");
  const evolution = loadEvolution(given ?? DEMO_EVOLUTION);
  if (evolution.building && sandbox === "none")
    throw new UsageError("without the sandbox, the builder's code could read the held-out set; leave out --sandbox");
  if (options.dryRun) {
    print(planOf(evolution));
    return EXIT.held;
  }
  const reporters = evolutionReporters(options);
  return workIn(
    { what: "evolution", out, usual: usualFolder("evolutions", given ?? "demo"), reporters },
    (setting) => evolve({ ...setting, evolution, sandbox, keepGoing, workers }),
    (folder) => writeEvolutionReports(folder, reporters),
  );
}
