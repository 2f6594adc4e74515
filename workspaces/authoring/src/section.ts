import { table } from "standin/report";

/** A titled table of a report, or nothing if it has no rows. */
export function section(title: string, rows: string[][]): string {
  return rows.length > 0 ? `\n${title}\n${table(rows, "  ")}` : "";
}
