import { isAbsolute, relative, sep } from "node:path";
import type { Span } from "standin/case";

/** Where the text will be read. */
export interface View {
  colour: boolean;
  width: number;
  cwd: string;
  /** How the reader starts Standin: `standin` or `bun run standin`. */
  command: string;
}

/** What a report needs to know about the run as a whole. */
export interface Summary {
  durationMs: number;
  /** How many results `--bail` or an interrupt left out. */
  notRun: number;
  strict: boolean;
}

/** A path that opens from `cwd`: relative if it lies under it, else as given. */
export function shownPath(path: string, view: View): string {
  if (!isAbsolute(path)) return path;
  const inside = relative(view.cwd, path);
  return inside === "" || inside.split(sep)[0] === ".." ? path : inside;
}

export function location(file: string, span: Span | undefined, view: View): string {
  return shownPath(file, view) + (span ? `:${span.line}:${span.column}` : "");
}

/** The width to lay text out in. A terminal may report 0 columns, and below a minimum no layout helps. */
export function usableWidth(view: View): number {
  return view.width > 0 ? Math.max(40, view.width) : 80;
}
