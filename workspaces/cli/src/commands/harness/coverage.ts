import { type CoverageReport, coverageOfCases, coverageOfTraces, coverageText } from "standin/authoring";
import { currentProject, UsageError } from "standin/case";
import { casePaths, closeStations, makeResultsFolder, outputFolder, selectCases, withoutSkipped } from "standin/engine";
import { visible } from "standin/report";
import { EXIT } from "../../exit.ts";
import { outputsOf } from "../../output/outputs.ts";
import { interruption, notice, print } from "../../output/terminal.ts";
import { type HarnessOptions, openProjectStations, selectorsOf } from "../../stations/select-harnesses.ts";

interface CoverageOptions extends HarnessOptions {
  grep?: RegExp;
  jobs?: number;
  out?: string;
  exclude?: string[];
  code: boolean;
  traces?: boolean;
  json?: boolean;
}

function ofTraces(paths: string[], options: CoverageOptions): CoverageReport {
  if (paths.length === 0) throw new UsageError("with --traces, name trace files or folders of them");
  if (selectorsOf(options).length > 0 || options.grep || options.exclude || options.out) {
    throw new UsageError("--traces runs nothing, so it takes no harness, --grep, --exclude or --out");
  }
  return coverageOfTraces(paths);
}

async function ofCases(paths: string[], options: CoverageOptions, abort: AbortSignal): Promise<CoverageReport> {
  const places = casePaths(paths);
  const { cases, skipped } = withoutSkipped(selectCases(places, options.grep), currentProject(), places);
  const outputs = outputsOf({ out: options.out });
  const stations = await openProjectStations(selectorsOf(options), options.sandbox, outputs);
  try {
    const [station, other] = stations;
    if (!station || other) throw new UsageError("coverage is of one harness at a time");
    const { name } = station.harness().identity;
    const out = outputFolder("traces", () => makeResultsFolder(options.out));
    const code = options.code ? { exclude: options.exclude ?? [] } : undefined;
    notice(
      visible(
        `Measuring ${name}; cases: ${cases.length}${skipped.length > 0 ? `, and ${skipped.length} skipped` : ""}`,
      ),
    );
    return await coverageOfCases(cases, station, { out, outputs, code, abort, workers: options.jobs });
  } finally {
    await closeStations(stations);
  }
}

export async function coverage(paths: string[], options: CoverageOptions): Promise<number> {
  const abort = interruption();
  const report = options.traces ? ofTraces(paths, options) : await ofCases(paths, options, abort);
  // Code that the missing cases would have run must not be called dead.
  if (abort.aborted) return EXIT.interrupted;
  print(options.json ? `${JSON.stringify(report, null, 2)}\n` : coverageText(report));
  for (const problem of report.problems) notice(visible(`error: ${problem}`));
  return report.problems.length > 0 ? EXIT.error : EXIT.held;
}
