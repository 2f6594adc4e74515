import { readResults } from "standin/engine";
import { runNotices, type Summary } from "standin/report";
import { readScores } from "./read-scores.ts";
import { analyse } from "./report/analyse.ts";
import type { STUDY_REPORTERS } from "./report/study-reporters.ts";
import { isStudyFolder } from "./study-folder.ts";

/** Every shard of a run holds the same list. */
export function lackingIn(folders: string[]): Summary["lacking"] {
  const lacking = folders.flatMap((folder) => (isStudyFolder(folder) ? [] : (readResults(folder)?.run?.lacking ?? [])));
  return lacking.length > 0 ? [...new Map(lacking.map((one) => [one.harness, one])).values()] : undefined;
}

export interface Merged extends Pick<ReturnType<typeof readScores>, "scores" | "runs"> {
  subject: Parameters<typeof STUDY_REPORTERS.table>[0];
  summary: Summary;
  /** Null where a case has not run. */
  verdicts: (string | null)[];
  notices: string[];
}

/** Every shard lists all the skipped cases of its run. */
function skippedIn(folders: string[]): Summary["skipped"] {
  const all = folders.flatMap((folder) => (isStudyFolder(folder) ? [] : (readResults(folder)?.run?.skipped ?? [])));
  return all.length > 0 ? [...new Map(all.map((one) => [one.case, one])).values()] : undefined;
}

/** The folders of studies, runs and shards, as one ranking. */
export function mergeFolders(folders: string[], seed: number): Merged {
  const { scores, results, runs } = readScores(folders);
  const [strict, onlyRuns] = [runs.some((run) => run.strict), !folders.some(isStudyFolder)];
  const report = analyse(scores, seed);
  const verdicts = report.cases.flatMap((row) =>
    row.verdicts.filter((_, index) => report.candidates[index]?.state !== "form-failed"),
  );
  const ofRuns = runs.flatMap((run) => run.results);
  const summary: Summary = {
    durationMs: ofRuns.reduce((sum, result) => sum + result.durationMs, 0),
    notRun: verdicts.filter((verdict) => verdict === null).length,
    lacking: lackingIn(folders),
    skipped: skippedIn(folders),
    strict,
  };
  const notices = runs.length > 0 ? runNotices(ofRuns, summary).map(({ text }) => text) : [];
  const incomplete = report.incomplete || (runs.length > 0 && summary.notRun > 0);
  const subject = {
    report: { ...report, incomplete, notes: [...report.notes, ...notices] },
    results,
    strict,
    onlyRuns,
  };
  return { subject, summary, scores, runs, verdicts, notices };
}
