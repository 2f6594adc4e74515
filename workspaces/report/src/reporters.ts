import type { Result } from "standin/judge";
import { githubReport } from "./github.ts";
import { htmlReport } from "./html/run-page.ts";
import { jsonReport } from "./json.ts";
import { junitReport } from "./junit.ts";
import { dotReport, listReport } from "./text-reports.ts";
import type { Summary, View } from "./view.ts";

export { jobSummary } from "./job-summary.ts";

export type ReporterName = "list" | "dot" | "json" | "junit" | "github" | "html";
export type Reporter = (results: Result[], view: View, summary: Summary) => string;

export const REPORTERS: Record<ReporterName, Reporter> = {
  list: listReport,
  dot: dotReport,
  json: jsonReport,
  junit: junitReport,
  github: githubReport,
  html: htmlReport,
};
