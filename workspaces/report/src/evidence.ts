import type { Evidence } from "standin/judge";
import { difference, firstDifferingLine } from "./difference.ts";
import { hanging, indent, type Line, lineWidth, segment } from "./line.ts";
import { truncate, wrap } from "./width.ts";
import { plural } from "./wording.ts";

const HEAD_LINES = 4;
const TAIL_LINES = 7;

/** The subject, and under it the difference or the excerpt. */
export function evidenceLines(evidence: Evidence, width: number): Line[] {
  const subject = hanging([], { text: evidence.subject, tone: "strong" }, width, 3);
  if (evidence.type === "excerpt") return [...subject, ...indent(excerpt(evidence.text, width - 2), 2)];
  const line = firstDifferingLine(evidence.expected, evidence.actual) ?? 1;
  const legend = segment(`  (${line > 1 ? `line ${line}; ` : ""}- expected, + actual)`, "dim");
  const beside = [...subject.flat(), legend];
  return [
    ...(subject.length === 1 && lineWidth(beside) <= width ? [beside] : [...subject, [legend]]),
    ...indent(difference(evidence.expected, evidence.actual, width - 2), 2),
  ];
}

/** Long text keeps its start and, as a crash is told last, more of its end. */
function excerpt(text: string, width: number): Line[] {
  if (text === "") return [[segment("(empty)", "dim")]];
  const lines = text.replace(/\r?\n$/, "").split(/\r?\n/);
  const rowsEach = Math.floor((HEAD_LINES + TAIL_LINES + 1) / Math.max(2, lines.length));
  const rows = (line: string): Line[] =>
    (rowsEach > 1 ? wrap(line, width - 2, rowsEach) : [truncate(line, width - 2)]).map((row) => [
      segment("| ", "dim"),
      segment(row),
    ]);
  const hidden = lines.length - HEAD_LINES - TAIL_LINES;
  if (hidden <= 1) return lines.flatMap(rows);
  return [
    ...lines.slice(0, HEAD_LINES).flatMap(rows),
    [segment(`… ${plural(hidden, "more line")}`, "dim")],
    ...lines.slice(-TAIL_LINES).flatMap(rows),
  ];
}
