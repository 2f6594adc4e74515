import { type Job, lastResultsFolder, readResults, type StoredResults } from "standin/engine";
import { countsAsFailure } from "standin/judge";
import { UsageError } from "./exit.ts";

interface LastFailures {
  paths: string[];
  selectors: string[][];
  includes(job: Job): boolean;
}

function rowOf(id: string): string {
  return id.includes("#") ? id.slice(id.lastIndexOf("#")) : "";
}

export function lastFailures(out: string | undefined): LastFailures {
  const stored: StoredResults | undefined = (out ? readResults(out) : undefined) ?? readResults(lastResultsFolder());
  if (!stored) throw new UsageError("--last-failed needs an earlier run in this folder");
  const failed = stored.results.filter((result) => countsAsFailure(result, true));
  if (failed.length === 0) throw new UsageError("nothing failed in the last run, so there is nothing to run again");
  const harnesses = new Set(stored.results.map(({ harness }) => harness));
  return {
    paths: stored.paths,
    selectors: [...new Map(failed.map(({ harness, selector }) => [harness, selector])).values()],
    // A harness that was not in the last run gets whatever failed on any.
    includes: ({ testCase, station: { identity } }) =>
      failed.some(
        (result) =>
          result.file === testCase.file &&
          rowOf(result.case) === rowOf(testCase.id) &&
          (!harnesses.has(identity.name) || result.harness === identity.name),
      ),
  };
}
