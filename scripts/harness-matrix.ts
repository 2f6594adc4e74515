import { readFileSync, writeFileSync } from "node:fs";
import { isPortableAndScored } from "standin/authoring";
import { type Case, hasConversation, loadCases, WAYS } from "standin/case";
import { type Baseline, baselineFile, readBaseline } from "standin/engine";
import { type Defect, HARMS, loadDefects } from "./bugs/defects.ts";
import { isVariant, published } from "./bugs/published.ts";

// Rewrites the manual's tables of real harnesses, from the baselines and bugs/current.

const GRAVE_HARMS = HARMS.slice(0, 2);

const scored = loadCases(["cases"]).filter(isPortableAndScored);
const { conversations = [], onePrompt = [] } = Object.groupBy(scored, ({ sessions: [{ spec }] }) =>
  hasConversation(spec) ? "conversations" : "onePrompt",
);

function counts(cases: Case[], { verdicts }: Baseline): { passed: number; supported: Case[] } {
  const passed = cases.filter(({ id }) => verdicts[id] === "pass").length;
  return { passed, supported: cases.filter(({ id }) => verdicts[id] !== "unsupported") };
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

// One that lacks a case is older than the suite, and its figures could not be compared.
const baselines = published
  .flatMap((name) => readBaseline(baselineFile(name)) ?? [])
  .filter(({ verdicts }) => onePrompt.every(({ id }) => verdicts[id]));

function summaryTable(): string {
  const rows = baselines
    .filter(({ harness }) => !isVariant(harness))
    .map((baseline) => {
      const { passed, supported } = counts(onePrompt, baseline);
      const figures = [passed, supported.length - passed, onePrompt.length - supported.length];
      return line([`${baseline.harness} ${baseline.version}`, ...figures.map(String)]);
    });
  return [line(["Harness", "Passed", "Failed", "Unsupported"]), "|---|---:|---:|---:|\n", ...rows].join("");
}

function mainTable(): string {
  const row = (label: string, cell: (baseline: Baseline) => string): string => line([label, ...baselines.map(cell)]);
  const overAll = (label: string, of: (found: ReturnType<typeof counts>) => string | number): string =>
    row(label, (baseline) => String(of(counts(onePrompt, baseline))));
  return [
    row("", ({ harness }) => harness),
    row("---", () => "---:"),
    row("Version", ({ version }) => version),
    ...[...Map.groupBy(onePrompt, ({ category }) => category), ["**All**", onePrompt] as const].map(([label, cases]) =>
      row(`${label} (${cases.length})`, (baseline) => score(cases, baseline)),
    ),
    overAll("Pass rate", ({ passed }) => percent(passed, onePrompt.length)),
    overAll("Over supported cases", ({ passed, supported }) => percent(passed, supported.length)),
  ].join("");
}

function conversationTable(): string {
  const held = WAYS.flatMap((way) =>
    published.flatMap((name) => {
      const baseline = readBaseline(baselineFile(`${name}.${way}`));
      return baseline ? { way, baseline } : [];
    }),
  );
  const shared = conversations.filter(({ id }) => held.every(({ baseline }) => baseline.verdicts[id]));
  const rows = [...Map.groupBy(held, ({ baseline }) => baseline.harness)].map(([harness, own]) => {
    const cells = WAYS.map((way) => own.find((one) => one.way === way)).map((one) =>
      one ? score(shared, one.baseline) : "",
    );
    return line([harness, ...cells]);
  });
  const head = [`Of ${shared.length} cases`, ...WAYS.map((way) => `\`--via ${way}\``)];
  return [line(head), "|---|---:|---:|\n", ...rows.sort()].join("");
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
