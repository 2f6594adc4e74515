import { type Case, UsageError } from "standin/case";
import { readTraceFile, type Station, tracesAt } from "standin/engine";
import { readTrace } from "standin/trace";
import { gradeComponents, sightingsIn } from "./components.ts";
import type { CoverageReport } from "./coverage-text.ts";
import { type MeasureOptions, measure } from "./measure.ts";

export function coverageOfTraces(paths: string[]): CoverageReport {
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

export async function coverageOfCases(
  cases: Case[],
  station: Station,
  options: MeasureOptions,
): Promise<CoverageReport> {
  const { name, version, digest } = station.harness().identity;
  const { results, ...found } = await measure(cases, station, options);
  if (results.every(({ verdict }) => verdict === "unsupported") && !options.abort?.aborted) {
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
}
