import type { Result } from "standin/judge";
import { htmlReport } from "../html/run-page.ts";
import type { Summary, View } from "../view.ts";
import { githubReport } from "./github.ts";
import { jsonReport } from "./json.ts";
import { junitReport } from "./junit.ts";
import { dotReport, listReport } from "./text-reports.ts";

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
