import type { Problem } from "standin/case";
import { hanging, type Line, paint, segment } from "./line.ts";
import { sourceFrame } from "./source-frame.ts";
import { usableWidth, type View } from "./view.ts";
import { truncate } from "./width.ts";

const MAX_HEADLINE_WIDTH = 400;
const MAX_DETAIL_ROWS = 12;

/** What is wrong with a case or an adapter, and where. */
export function renderProblem(problem: Problem, view: View, kind: "error" | "warning" = "error"): string {
  const [headline = "", ...details] = problem.message.trimEnd().split(/\r?\n/);
  const detail = { text: details.join("\n") };
  const lines: Line[] = [
    // Not wrapped: editors and scripts read this line as a whole.
    [
      segment(`${kind}:`, kind === "error" ? "bad" : "warning"),
      segment(` ${truncate(headline, MAX_HEADLINE_WIDTH)}`, "strong"),
    ],
    ...(problem.file ? sourceFrame({ ...problem, message: "" }, view) : []),
    ...(details.length > 0 ? hanging([segment("  ")], detail, usableWidth(view), MAX_DETAIL_ROWS) : []),
  ];
  return paint(lines, view);
}
