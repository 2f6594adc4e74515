import { gradeComponents, measure, sightingsIn } from "standin/benchmark";
import { makeResultsFolder } from "standin/engine";
import { visible } from "standin/report";
import { readTrace } from "standin/trace";
import { type CoverageReport, coverageText } from "../coverage-text.ts";
import { EXIT, UsageError } from "../exit.ts";
import { outputFolder, outputsOf } from "../outputs.ts";
import { casePaths, selectCases } from "../select-cases.ts";
import { closeStations, type HarnessOptions, openStations, selectorsOf } from "../select-harnesses.ts";
import { readTraceFile, tracesAt } from "../select-traces.ts";
import { interruption, notice, print } from "../terminal.ts";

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
  const read = [...new Set(paths.flatMap(tracesAt).map(({ file }) => file))].map((file) => {
    const trace = readTraceFile(file);
    const { name, version, digest } = trace.header.harness;
    return { harness: { name, version, digest }, sightings: sightingsIn(trace, file) };
  });
  const [harness, other] = new Map(read.map((it) => [it.harness.digest, it.harness])).values();
  if (!harness || other) throw new UsageError("the traces are of several harnesses or versions; name those of one");
  const components = gradeComponents(read.flatMap(({ sightings }) => sightings));
  return { format: 1, harness, traces: read.length, components, problems: [] };
}

async function ofCases(paths: string[], options: CoverageOptions, abort: AbortSignal): Promise<CoverageReport> {
  const cases = selectCases(casePaths(paths), options.grep);
  const outputs = outputsOf({ out: options.out });
  const stations = await openStations(selectorsOf(options), options.sandbox, outputs);
  try {
    const [station, other] = stations;
    if (!station || other) throw new UsageError("coverage is of one harness at a time");
    const { name, version, digest } = station.harness().identity;
    const out = outputFolder("traces", () => makeResultsFolder(options.out));
    const code = options.code ? { exclude: options.exclude ?? [] } : undefined;
    notice(visible(`Measuring ${name}; cases: ${cases.length}`));
    const { results, ...found } = await measure(cases, station, { out, outputs, code, abort, workers: options.jobs });
    if (results.every(({ verdict }) => verdict === "unsupported") && !abort.aborted) {
      throw new UsageError(`${name} supports none of the cases`);
    }
    const errors = results.filter(({ verdict }) => verdict === "error");
    const problems = [...errors.map((result) => `${result.case}: ${result.failures[0]?.message}`), ...found.problems];
    return {
      format: 1,
      harness: { name, version, digest },
      traces: results.length,
      verdicts: Object.fromEntries(results.map((result) => [result.case, result.verdict])),
      code: found.code,
      components: gradeComponents(results.flatMap(({ trace }) => sightingsIn(readTrace(trace), trace))),
      problems,
    };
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
