import type { Problem, Span } from "standin/case";
import { hanging, type Line, segment } from "./line.ts";
import { location, usableWidth, type View } from "./view.ts";
import { displayWidth, truncate, truncateStart, wrap } from "./width.ts";

const MAX_SOURCE_ROWS = 4;
const MAX_MESSAGE_ROWS = 6;

/** A line of source as shown, and the columns of it that the span covers. */
interface Row {
  number: number;
  text: string;
  start: number;
  end: number;
}

/** `--> file:line:column`, the lines of the span, and carets with the message, which may be empty. */
export function sourceFrame(
  { file, source, span, message }: Problem,
  view: View,
  width: number = usableWidth(view),
): Line[] {
  const covered = source !== undefined && span ? coveredLines(source, span) : [];
  const digits = String((span?.line ?? 1) + Math.max(1, Math.min(covered.length, MAX_SOURCE_ROWS)) - 1).length;
  const margin = " ".repeat(digits);
  const arrow = [segment(`${margin}--> `, "dim"), segment(location(file, span, view), "accent")];
  if (!span || covered.length === 0) {
    const lead = [segment(`${margin} = `, "dim")];
    return message ? [arrow, ...hanging(lead, { text: message, tone: "bad" }, width, MAX_MESSAGE_ROWS)] : [arrow];
  }

  const gutter = (label = ""): Line => [segment(`${label.padStart(digits)} | `, "dim")];
  const room = width - digits - 3;
  const rows = covered.slice(0, MAX_SOURCE_ROWS).map((line, index) => rowOf(line, span.line + index, span, room));
  return [
    arrow,
    gutter(),
    ...rows.map(({ number, text }) => [...gutter(String(number)), segment(text)]),
    ...(covered.length > rows.length ? [[...gutter(), segment(`${" ".repeat(rows.at(-1)?.start ?? 0)}…`, "dim")]] : []),
    ...underline(rows, message, room).map((text) => [...gutter(), segment(text, "bad")]),
  ];
}

function coveredLines(source: string, span: Span): string[] {
  const lines = source.split(/\r?\n/, Math.max(span.line, span.endLine)).slice(span.line - 1);
  // A block value ends where the next line's text begins, and that line is no part of it.
  const endsBeforeText = lines[span.endLine - span.line]?.slice(0, span.endColumn - 1).trim() === "";
  if (lines.length > 1 && endsBeforeText) lines.pop();
  while (lines.length > 1 && lines.at(-1)?.trim() === "") lines.pop();
  return lines;
}

function rowOf(line: string, number: number, span: Span, room: number): Row {
  const from = number === span.line ? span.column - 1 : line.length - line.trimStart().length;
  const to = number === span.endLine ? Math.max(from, span.endColumn - 1) : line.length;
  const marked = line.slice(from, to);
  const reserved = Math.min(displayWidth(truncate(marked, room)) + 4, Math.floor(room / 2));
  const fits = displayWidth(truncate(line, room + 2)) <= room;
  const before = truncateStart(line.slice(0, from), fits ? room : room - reserved);
  const start = displayWidth(before);
  const rest = truncate(line.slice(from), room - start);
  const length = Math.min(displayWidth(truncate(marked, room)), displayWidth(rest));
  return { number, text: before + rest, start, end: start + length };
}

function underline(rows: Row[], message: string, room: number): string[] {
  const filled = rows.filter((row, index) => index === 0 || row.end > row.start);
  const start = Math.min(room - 1, ...filled.map((row) => row.start));
  const end = Math.max(start + 1, ...filled.map((row) => row.end));
  const carets = " ".repeat(start) + "^".repeat(end - start);
  if (message === "") return [carets];
  const [only = "", ...more] = wrap(message, room, 2);
  if (more.length === 0 && end + 1 + displayWidth(only) <= room) return [`${carets} ${only}`];
  const margin = more.length === 0 && start + displayWidth(only) <= room ? start : 0;
  return [carets, ...wrap(message, room - margin, MAX_MESSAGE_ROWS).map((row) => " ".repeat(margin) + row)];
}
