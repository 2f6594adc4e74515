import { readResults } from "standin/engine";
import { runNotices, type Summary } from "standin/report";
import { readScores } from "./read-scores.ts";
import { analyse } from "./report/analyse.ts";
import type { STUDY_REPORTERS } from "./report/study-reporters.ts";
import { isStudyFolder } from "./study-folder.ts";

/** Every shard of a run holds the whole of such a list. */
function listedOnce<Item>(lists: (Item[] | undefined)[], keyOf: (item: Item) => string): Item[] | undefined {
  const items = lists.flatMap((list) => list ?? []);
  return items.length > 0 ? [...new Map(items.map((item) => [keyOf(item), item])).values()] : undefined;
}

interface Merged extends Pick<ReturnType<typeof readScores>, "scores" | "runs"> {
  subject: Parameters<typeof STUDY_REPORTERS.table>[0];
  summary: Summary;
  /** Null where a case has not run. */
  verdicts: (string | null)[];
  notices: string[];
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
  const facts = folders.filter((folder) => !isStudyFolder(folder)).map((folder) => readResults(folder)?.run);
  const summary: Summary = {
    durationMs: ofRuns.reduce((sum, result) => sum + result.durationMs, 0),
    notRun: verdicts.filter((verdict) => verdict === null).length,
    lacking: listedOnce(
      facts.map((run) => run?.lacking),
      ({ harness }) => harness,
    ),
    skipped: listedOnce(
      facts.map((run) => run?.skipped),
      (skip) => skip.case,
    ),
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
