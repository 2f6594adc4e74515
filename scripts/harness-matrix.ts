import { readFileSync, writeFileSync } from "node:fs";
import { isFinding, isPortable } from "standin/authoring";
import { type Case, loadCases } from "standin/case";
import { type Baseline, baselineFile, findAdapter, readBaseline, shippedHarnessNames } from "standin/engine";

// Rewrites the table in docs/harnesses.md from the baselines.

const PAGE = "docs/harnesses.md";
const TABLE = /(?<=<!-- matrix -->\n)[\s\S]*?(?=<!-- end of matrix -->)/;

const scored = loadCases(["cases"]).filter((one) => isPortable(one) && one.level === "must" && !isFinding(one));
const baselines = shippedHarnessNames()
  .filter((name) => findAdapter(name).install)
  .flatMap((name) => readBaseline(baselineFile(name)) ?? []);

function counts(cases: Case[], { verdicts }: Baseline): { passed: number; supported: Case[] } {
  const passed = cases.filter(({ id }) => verdicts[id] === "pass").length;
  return { passed, supported: cases.filter(({ id }) => verdicts[id] !== "unsupported") };
}

function row(label: string, cell: (baseline: Baseline) => string | number): string {
  return `| ${[label, ...baselines.map(cell)].join(" | ")} |\n`;
}

/** A figure over some of the cases would pass for one over all, so it is given only if all have run. */
function figureRow(
  label: string,
  cases: Case[],
  figure: (found: ReturnType<typeof counts>) => string | number,
): string {
  return row(label, (baseline) =>
    cases.every(({ id }) => baseline.verdicts[id]) ? figure(counts(cases, baseline)) : "not run",
  );
}

function countRow(label: string, cases: Case[]): string {
  return figureRow(`${label} (${cases.length})`, cases, ({ passed, supported }) => `${passed}/${supported.length}`);
}

function percent(part: number, whole: number): string {
  return `${Math.round((100 * part) / whole)}%`;
}

const table = [
  row("", ({ harness }) => harness),
  row("---", () => "---:"),
  row("Version", ({ version }) => version),
  ...[...Map.groupBy(scored, ({ category }) => category)].map(([category, cases]) => countRow(category, cases)),
  countRow("**All**", scored),
  figureRow("Pass rate", scored, ({ passed }) => percent(passed, scored.length)),
  figureRow("Over supported cases", scored, ({ passed, supported }) => percent(passed, supported.length)),
  figureRow("Files with a real verdict", scored, ({ supported }) => new Set(supported.map(({ file }) => file)).size),
].join("");

writeFileSync(
  PAGE,
  readFileSync(PAGE, "utf8").replace(TABLE, () => table),
);
