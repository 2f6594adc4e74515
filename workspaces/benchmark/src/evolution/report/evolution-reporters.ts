import { htmlPage, jsonText, markdownPage, terminalPage, type View } from "standin/report";
import { evolutionPage } from "./evolution-page.ts";
import type { EvolutionReport } from "./evolution-report.ts";

export const EVOLUTION_REPORTERS = {
  table: (report, view) => terminalPage(evolutionPage(report), view),
  json: (report) => jsonText(report),
  markdown: (report) => markdownPage(evolutionPage(report)),
  html: (report, view) => htmlPage(evolutionPage(report), view),
} satisfies Record<string, (report: EvolutionReport, view: View) => string>;
