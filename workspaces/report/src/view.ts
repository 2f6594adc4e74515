import { basename, isAbsolute, relative, resolve, sep } from "node:path";
import type { Span } from "standin/case";

/** Where the text will be read. */
export interface View {
  colour: boolean;
  width: number;
  cwd: string;
  /** How the reader starts Standin: `standin`, or a script of a clone. */
  command: string;
  /** The root of the repository that holds `cwd`, for the paths that a CI server links to. */
  repository?: string;
}

/** What a report needs to know about the run as a whole. */
export interface Summary {
  durationMs: number;
  /** How many results `--bail` or an interrupt left out. */
  notRun: number;
  /** The cases that a harness's baseline has, and the suite no longer does. */
  lacking?: { harness: string; cases: string[] }[];
  /** How many cases of the baselines were left out by paths or `--grep`. */
  unselected?: number;
  /** The cases that the project file skips. */
  skipped?: { case: string; reason: string }[];
  strict: boolean;
  /** A study rates every harness over the same cases, so it leaves out none. */
  everyCase?: boolean;
}

/** A path that opens from `cwd`: relative if it lies under it, else as given. */
export function shownPath(path: string, view: View): string {
  if (!isAbsolute(path)) return path;
  const inside = relative(view.cwd, path);
  return inside === "" || inside.split(sep)[0] === ".." ? path : inside;
}

/** A path from the repository's root, if the file is part of it. A shipped case is not, even when installed inside. */
export function repositoryPath(path: string, view: View): string | undefined {
  const inside = relative(view.repository ?? view.cwd, resolve(view.cwd, path));
  const parts = inside.split(sep);
  return parts[0] === ".." || parts.includes("node_modules") ? undefined : inside;
}

export function location(file: string, span: Span | undefined, view: View): string {
  return shownPath(span?.file ?? file, view) + (span ? `:${span.line}:${span.column}` : "");
}

/** `line 3`, which outside the case's own file says where. */
export function lineName({ line, file }: Span): string {
  return `line ${line}${file ? ` of ${basename(file)}` : ""}`;
}

/** The width to lay text out in. A terminal may report 0 columns, and below a minimum no layout helps. */
export function usableWidth(view: View): number {
  return view.width > 0 ? Math.max(40, view.width) : 80;
}
