import type { Result } from "standin/judge";
import type { Reporter, View } from "standin/report";
import {
  htmlPage,
  jsonText,
  junitReport,
  listReport,
  markdownPage,
  ordered,
  resultEntry,
  terminalPage,
} from "standin/report";
import { candidatesCsv, casesCsv, entrantsCsv } from "./csv.ts";
import { studyPage } from "./study-page.ts";
import type { StudyReport } from "./study-report.ts";

interface Reportable {
  report: StudyReport;
  /** Reads traces, so only a format that shows failures asks. */
  results(): Result[];
  strict: boolean;
  /** Whoever reads the JSON of a run can then read that of its merged shards. */
  onlyRuns?: boolean;
}

function inRankOrder({ report, results }: Reportable): Result[] {
  const byCandidate = Map.groupBy(results(), ({ harness }) => harness.name);
  return report.candidates.flatMap(({ name }) => byCandidate.get(name) ?? []);
}

type StudyReporter = (subject: Reportable, view: View) => string;

function asOfARun(reporter: Reporter): StudyReporter {
  return (subject, view) => {
    const results = inRankOrder(subject);
    const durationMs = results.reduce((sum, result) => sum + result.durationMs, 0);
    const notRun = subject.report.candidates.reduce((sum, { missing }) => sum + missing, 0);
    return reporter(results, view, { durationMs, notRun, strict: subject.strict, everyCase: true });
  };
}

function studyJson({ report, results, onlyRuns }: Reportable, view: View): string {
  if (!onlyRuns) return jsonText(report);
  return jsonText({ ...report, results: ordered(results()).results.map((result) => resultEntry(result, view)) });
}

export const STUDY_REPORTERS = {
  table: ({ report }, view) => terminalPage(studyPage(report), view),
  json: studyJson,
  markdown: ({ report }) => markdownPage(studyPage(report)),
  csv: ({ report }) => entrantsCsv(report),
  "csv-candidates": ({ report }) => candidatesCsv(report),
  "csv-cases": ({ report }) => casesCsv(report),
  html: (subject, view) => htmlPage({ ...studyPage(subject.report), results: inRankOrder(subject) }, view),
  junit: asOfARun(junitReport),
  list: asOfARun(listReport),
} satisfies Record<string, StudyReporter>;
