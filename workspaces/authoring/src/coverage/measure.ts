import type { Case } from "standin/case";
import { openStation, runJobs, type Station } from "standin/engine";
import type { Result } from "standin/judge";
import type { CodeCoverage } from "./meter.ts";

export interface MeasureOptions {
  /** The folder for traces. */
  out: string;
  /** Without it, the harness runs as it is. */
  code?: { exclude: string[] };
  outputs?: string[];
  workers?: number;
  abort?: AbortSignal;
  onResult?(result: Result): void;
}

export interface Measurement {
  results: Result[];
  code?: CodeCoverage;
  /** Why the code's coverage is missing, or cannot be trusted. */
  problems: string[];
}

/** A case that did not pass is run again on the harness as it is, to show that measuring was not the cause. */
async function disturbances(
  results: Result[],
  cases: readonly Case[],
  station: Station,
  { workers, abort }: MeasureOptions,
): Promise<string[]> {
  const verdicts = new Map(results.map((result) => [result.case, result.verdict]));
  const doubted = cases.filter(({ id }) => ["fail", "control-failed"].includes(verdicts.get(id) ?? ""));
  const plain = await runJobs(
    doubted.map((testCase) => ({ testCase, station })),
    { workers, abort },
  );
  return plain
    .filter(({ verdict }) => verdict === "pass")
    .map(
      ({ case: id }) =>
        `${id} passes only when the code is not measured; it is flaky, or measuring disturbs the harness`,
    );
}

/** Runs the cases, through the engine as any run does, and gathers which of the harness's code ran. */
export async function measure(cases: readonly Case[], station: Station, options: MeasureOptions): Promise<Measurement> {
  const { out, workers, abort, onResult, outputs } = options;
  const runOn = (on: Station): Promise<Result[]> =>
    runJobs(
      cases.map((testCase) => ({ testCase, station: on })),
      { out, workers, abort, onResult },
    );
  if (!options.code) return { results: await runOn(station), problems: [] };

  // The parser is large, and no other command needs it.
  const { openMeter } = await import("./meter.ts");
  using meter = openMeter(station.harness(), options.code.exclude);
  const { sandbox, referee } = station;
  const metered = await openStation(station.choice, { sandbox, referee, outputs, equip: meter.equip });
  metered.timeout = station.timeout;
  const results = await runOn(metered).finally(metered.close);
  try {
    return { results, code: meter.read(), problems: await disturbances(results, cases, station, options) };
  } catch (error) {
    return { results, problems: [(error as Error).message] };
  }
}
