import { htmlPage } from "../html/page.ts";
import { jsonText } from "../reporters/json.ts";
import { markdownPage } from "../study/markdown.ts";
import { terminalPage } from "../study/terminal.ts";
import type { View } from "../view.ts";
import { evolutionPage } from "./evolution-page.ts";
import type { EvolutionReport } from "./evolution-report.ts";

export { compareVersions } from "./compare.ts";
export type { Declaration, Lineage, Runs } from "./evolution-report.ts";

export const EVOLUTION_REPORTERS = {
  table: (report, view) => terminalPage(evolutionPage(report), view),
  json: (report) => jsonText(report),
  markdown: (report) => markdownPage(evolutionPage(report)),
  html: (report, view) => htmlPage({ ...evolutionPage(report), results: [] }, view),
} satisfies Record<string, (report: EvolutionReport, view: View) => string>;
