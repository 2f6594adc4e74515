import { readFileSync, writeFileSync } from "node:fs";
import { isFinding, isPortable } from "standin/authoring";
import { type Case, hasConversation, loadCases, WAYS } from "standin/case";
import { type Baseline, baselineFile, findAdapter, readBaseline, shippedHarnessNames } from "standin/engine";
import { type Defect, HARMS, loadDefects } from "./bugs/defects.ts";

// Rewrites the manual's tables of real harnesses, from the baselines and bugs/current.

const GRAVE_HARMS = HARMS.slice(0, 3);

const scored = loadCases(["cases"]).filter((one) => isPortable(one) && one.level === "must" && !isFinding(one));
const { conversations = [], onePrompt = [] } = Object.groupBy(scored, ({ sessions: [{ spec }] }) =>
  hasConversation(spec) ? "conversations" : "onePrompt",
);
const names = shippedHarnessNames().filter((name) => findAdapter(name).install);

function counts(cases: Case[], { verdicts }: Baseline): { passed: number; supported: Case[] } {
  const passed = cases.filter(({ id }) => verdicts[id] === "pass").length;
  return { passed, supported: cases.filter(({ id }) => verdicts[id] !== "unsupported") };
}

/** A table holds only the cases that all its harnesses have run, so that its figures can be compared. */
function runByAll(cases: Case[], baselines: Baseline[]): Case[] {
  return cases.filter(({ id }) => baselines.every(({ verdicts }) => verdicts[id]));
}

function score(cases: Case[], baseline: Baseline): string {
  const { passed, supported } = counts(cases, baseline);
  return `${passed}/${supported.length}`;
}

function percent(part: number, whole: number): string {
  return `${Math.round((100 * part) / whole)}%`;
}

function line(cells: string[]): string {
  return `| ${cells.join(" | ")} |\n`;
}

const baselines = names.flatMap((name) => readBaseline(baselineFile(name)) ?? []);
const others = runByAll(onePrompt, baselines);

function summaryTable(): string {
  const rows = baselines
    .filter(({ harness }) => !names.some((name) => harness.startsWith(`${name}-`)))
    .map((baseline) => {
      const { passed, supported } = counts(others, baseline);
      const figures = [passed, supported.length - passed, others.length - supported.length];
      return line([`${baseline.harness} ${baseline.version}`, ...figures.map(String)]);
    });
  return [line(["Harness", "Passed", "Failed", "Unsupported"]), "|---|---:|---:|---:|\n", ...rows].join("");
}

function mainTable(): string {
  const row = (label: string, cell: (baseline: Baseline) => string): string => line([label, ...baselines.map(cell)]);
  const overAll = (label: string, of: (found: ReturnType<typeof counts>) => string | number): string =>
    row(label, (baseline) => String(of(counts(others, baseline))));
  return [
    row("", ({ harness }) => harness),
    row("---", () => "---:"),
    row("Version", ({ version }) => version),
    ...[...Map.groupBy(others, ({ category }) => category), ["**All**", others] as const].map(([label, cases]) =>
      row(`${label} (${cases.length})`, (baseline) => score(cases, baseline)),
    ),
    overAll("Pass rate", ({ passed }) => percent(passed, others.length)),
    overAll("Over supported cases", ({ passed, supported }) => percent(passed, supported.length)),
    overAll("Files with a real verdict", ({ supported }) => new Set(supported.map(({ file }) => file)).size),
  ].join("");
}

function conversationTable(): string {
  const held = WAYS.flatMap((way) =>
    names.flatMap((name) => {
      const baseline = readBaseline(baselineFile(`${name}.${way}`));
      return baseline ? { way, baseline } : [];
    }),
  );
  const shared = runByAll(
    conversations,
    held.map(({ baseline }) => baseline),
  );
  const groups = [...Map.groupBy(shared, ({ id }) => /^[^/]+\/([^/#]+)\//.exec(id)?.[1] ?? "protocol")];
  const columns = [...groups, ["**All**", shared] as const];
  const rows = held.map(({ way, baseline }) =>
    line([baseline.harness, way, baseline.version, ...columns.map(([, cases]) => score(cases, baseline))]),
  );
  const head = ["Harness", "Way", "Version", ...columns.map(([label, { length }]) => `${label} (${length})`)];
  return [line(head), line(head.map((_, index) => (index < 3 ? "---" : "---:"))), ...rows].join("");
}

function defectTable(): string {
  const defects = loadDefects();
  const grave = GRAVE_HARMS.flatMap((grade) => defects.filter(({ harm }) => harm === grade));
  const rows = [...Map.groupBy(grave, ({ defect }) => defect)].map(([words, sharing]) => {
    const [{ harness, via, cases: named }] = sharing as [Defect];
    const path = `cases/${named[0].split("#")[0]}.yaml`;
    const command = `standin run ${path} --harness ${harness}${via ? ` --via ${via}` : ""}`;
    return line([words, sharing.map((one) => one.harness).join(", "), `\`${command}\``]);
  });
  return [line(["Defect", "In", "Command"]), "|---|---|---|\n", ...rows].join("");
}

function rewrite(page: string, name: string, table: string): void {
  const place = new RegExp(`(?<=<!-- ${name} -->\\n)[\\s\\S]*?(?=<!-- end of ${name} -->)`);
  const text = readFileSync(page, "utf8").replace(place, () => table);
  writeFileSync(page, text);
}

rewrite("README.md", "harnesses", summaryTable());
rewrite("docs/harnesses.md", "matrix", mainTable());
rewrite("docs/harnesses.md", "conversations", conversationTable());
rewrite("docs/findings.md", "defects", defectTable());
