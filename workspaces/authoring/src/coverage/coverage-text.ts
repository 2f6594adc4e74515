import { table } from "standin/report";
import { section } from "../section.ts";
import type { ComponentGrade } from "./components.ts";
import type { CodeCoverage } from "./meter.ts";

export interface CoverageReport {
  format: 1;
  harness: { name: string; version: string; digest: string };
  traces: number;
  /** By case, where cases were run. */
  verdicts?: Record<string, string>;
  code?: CodeCoverage;
  components: ComponentGrade[];
  problems: string[];
}

function codeText({ files, unmeasured }: CodeCoverage): string {
  const sum = (key: "ran" | "functions"): number => files.reduce((total, file) => total + file[key], 0);
  const unloaded = files.filter(({ loaded }) => !loaded);
  return [
    `Files loaded: ${files.length - unloaded.length} of ${files.length}. Functions run: ${sum("ran")} of ${sum("functions")}.\n`,
    section(
      "Dead files",
      unloaded.map(({ path }) => [path]),
    ),
    section(
      "Dead functions",
      files.flatMap(({ path, dead }) => dead.map(({ name, line, column }) => [`${path}:${line}:${column}`, name])),
    ),
    section(
      "Not measured",
      unmeasured.map(({ path, reason }) => [path, reason]),
    ),
  ].join("");
}

function componentRows({ component, grade, evidence }: ComponentGrade): string[][] {
  const lines = evidence
    .filter((it) => it.grade === grade)
    .map(({ says, traces, first }) => `${says} (${traces}; ${first.case}, step ${first.step})`);
  const [line = "", ...rest] = lines;
  return [[component, grade.replace("-", " "), line], ...rest.map((more) => ["", "", more])];
}

export function coverageText({ harness, traces, verdicts = {}, code, components }: CoverageReport): string {
  const tally = [...Map.groupBy(Object.values(verdicts), (verdict) => verdict)].map(
    ([name, all]) => `${all.length} ${name}`,
  );
  return [
    table([[`${harness.name} ${harness.version}`, `traces: ${traces}`, tally.join(", ")]]),
    code ? codeText(code) : "",
    section("Components (with the number of traces, and the first)", components.flatMap(componentRows)),
  ].join("");
}
